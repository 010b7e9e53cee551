"""The bot's first words in a group."""

from bot.features.groups.rights import missing_rights
from bot.store.mail import Screen
from bot.store.records import Rights
from bot.text.layout import lines, paragraphs
from bot.text.translator import Translator


def welcome(say: Translator, chat: int, rights: Rights, *, is_allowed: bool) -> Screen:
    if not is_allowed:
        return Screen(say("refusal-group-not-allowed", chat=chat))
    return Screen(paragraphs(say("welcome"), lines(missing_rights(say, rights))))

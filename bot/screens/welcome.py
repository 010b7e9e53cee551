"""The bot's first words in a group."""

from bot.screens.lobby import missing_rights
from bot.screens.view import lines, paragraphs
from bot.store.mail import Screen
from bot.store.records import Rights
from bot.words.voice import Voice


def welcome(say: Voice, chat: int, rights: Rights, *, is_allowed: bool) -> Screen:
    if not is_allowed:
        return Screen(say("refusal-group-not-allowed", chat=chat))
    return Screen(paragraphs(say("welcome"), lines(missing_rights(say, rights))))

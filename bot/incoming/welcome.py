"""The bot's first words in a group."""

from bot.hosting.work import Work
from bot.incoming.updates import BotMembership
from bot.screens.lobby import missing_rights
from bot.screens.view import lines, paragraphs
from bot.store.mail import Lane, Letter, Rank, Screen
from bot.words.voice import Voice
from locales import nearest_language


async def greet(work: Work, joined: BotMembership) -> None:
    chat, host = joined.place.chat, work.host
    group = await work.group(chat)
    if group.matches:
        return
    say = Voice(host.shelf.catalog(nearest_language(joined.language)))
    if host.serves(chat):
        text = paragraphs(say("welcome"), lines(missing_rights(say, joined.rights)))
    else:
        text = say("refusal-group-not-allowed", chat=chat)
    work.send(chat, Letter(Screen(text)), Lane.REPLY, Rank.GROUP)

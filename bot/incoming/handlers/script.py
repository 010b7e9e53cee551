"""The button under a game's summary that gives the game as a script."""

from bot.hosting import chronicle, jobs
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.registry import Where, press
from phases import Refusal


@press("script", Where.GROUP)
async def send_script(ask: Ask, table: Table) -> None:
    """In private where that is possible, so that many presses do not fill the group."""
    match, chat = table.match, ask.said.place.chat
    if match.chat not in (chat, (await ask.work.group(chat)).moved_to):
        raise Refusal("stale")
    if not table.game.over:
        raise Refusal("script-after-the-game")
    if (await ask.work.person(ask.user.id)).reachable:
        chat = ask.user.id
        ask.answer(table.say("chronicle-script-sent"))
    job = chronicle.ScriptJob(match.id, chat)
    await jobs.submit(ask.work, ask.user.id, job, asker=(chat, table.say.language))

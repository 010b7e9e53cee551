"""The button under a game's summary that gives the game as a script."""

from bot.core import jobs
from bot.core.access import Where
from bot.core.request import Request
from bot.core.room import Room
from bot.features.chronicle import feature, sending
from phases import Refusal


@feature.untyped_button("script", Where.GROUP)
async def send_script(request: Request, room: Room) -> None:
    """In private where that is possible, so that many presses do not fill the group."""
    match, chat = room.match, request.update.place.chat
    if match.chat not in (chat, (await request.tx.group(chat)).moved_to):
        raise Refusal("stale")
    if not room.game.over:
        raise Refusal("script-after-the-game")
    if (await request.tx.person(request.user.id)).reachable:
        chat = request.user.id
        request.answer(room.say("chronicle-script-sent"))
    job = sending.ScriptJob(match.id, chat)
    await jobs.submit(request.tx, request.user.id, job, asker=(chat, room.say.language))

"""`/say`, and speaking every plain message at the table."""

from bot.core.access import seated
from bot.core.registry import Where, game_command, press
from bot.core.request import Request
from bot.core.room import Room
from bot.features.masks import speech
from bot.features.muting import bans
from bot.features.talk.commands import (
    destination_of,
    hold_destination,
    own_seat,
    pressed_destination,
    send_receipt,
    stop,
)


@press("at-table", Where.PRIVATE)
async def sit_at_table(request: Request, room: Room) -> None:
    if request.number(0, 0, 1):
        await hold_destination(
            request, room, pressed_destination(request, room, ["say"]), room.say("table-joined")
        )
    else:
        await stop(request, room)


@game_command("say", Where.PRIVATE, seated)
async def speak(request: Request, room: Room) -> None:
    if to := await destination_of(
        request, room, "say", "you-are-out" if room.masked else "not-masked"
    ):
        await bans.require_voice(room, request.user.id)
        number = await speech.to_table(
            room, own_seat(request, room), request.text, sent=request.update.sent
        )
        await send_receipt(request, room, to, room.say("speech-sent", number=number))

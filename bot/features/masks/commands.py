"""`/say`, and speaking every plain message at the table."""

from collections.abc import Iterator

from bot.core import hooks
from bot.core.access import PLAYER, Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.masks import feature, speech
from bot.features.moves import panel
from bot.features.muting import bans
from bot.features.talk.commands import (
    destination_of,
    hold_destination,
    own_seat,
    pressed_destination,
    send_receipt,
    stop,
)
from bot.store.mail import Button
from phases import Seat


class AtTableButton(ButtonData, tag="at-table"):
    stay: bool
    """All his plain messages are to be spoken at the table."""


@feature.on(hooks.PANEL_ROWS)
def speaking_row(room: ReadOnlyRoom, seat: Seat) -> Iterator[list[Button]]:
    if "say" in panel.destinations(room, seat):
        yield [
            room.button(room.say("write-say"), "write", "say"),
            room.button(room.say("button-at-table"), AtTableButton(stay=True)),
        ]


@feature.button(AtTableButton, Where.PRIVATE)
async def sit_at_table(request: Request, room: Room, button: AtTableButton) -> None:
    if button.stay:
        await hold_destination(
            request, room, pressed_destination(request, room, ["say"]), room.say("table-joined")
        )
    else:
        await stop(request, room)


@feature.command("say", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE, passes_on_text=True)
async def speak(request: Request, room: Room) -> None:
    if to := await destination_of(
        request, room, "say", "you-are-out" if room.masked else "not-masked"
    ):
        await bans.require_voice(room, request.user.id)
        number = await speech.to_table(
            room, own_seat(request, room), request.text, sent=request.update.sent
        )
        await send_receipt(request, room, to, room.say("speech-sent", number=number))

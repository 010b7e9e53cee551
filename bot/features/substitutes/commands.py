"""Offering to be a substitute, and asking for one. `/join` and `/leave` do so in a running game."""

from bot.core import hooks
from bot.core.access import Where
from bot.core.desk_buttons import WaitButton
from bot.core.prompts import sent_to_private
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import signup
from bot.features.lobby.joining import ON_LATE_JOIN, ON_LEAVE_IN_GAME, require_member
from bot.features.substitutes import feature, waiting_list
from bot.store.mail import Button
from phases import Refusal


@feature.on(hooks.STATUS_BUTTONS)
def status_button(room: ReadOnlyRoom) -> list[Button]:
    return [room.button(room.say("button-substitute"), WaitButton())]


@feature.start_link("wait")
async def wait_for_a_seat(request: Request, room: Room) -> None:
    await require_member(request, room)
    if not await sent_to_private(request, room, "wait"):
        if await signup.can_read_secret_setup(room, request.user.id):
            raise Refusal("knows-secrets")
        waiting_list.enlist(room, request.user)
        request.answer(room.say("waiting-listed"))


@feature.button(WaitButton, Where.GROUP)
async def wait_by_button(request: Request, room: Room, button: WaitButton) -> None:
    await wait_for_a_seat(request, room)


@feature.on(ON_LATE_JOIN)
async def wait_instead_of_joining(room: Room, request: Request) -> None:
    await wait_for_a_seat(request, room)


@feature.on(ON_LEAVE_IN_GAME)
async def ask_for_a_substitute(room: Room, request: Request) -> None:
    waiting_list.ask_to_leave(room, request.user.id)

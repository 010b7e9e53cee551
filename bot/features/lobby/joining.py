"""Signing up: for a game, or for word of the next game."""

from bot.core import hooks
from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.prompts import sent_to_private
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import feature, languages, signup
from bot.features.lobby.buttons import JoinButton, LeaveButton, NextGameButton
from bot.store.mail import Button
from phases import Refusal

ON_LATE_JOIN: hooks.Signal[[Request]] = hooks.Signal()
"""Someone has asked to join a game that is under way."""
ON_LEAVE_IN_GAME: hooks.Signal[[Request]] = hooks.Signal()
"""Someone has asked to leave one."""


@feature.start_link("join")
@feature.command(
    "join", Where.GROUP, menu=Menu.GROUP, personal=True, button_for_anonymous=JoinButton()
)
async def join(request: Request, room: Room) -> None:
    say = room.say
    if room.running and not request.is_press:
        await ON_LATE_JOIN(room, request)
        return
    await require_member(request, room)
    signup.require_open(room)
    if await sent_to_private(request, room, "join"):
        return
    await languages.remember(request)
    number = await signup.join(room, request.user)
    joined = (
        say("joined-as-host") if room.directs(request.user.id) else say("joined", number=number)
    )
    if request.is_press or request.private:
        request.answer(joined)
    else:
        room.write(request.user.id, joined)


async def require_member(request: Request, room: Room) -> None:
    """A start link can be passed on to anyone."""
    if request.private and await request.is_outsider(room.match.chat):
        raise Refusal("not-in-group")


@feature.command("leave", Where.BOTH, menu=Menu.GROUP, personal=True)
async def leave(request: Request, room: Room) -> None:
    if request.is_press or not room.running:
        signup.leave(room, request.user.id)
        request.answer(room.say("left"))
    else:
        await ON_LEAVE_IN_GAME(room, request)


@feature.start_link("next")
async def tell_me_of_the_next(request: Request, room: Room) -> None:
    await require_member(request, room)
    if not await sent_to_private(request, room, "next"):
        group = await request.tx.group(room.match.chat)
        if request.user.id not in group.interested:
            group.interested.append(request.user.id)
        request.answer(room.say("next-game-noted"))


@feature.button(JoinButton, Where.GROUP)
async def join_by_button(request: Request, room: Room, button: JoinButton) -> None:
    await join(request, room)


@feature.button(LeaveButton, Where.GROUP)
async def leave_by_button(request: Request, room: Room, button: LeaveButton) -> None:
    await leave(request, room)


@feature.button(NextGameButton, Where.GROUP)
async def next_game_by_button(request: Request, room: Room, button: NextGameButton) -> None:
    await tell_me_of_the_next(request, room)


@feature.on(hooks.STATUS_BUTTONS)
def on_the_status_board(room: ReadOnlyRoom) -> list[Button]:
    return [room.button(room.say("button-next-game"), NextGameButton())]

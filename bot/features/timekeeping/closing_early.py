"""`/next`, and the buttons that close the open phase ahead of its deadline."""

from bot.core.access import DIRECTOR, Where
from bot.core.declarations import Menu
from bot.core.hooks import Signal
from bot.core.play import play
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk.buttons import ApproveButton
from bot.features.desk.confirming import Action, Confirmable, action_of, asks_first
from bot.features.timekeeping import consent, feature
from bot.features.timekeeping.pausing import phase_and_clock, report_clock
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from phases import Refusal
from phases.commands import Close

_JUST_OPENED = 30

WARN_BEFORE_CLOSE: Signal[[Request, list[str]]] = Signal()
"""A director is about to close the phase. An answer adds to the list what he has left undone."""


class CloseNowButton(Confirmable, tag="ask:close"):
    pass


@feature.command(
    "next",
    Where.BOTH,
    DIRECTOR,
    menu=Menu.DIRECTORS_IN_PRIVATE,
    one_window=True,
    while_silenced=True,
)
async def next_phase(request: Request, room: Room) -> None:
    """It means the phase that he saw as he typed, and someone else may have been quicker."""
    say, view = room.say, room.view()
    if view.over:
        raise Refusal("game-over")
    # Telegram's dates are whole seconds.
    if view.clock and room.match.created <= request.update.sent + 1 < view.clock.opened:
        raise Refusal("window-closed")
    close = room.button(say("button-close-now"), ApproveButton(view.turn), style="danger")
    if _may_not_have_seen_the_turn(room, request.user.id):
        request.reply(Screen(say("just-opened", phase=room.phase()), [[close]]))
    elif warnings := await _warnings(request, room):
        # In private wherever he typed, since what is undone is a secret.
        room.write(request.user.id, Screen(warnings, [[close]]))
    else:
        await _close(request, room)


@feature.button(ApproveButton, Where.BOTH, DIRECTOR)
async def close_this_phase(request: Request, room: Room, button: ApproveButton) -> None:
    if button.turn != room.view().turn:
        raise Refusal("window-closed")
    await _close(request, room)


@feature.button(CloseNowButton, Where.PRIVATE, DIRECTOR)
@asks_first
async def close_from_the_desk(request: Request, room: Room, button: CloseNowButton) -> Action:
    action = await action_of(request, room, Close())
    follows = lines(phase_and_clock(room), action.follows)
    action.follows = paragraphs(await _warnings(request, room), follows)
    if not room.sees_secrets(request.user.id):
        action.run = lambda: consent.propose(room, request.user.id, "next")
    return action


async def _close(request: Request, room: Room) -> None:
    if room.sees_secrets(request.user.id):
        await play(room, Close(), by=request.user)
        report_clock(request, room)
    else:
        await consent.propose_by_command(request, room, "next")


async def _warnings(request: Request, room: Room) -> str:
    warnings: list[str] = []
    if room.sees_secrets(request.user.id):
        await WARN_BEFORE_CLOSE(room, request, warnings)
    return lines(warnings)


def _may_not_have_seen_the_turn(room: Room, user: int) -> bool:
    match = room.match
    by_another = match.turned_by != user if match.turned_by else not room.live
    return by_another and room.now - match.turned_at < _JUST_OPENED

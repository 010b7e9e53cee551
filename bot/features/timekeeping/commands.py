"""`/next`, `/pause`, `/resume` and `/abort`, and what a host needs the table's consent for."""

from typing import Literal

from bot.core.access import (
    DIRECTOR,
    Where,
    Who,
    directing,
)
from bot.core.captions import clock_line
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import signup
from bot.features.timekeeping import consent, feature
from bot.store.mail import Screen
from phases import Refusal
from phases.commands import Close, End, Pause, Resume

_JUST_OPENED = 30
_WAITED_IN_TELEGRAM = 2
# The handler decides, since an admin may clear away a lobby and only Telegram knows the admins.
_MAY_ABORT = Who(directing, without_game="not-directing")


@feature.command(
    "next",
    Where.BOTH,
    DIRECTOR,
    menu=Menu.DIRECTORS_IN_PRIVATE,
    one_window=True,
    while_silenced=True,
)
async def next_window(request: Request, room: Room) -> None:
    """It means the window that he saw as he typed, and someone else may have been quicker."""
    say, clock = room.say, room.game.clock
    # Telegram's dates are whole seconds.
    if clock and room.running and room.match.created <= request.update.sent + 1 < clock.opened:
        raise Refusal("window-closed")
    if room.running and _may_not_have_seen_the_turn(room, request.user.id):
        close = room.button(say("button-close-now"), "close", room.game.turn, style="danger")
        request.reply(Screen(say("just-opened", phase=room.phase()), [[close]]))
    else:
        await close_or_abort(request, room, "next")


def _may_not_have_seen_the_turn(room: Room, user: int) -> bool:
    match = room.match
    by_another = match.turned_by != user if match.turned_by else not room.live
    return by_another and room.now - match.turned_at < _JUST_OPENED


@feature.untyped_button("close", Where.BOTH, DIRECTOR)
async def close_this_window(request: Request, room: Room) -> None:
    if request.number(0) != room.game.turn:
        raise Refusal("window-closed")
    await close_or_abort(request, room, "next")


@feature.command("pause", Where.BOTH, DIRECTOR, menu=Menu.DIRECTORS_IN_PRIVATE, while_silenced=True)
async def pause(request: Request, room: Room) -> None:
    if room.match.paused_by_bot:
        # The pause is his from here on, and the bot's return does not end it.
        room.match.paused_by_bot = False
    else:
        sent, clock = request.update.sent, room.game.clock
        # One typed past the deadline must not take away the time that an outage gives back (C9).
        waited = clock and sent < min(room.now - _WAITED_IN_TELEGRAM, clock.deadline)
        await play(room, Pause(sent if waited else None), by=request.user)
    _report(request, room)


@feature.command(
    "resume", Where.BOTH, DIRECTOR, menu=Menu.DIRECTORS_IN_PRIVATE, while_silenced=True
)
async def resume(request: Request, room: Room) -> None:
    await play(room, Resume(), by=request.user)
    room.match.paused_by_bot = False
    _report(request, room)


@feature.untyped_button("cancel", Where.BOTH)
@feature.command(
    "abort",
    Where.BOTH,
    _MAY_ABORT,
    menu=Menu.DIRECTORS_IN_PRIVATE,
    while_silenced=True,
    button_for_anonymous="cancel",
)
async def abort(request: Request, room: Room) -> None:
    say = room.say
    await _require_right_to_abort(request, room)
    if not (room.in_lobby or room.running):
        raise Refusal("game-over")
    if room.running and not room.sees_secrets(request.user.id):
        await close_or_abort(request, room, "abort")
    elif room.in_lobby and not request.is_press:
        await _call_off(request, room)
    else:
        turn = room.game.turn if room.running else 0
        yes = room.button(say("button-abort"), "abort", turn, style="danger")
        question = say("abort-confirm") if room.running else say("cancel-confirm")
        request.reply(
            Screen(question, [[yes, room.button(say("button-keep-playing"), "abort", -1)]])
        )


@feature.untyped_button("abort", Where.BOTH)
async def abort_confirmed(request: Request, room: Room) -> None:
    await _require_right_to_abort(request, room)
    meant = request.number(0, -1)
    if meant < 0:
        request.show(Screen(room.say("cancelled")))
    elif meant:
        if meant != room.game.turn:
            raise Refusal("stale")
        await close_or_abort(request, room, "abort")
        if not room.running:
            request.show(Screen(room.say("status-over")))
    else:
        signup.require_open(room)
        await _call_off(request, room)


@feature.untyped_button("agree", Where.BOTH)
async def agree(request: Request, room: Room) -> None:
    request.answer(
        await consent.agree(room, room.seat_of(request.user.id), request.word(0), request.number(1))
    )


async def _require_right_to_abort(request: Request, room: Room) -> None:
    """An admin can clear away a lobby whose opener has wandered off."""
    if not room.directs(request.user.id) and not (
        room.in_lobby and await request.is_admin(room.match.chat)
    ):
        raise Refusal("director-only")


async def _call_off(request: Request, room: Room) -> None:
    await signup.call_off(room)
    request.show(Screen(room.say("lobby-cancelled")))


async def close_or_abort(request: Request, room: Room, what: Literal["next", "abort"]) -> None:
    if room.game.over:
        raise Refusal("game-over")
    if room.sees_secrets(request.user.id):
        await play(room, Close() if what == "next" else End(), by=request.user)
        _report(request, room)
        return
    await consent.propose(room, request.user.id, what)
    if request.private:
        request.answer(room.say("consent-asked") if room.match.consent else clock_line(room))


def _report(request: Request, room: Room) -> None:
    """In the group, the announcement is answer enough."""
    if request.private or request.is_press:
        request.answer(f"{room.phase()} · {clock_line(room)}")

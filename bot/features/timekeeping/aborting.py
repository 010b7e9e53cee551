"""`/abort`: calling off a sign-up, or ending a game with no winner."""

from bot.core.access import DIRECTOR, Where, Who, directing
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.desk_buttons import CancelButton
from bot.core.play import play
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk.confirming import Action, Confirmable, action_of, asks_first
from bot.features.lobby import signup
from bot.features.timekeeping import consent, feature
from bot.features.timekeeping.pausing import report_clock
from bot.store.mail import Screen
from phases import Refusal
from phases.commands import End

# The handler decides, since an admin may clear away a lobby and only Telegram knows the admins.
_MAY_ABORT = Who(directing, without_game="not-directing")
_THE_SIGN_UP, _NOTHING = 0, -1


class AbortButton(ButtonData, tag="abort"):
    """Either answer to the question that `/abort` asks."""

    turn: int
    """That of the game to abort; or else `_THE_SIGN_UP`, or `_NOTHING`."""


class AbortFromDeskButton(Confirmable, tag="ask:abort"):
    pass


@feature.command(
    "abort",
    Where.BOTH,
    _MAY_ABORT,
    menu=Menu.DIRECTORS_IN_PRIVATE,
    while_silenced=True,
    button_for_anonymous=CancelButton(),
)
async def abort(request: Request, room: Room) -> None:
    say = room.say
    await _require_right_to_abort(request, room)
    if not (room.in_lobby or room.running):
        raise Refusal("game-over")
    if room.running and not room.sees_secrets(request.user.id):
        await consent.propose_by_command(request, room, "abort")
    elif room.in_lobby and not request.is_press:
        await _call_off(request, room)
    else:
        turn = room.view().turn if room.running else _THE_SIGN_UP
        yes = room.button(say("button-abort"), AbortButton(turn), style="danger")
        no = room.button(say("button-keep-playing"), AbortButton(_NOTHING))
        question = say("abort-confirm") if room.running else say("cancel-confirm")
        request.reply(Screen(question, [[yes, no]]))


@feature.button(CancelButton, Where.BOTH)
async def abort_by_button(request: Request, room: Room, button: CancelButton) -> None:
    await abort(request, room)


@feature.button(AbortButton, Where.BOTH)
async def take_the_answer(request: Request, room: Room, button: AbortButton) -> None:
    await _require_right_to_abort(request, room)
    if button.turn == _NOTHING:
        request.show(Screen(room.say("cancelled")))
    elif button.turn == _THE_SIGN_UP:
        signup.require_open(room)
        await _call_off(request, room)
    elif button.turn != room.view().turn:
        raise Refusal("stale")
    elif not room.running:
        raise Refusal("game-over")
    elif room.sees_secrets(request.user.id):
        await play(room, End(), by=request.user)
        report_clock(request, room)
        request.show(Screen(room.say("status-over")))
    else:
        await consent.propose_by_command(request, room, "abort")


@feature.button(AbortFromDeskButton, Where.PRIVATE, DIRECTOR)
@asks_first
async def abort_from_the_desk(request: Request, room: Room, button: AbortFromDeskButton) -> Action:
    action = await action_of(request, room, End())
    action.follows = room.say("abort-confirm")
    if not room.sees_secrets(request.user.id):
        action.run = lambda: consent.propose(room, request.user.id, "abort")
    return action


async def _require_right_to_abort(request: Request, room: Room) -> None:
    """An admin can clear away a lobby whose opener has wandered off, but not a game."""
    if room.directs(request.user.id):
        return
    if room.match.closed or not await request.is_admin(room.match.chat):
        raise Refusal("director-only")
    if not room.in_lobby:
        raise Refusal("take-over-first" if room.running else "game-over")


async def _call_off(request: Request, room: Room) -> None:
    await signup.call_off(room)
    request.show(Screen(room.say("lobby-cancelled")))

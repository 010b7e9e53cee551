"""Ballots and pace requests."""

from bot.core import renames
from bot.core.access import PLAYER, Where
from bot.core.captions import clock_line
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import is_a_name, seat_and_rest
from bot.features.voting import SECRET_BALLOTS, edits, feature
from bot.features.voting.board import ballot_rows
from bot.features.voting.buttons import (
    BallotButton,
    MotionButton,
    OwnBallotButton,
    SpotButton,
    UnvoteButton,
    VoteButton,
)
from bot.store.mail import Screen
from bot.text import markup
from bot.text.layout import lines
from bot.text.names import fold
from phases import Refusal, Window
from phases.commands import Cast, Command, Send, Unvote
from phases.commands import Request as PaceRequest
from phases.resolve import ballots
from phases.state import Motion

_OFF = ("off", "取消", "撤回")
_LONGEST_REASON = 200


@feature.command(
    "vote",
    Where.BOTH,
    PLAYER,
    menu=Menu.GROUP | Menu.PRIVATE,
    one_window=True,
    run_together=True,
    names_seats=True,
    editable=True,
)
async def vote(request: Request, room: Room) -> None:
    voter = room.seat_of(request.user.id).number
    if fold(request.text) in _OFF and not is_a_name(room, request.text):
        await unvote(request, room)
    elif request.text:
        await renames.look_up(request, room, request.text)
        target, reason = seat_and_rest(room, request.text)
        await _submit(request, room, voter, Cast(voter, target, reason=_reason(reason)))
    elif request.private:
        await show_ballot(request, room)
    elif replied_to := room.number_of(request.update.replies_to or -1):
        await _submit(request, room, voter, Cast(voter, replied_to))
    else:
        raise Refusal("vote-for-whom")


@feature.command("abstain", Where.BOTH, PLAYER, menu=Menu.GROUP, one_window=True, editable=True)
async def abstain(request: Request, room: Room) -> None:
    voter = room.seat_of(request.user.id).number
    await _submit(request, room, voter, Cast(voter, None, reason=_reason(request.text)))


@feature.command("unvote", Where.BOTH, PLAYER, menu=Menu.GROUP, one_window=True, editable=True)
async def unvote(request: Request, room: Room) -> None:
    voter = room.seat_of(request.user.id).number
    await _submit(request, room, voter, Unvote(voter))


@feature.command("speedup", Where.BOTH, PLAYER, menu=Menu.GROUP, one_window=True)
async def speed_up(request: Request, room: Room) -> None:
    stages: dict[str, Motion] = {"1": "stage1", "一段": "stage1", "2": "stage2", "二段": "stage2"}
    typed = fold(request.text)
    if typed and typed not in (*stages, *_OFF):
        raise Refusal("usage", literal="/speedup 1, /speedup 2, /speedup off")
    if typed in _OFF:
        _require_request(request, room, "stage1", "stage2")
    await _request(request, room, stages.get(typed or "1"))


@feature.command("delay", Where.BOTH, PLAYER, menu=Menu.GROUP, one_window=True)
async def delay(request: Request, room: Room) -> None:
    if request.text and fold(request.text) not in _OFF:
        raise Refusal("usage", literal="/delay, /delay off")
    if request.text:
        _require_request(request, room, "delay")
    await _request(request, room, None if request.text else "delay")


@feature.button(UnvoteButton, Where.BOTH, PLAYER)
async def unvote_by_button(request: Request, room: Room, button: UnvoteButton) -> None:
    voter = room.seat_of(request.user.id).number
    await _submit(request, room, voter, Unvote(voter))


@feature.button(OwnBallotButton, Where.BOTH, PLAYER)
async def show_own_ballot(request: Request, room: Room, button: OwnBallotButton) -> None:
    if request.is_press or request.private:
        request.answer(_own_ballot(request, room))
    else:
        room.write_seat(room.seat_of(request.user.id), _own_ballot(request, room))


@feature.button(VoteButton, Where.BOTH, PLAYER)
async def vote_by_button(request: Request, room: Room, button: VoteButton) -> None:
    voter = room.seat_of(request.user.id).number
    await _submit(request, room, voter, Cast(voter, button.target or None))


@feature.button(MotionButton, Where.BOTH, PLAYER)
async def request_by_button(request: Request, room: Room, button: MotionButton) -> None:
    await _request(request, room, button.motion)


@feature.button(SpotButton, Where.BOTH, PLAYER)
async def move_on_the_spot(request: Request, room: Room, button: SpotButton) -> None:
    seat = room.seat_of(request.user.id).number
    await _submit(request, room, seat, Send(seat, button.move))


@feature.button(BallotButton, Where.PRIVATE, PLAYER)
async def ballot_by_button(request: Request, room: Room, button: BallotButton) -> None:
    await show_ballot(request, room)


async def show_ballot(request: Request, room: Room) -> None:
    if not room.running or room.game.window is not Window.DAY:
        raise Refusal("no-vote-at-night")
    if not room.seat_of(request.user.id).alive:
        raise Refusal("you-are-out")
    title = markup.bold(room.say("ballots-title", phase=room.phase()))
    text = lines(title, clock_line(room), _own_ballot(request, room))
    request.reply(Screen(text, ballot_rows(room)))


def _own_ballot(request: Request, room: Room) -> str:
    say, ballot = room.say, ballots.ballot_by(room.scene, room.seat_of(request.user.id))
    if ballot is None:
        return say("own-ballot-none")
    if ballot.target is None:
        return say("event-abstention-taken")
    return say("event-ballot-taken", seat=say.seat(ballot.target))


def _reason(typed: str) -> str:
    """A long one is cut short, since it must not cost him the ballot."""
    return markup.name(typed, _LONGEST_REASON) if typed else ""


def _require_request(request: Request, room: Room, *meant: Motion) -> None:
    """`off` withdraws only the kind of request that the command is for."""
    seat, clock = room.seat_of(request.user.id), room.game.clock
    is_day = room.game.window is Window.DAY
    made = clock.requests.get(seat.number) if clock and is_day else None
    if made and made not in meant:
        raise Refusal("other-request", motion=made)


async def _request(request: Request, room: Room, motion: Motion | None) -> None:
    seat = room.seat_of(request.user.id).number
    await _submit(request, room, seat, PaceRequest(seat, motion))


async def _submit(request: Request, room: Room, seat: int, command: Command) -> None:
    """A press gets a toast, and typing a private receipt: the group has few messages to spare."""
    is_ballot = isinstance(command, Cast | Unvote)
    if is_ballot:
        edits.note_ballot(request, room, seat)
    toast_only = request.is_press and not request.private
    events = await play(
        room, command, sent=request.update.sent, toasted=seat if toast_only else None
    )
    in_plain_sight = is_ballot and not (request.is_press or request.private)
    if in_plain_sight and SECRET_BALLOTS.of(room.match.settings):
        request.delete_from(room)
    if request.is_press:
        own = [event for event in events if seat in event.seats]
        own += [event for event in events if event.audience == "all"]
        request.answer(room.say.event(own[0]) if own else room.say("noted"))

"""Ballots and pace requests."""

from bot.core import renames
from bot.core.access import seated
from bot.core.captions import clock_line
from bot.core.dispatch import delete
from bot.core.play import play
from bot.core.registry import Where, game_command, press
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import is_a_name, seat_and_rest
from bot.features.voting import edits
from bot.features.voting.board import ballot_rows
from bot.store.mail import Screen
from bot.text import markup
from bot.text.layout import lines
from bot.text.names import fold
from phases import Refusal, Timing, Window
from phases.clock import motions
from phases.commands import Cast, Command, Send, Unvote
from phases.commands import Request as PaceRequest
from phases.resolve import ballots
from phases.state import Motion

_OFF = ("off", "取消", "撤回")
_LONGEST_REASON = 200


@game_command("vote", Where.BOTH, seated)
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


@game_command("abstain", Where.BOTH, seated)
async def abstain(request: Request, room: Room) -> None:
    voter = room.seat_of(request.user.id).number
    await _submit(request, room, voter, Cast(voter, None, reason=_reason(request.text)))


@game_command("unvote", Where.BOTH, seated)
async def unvote(request: Request, room: Room) -> None:
    voter = room.seat_of(request.user.id).number
    await _submit(request, room, voter, Unvote(voter))


@game_command("speedup", Where.BOTH, seated)
async def speed_up(request: Request, room: Room) -> None:
    stages: dict[str, Motion] = {"1": "stage1", "一段": "stage1", "2": "stage2", "二段": "stage2"}
    typed = fold(request.text)
    if typed and typed not in (*stages, *_OFF):
        raise Refusal("usage", literal="/speedup 1, /speedup 2, /speedup off")
    if typed in _OFF:
        _require_request(request, room, "stage1", "stage2")
    await _request(request, room, stages.get(typed or "1"))


@game_command("delay", Where.BOTH, seated)
async def delay(request: Request, room: Room) -> None:
    if request.text and fold(request.text) not in _OFF:
        raise Refusal("usage", literal="/delay, /delay off")
    if request.text:
        _require_request(request, room, "delay")
    await _request(request, room, None if request.text else "delay")


@press("vote", Where.BOTH)
async def vote_by_button(request: Request, room: Room) -> None:
    voter = _presser_today(request, room)
    await _submit(request, room, voter, Cast(voter, request.number(1, 0, 99) or None))


@press("unvote", Where.BOTH)
async def unvote_by_button(request: Request, room: Room) -> None:
    voter = _presser_today(request, room)
    await _submit(request, room, voter, Unvote(voter))


@press("my-ballot", Where.BOTH)
async def show_own_ballot(request: Request, room: Room) -> None:
    _presser_today(request, room)
    if request.is_press or request.private:
        request.answer(_own_ballot(request, room))
    else:
        room.write_seat(room.seat_of(request.user.id), _own_ballot(request, room))


@press("motion", Where.BOTH)
async def request_by_button(request: Request, room: Room) -> None:
    _presser_today(request, room)
    motion = next((one for one in motions.MOTIONS if one == request.word(1)), None)
    if request.word(1) and motion is None:
        raise Refusal("stale")
    await _request(request, room, motion)


@press("spot", Where.BOTH)
async def move_on_the_spot(request: Request, room: Room) -> None:
    seat, name = _presser_today(request, room), request.word(1)
    if {move.timing for move in room.book.moves_named(name)} != {Timing.ON_THE_SPOT}:
        raise Refusal("stale")
    await _submit(request, room, seat, Send(seat, name))


@press("ballot", Where.PRIVATE)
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


def _presser_today(request: Request, room: Room) -> int:
    seat, game = room.seat_of(request.user.id), room.game
    if game.over:
        raise Refusal("game-over")
    if game.window is not Window.DAY or request.number(0) != game.day:
        raise Refusal("day-is-over")
    return seat.number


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
    if in_plain_sight and room.match.settings.secret_ballots:
        delete(request, room)
    if request.is_press:
        own = [event for event in events if seat in event.seats]
        own += [event for event in events if event.audience == "all"]
        request.answer(room.say.event(own[0]) if own else room.say("noted"))

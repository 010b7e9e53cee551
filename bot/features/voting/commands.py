"""Ballots and pace requests."""

from bot.core import hooks, renames
from bot.core.access import PLAYER, Where
from bot.core.captions import clock_line
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import is_a_name, seat_and_rest
from bot.features.muting import bans
from bot.features.voting import SECRET_BALLOTS, edits, feature, ticker
from bot.features.voting.board import own_rows
from bot.features.voting.buttons import (
    BallotButton,
    MotionButton,
    OpenMoveButton,
    OwnBallotButton,
    UnvoteButton,
    VoteButton,
)
from bot.store.mail import Button, Screen
from bot.text import markup
from bot.text.layout import lines
from bot.text.names import fold
from phases import Refusal
from phases.commands import Cast, Command, Send, Unvote
from phases.commands import Request as PaceRequest
from phases.state import Event, Motion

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
    is_ballot=True,
)
async def vote(request: Request, room: Room) -> None:
    voter = room.seat_of(request.user.id)
    if fold(request.text) in _OFF and not is_a_name(room, request.text):
        await unvote(request, room)
    elif request.text:
        await renames.look_up(request, room, request.text)
        target, reason = seat_and_rest(room, request.text)
        reason = await _reason(request, room, reason)
        await _submit_ballot(request, room, Cast(voter, target, reason=reason))
    elif request.private:
        await show_ballot(request, room)
    elif replied_to := room.number_of(request.update.replies_to or -1):
        await _submit_ballot(request, room, Cast(voter, replied_to))
    else:
        raise Refusal("vote-for-whom")


@feature.command(
    "abstain", Where.BOTH, PLAYER, menu=Menu.GROUP, one_window=True, editable=True, is_ballot=True
)
async def abstain(request: Request, room: Room) -> None:
    voter = room.seat_of(request.user.id)
    reason = await _reason(request, room, request.text)
    await _submit_ballot(request, room, Cast(voter, None, reason=reason))


@feature.command(
    "unvote", Where.BOTH, PLAYER, menu=Menu.GROUP, one_window=True, editable=True, is_ballot=True
)
async def unvote(request: Request, room: Room) -> None:
    voter = room.seat_of(request.user.id)
    await _submit_ballot(request, room, Unvote(voter))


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
    voter = room.seat_of(request.user.id)
    await _submit_ballot(request, room, Unvote(voter))


@feature.button(OwnBallotButton, Where.BOTH, PLAYER)
async def show_own_ballot(request: Request, room: Room, button: OwnBallotButton) -> None:
    if request.is_press or request.private:
        request.answer(_own_ballot(request, room))
    else:
        room.write_seat(room.seat_of(request.user.id), _own_ballot(request, room))


@feature.button(VoteButton, Where.BOTH, PLAYER)
async def vote_by_button(request: Request, room: Room, button: VoteButton) -> None:
    voter = room.seat_of(request.user.id)
    await _submit_ballot(request, room, Cast(voter, button.target or None))


@feature.button(MotionButton, Where.BOTH, PLAYER)
async def request_by_button(request: Request, room: Room, button: MotionButton) -> None:
    await _request(request, room, button.motion)


@feature.button(OpenMoveButton, Where.BOTH, PLAYER)
async def move_on_the_spot(request: Request, room: Room, button: OpenMoveButton) -> None:
    seat = room.seat_of(request.user.id)
    await _submit(request, room, seat, Send(seat, room.book.name_of(button.code)))


@feature.button(BallotButton, Where.PRIVATE, PLAYER)
async def ballot_by_button(request: Request, room: Room, button: BallotButton) -> None:
    await show_ballot(request, room)


@feature.on(hooks.PANEL_TOOLS)
def ballot_tool(room: ReadOnlyRoom, seat: int) -> list[Button]:
    view = room.view(seat)
    may_vote = not view.at_night and view.own.alive
    return [room.button(room.say("button-ballot"), BallotButton())] if may_vote else []


@feature.on(hooks.BUTTONS_NAMING)
def as_a_ballot(room: ReadOnlyRoom, seat: int, target: int) -> list[Button]:
    view = room.view(seat)
    if view.own.candidates is None:
        return []
    label = room.say("button-as-ballot", seat=room.label(target))
    return [room.button(label, VoteButton(view.turn, target))]


async def show_ballot(request: Request, room: Room) -> None:
    view = room.view(room.seat_of(request.user.id))
    if view.vote is None:
        raise Refusal("no-vote-at-night")
    if not view.own.alive:
        raise Refusal("you-are-out")
    title = markup.bold(room.say("ballots-title", phase=room.phase()))
    text = lines(title, clock_line(room), _own_ballot(request, room))
    request.reply(Screen(text, own_rows(room, view.own.number)))


def _own_ballot(request: Request, room: Room) -> str:
    say, own = room.say, room.view(room.seat_of(request.user.id)).own
    if own.ballot is None:
        return say("refusal-not-a-voter" if own.candidates is None else "own-ballot-none")
    if own.ballot.target is None:
        return say("event-abstention-taken")
    return say("event-ballot-taken", seat=say.seat(own.ballot.target))


async def _reason(request: Request, room: Room, typed: str) -> str:
    """Everyone can read it, so it is talk. It is cut or dropped, and never costs the ballot."""
    if not (typed and room.view().seat(room.seat_of(request.user.id)).may_talk):
        return ""
    if request.private and await bans.is_barred(room, request.user.id):
        return ""
    return markup.name(typed, _LONGEST_REASON)


def _require_request(request: Request, room: Room, *meant: Motion) -> None:
    """`off` withdraws only the kind of request that the command is for."""
    seat, view = room.seat_of(request.user.id), room.view()
    made = view.clock.requests.get(seat) if view.clock and view.vote else None
    if made and made not in meant:
        raise Refusal("other-request", motion=made)


async def _request(request: Request, room: Room, motion: Motion | None) -> None:
    seat = room.seat_of(request.user.id)
    await _submit(request, room, seat, PaceRequest(seat, motion))


async def _submit(request: Request, room: Room, seat: int, command: Command) -> None:
    """A press gets a toast, and typing a private receipt: the group has few messages to spare."""
    toasted = seat if request.is_press and not request.private else None
    events = await play(room, command, sent=request.update.sent, toasted=toasted)
    if request.is_press:
        request.answer(_receipt(room, seat, events))


async def _submit_ballot(request: Request, room: Room, ballot: Cast | Unvote) -> None:
    edits.note_ballot(request, room, ballot.seat)
    typed_in_group = not (request.is_press or request.private)
    # A button's words, typed, are no command, and so have not been judged secret yet.
    request.is_secret |= typed_in_group and SECRET_BALLOTS.of(room.match.settings)
    in_plain_sight = typed_in_group and not request.is_secret
    if not in_plain_sight and _is_a_change(room, ballot):
        ticker.note_ballot(room, ballot)
    if typed_in_group and request.is_secret:
        request.delete_from(room)
    # An edited message has its reaction already.
    if not in_plain_sight or room.live or request.update.is_edit:
        await _submit(request, room, ballot.seat, ballot)
        return
    events = await play(room, ballot, sent=request.update.sent, toasted=ballot.seat)
    request.react(room, otherwise=_receipt(room, ballot.seat, events))


def _is_a_change(room: Room, ballot: Cast | Unvote) -> bool:
    standing = room.view(ballot.seat).own.ballot
    return isinstance(ballot, Unvote) or standing is None or standing.target != ballot.target


def _receipt(room: Room, seat: int, events: list[Event]) -> str:
    own = [event for event in events if seat in event.seats]
    own += [event for event in events if event.audience == "all"]
    return room.say.event(own[0]) if own else room.say("noted")

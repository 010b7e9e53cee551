"""The points at which features join in. A feature answers one with `@feature.on(hooks.NAME)`.

A hook calls its answers in the order in which features are listed.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

from bot.store.mail import Button, Screen, Source
from bot.store.people import Destination
from bot.store.record import Entry
from phases import Lots
from phases.commands import Cast, Unvote
from phases.declare.phase import Phase
from phases.state import Event

if TYPE_CHECKING:
    from bot.core.declarations import InGame
    from bot.core.read_only_room import ReadOnlyRoom
    from bot.core.request import Request
    from bot.core.room import Room

_A = TypeVar("_A")
_P = ParamSpec("_P")
_R = TypeVar("_R")


class Hook(Generic[_A]):
    """Its type argument is the signature of an answer."""


class Signal(Hook[Callable[Concatenate["Room", _P], Awaitable[None]]], Generic[_P]):
    """Something has happened, and every answer may act on it within the same transaction."""

    async def __call__(self, room: Room, /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        for answer in room.features.answers(self):
            await answer(room, *args, **kwargs)


class RequestSignal(Hook[Callable[["Request"], Awaitable[None]]]):
    """A signal about a message or a press that has no game yet."""

    async def __call__(self, request: Request, /) -> None:
        for answer in request.features.answers(self):
            await answer(request)


class RequestClaim(Hook[Callable[["Request"], Awaitable[bool]]]):
    """A message is offered to each answer in turn, until one takes it."""

    async def __call__(self, request: Request, /) -> bool:
        for answer in request.features.answers(self):
            if await answer(request):
                return True
        return False


class RequestParts(Hook[Callable[["Request"], Iterable[_R]]], Generic[_R]):
    """Every answer adds its parts to a screen that belongs to no game."""

    def __call__(self, request: Request, /) -> list[_R]:
        return [part for answer in request.features.answers(self) for part in answer(request)]


class Question(Hook[Callable[Concatenate["ReadOnlyRoom", _P], _R | None]], Generic[_P, _R]):
    """The first answer that is not None counts."""

    def __call__(self, room: ReadOnlyRoom, /, *args: _P.args, **kwargs: _P.kwargs) -> _R | None:
        for answer in room.features.answers(self):
            if (found := answer(room, *args, **kwargs)) is not None:
                return found
        return None


class Check(Hook[Callable[Concatenate["ReadOnlyRoom", _P], bool]], Generic[_P]):
    """True if any answer says so."""

    def __call__(self, room: ReadOnlyRoom, /, *args: _P.args, **kwargs: _P.kwargs) -> bool:
        # Not `any`, whose generator costs more than most answers do.
        for answer in room.features.answers(self):  # noqa: SIM110
            if answer(room, *args, **kwargs):
                return True
        return False


class Parts(Hook[Callable[Concatenate["ReadOnlyRoom", _P], Iterable[_R]]], Generic[_P, _R]):
    """Every answer adds its parts to a screen."""

    def __call__(self, room: ReadOnlyRoom, /, *args: _P.args, **kwargs: _P.kwargs) -> list[_R]:
        answers = room.features.answers(self)
        return [part for answer in answers for part in answer(room, *args, **kwargs)]


@dataclass(slots=True)
class Moment:
    """Where a game stood."""

    turn: int
    day: int
    phase: Phase
    remind_at: float | None
    marks: dict[int, list[str]]
    """By seat. A close may move a badge, and its tally must show who had it."""

    @classmethod
    def of(cls, room: ReadOnlyRoom) -> Moment:
        game = room.game
        remind_at = game.clock.remind_at if game.clock else None
        marks = {seat.number: sorted(seat.marks) for seat in game.seats if seat.marks}
        return cls(game.turn, game.day, room.book.phase_of(game), remind_at, marks)


@dataclass(slots=True)
class Change:
    """What one command did to a game."""

    entry: Entry
    before: Moment | None
    """None for the deal."""
    turned: bool
    """The phase that was open is over."""
    toasted: int | None
    """The seat that has its receipt as a toast or a reaction, and needs no message for it."""

    @property
    def is_public(self) -> bool:
        return any(event.audience == "all" for event in self.entry.events)

    @property
    def is_only_a_ballot(self) -> bool:
        """The commonest change by far. It has touched no seat, move or deadline."""
        return isinstance(self.entry.command, Cast | Unvote) and len(self.entry.events) == 1


ON_DEAL: Signal[[Lots]] = Signal()
"""The players have their seats, and nobody has been told yet."""
BEFORE_CLOSE: Signal[[]] = Signal()
"""A window is about to be closed ahead of its deadline."""
BEFORE_PUBLISH: Signal[[Entry]] = Signal()
"""A command's events are about to be recorded and told. An answer may hold some back."""
AFTER_COMMAND: Signal[[Change]] = Signal()
"""A command is in the record, and its post is in the outbox."""
AFTER_CHANGE: Signal[[]] = Signal()
"""The game, or who sits at it, has changed: by a command, an undo or a substitution."""
AFTER_BALLOT: Signal[[]] = Signal()
"""In place of that, when nothing has changed but one ballot."""
BEFORE_SOLO_COMMIT: Signal[[]] = Signal()
"""A transaction that has read a solo game is about to end."""
ON_END: Signal[[]] = Signal()
"""The game has ended and its roles are revealed. An undo may lead here again."""
ON_CLOSE: Signal[[]] = Signal()
"""An ended game is closed for good. This happens once."""
ON_RETURN: Signal[[]] = Signal()
"""A game that was out of play is its group's current one again."""
ON_FORUM_CHANGE: Signal[[]] = Signal()
"""The game's group has turned topics on or off."""

ON_GROUP_TALK: Signal[[Request]] = Signal()
"""A message in the game's chat that is none of our commands."""
ON_GROUP_COMMAND: Signal[[Request]] = Signal()
"""One of our commands in the game's chat, before it is run."""
TAKES_PRIVATE_TEXT: RequestClaim = RequestClaim()
"""Is this message in the private chat for something other than a game, and now dealt with?"""
ON_PRIVATE_TEXT: RequestSignal = RequestSignal()
"""Any other message in the private chat that is no command."""
ON_TEXT_ELSEWHERE: RequestSignal = RequestSignal()
"""The person has turned to writing for something else, so his next words are for no game."""
ON_PRIVATE_COMMAND: RequestSignal = RequestSignal()
"""A command or a press in the private chat, before it is run."""
ON_PRIVATE_REFUSAL: RequestSignal = RequestSignal()
"""What someone asked for in private has not been done."""
ON_PROMPT: Signal[[Request, Destination, str]] = Signal()
"""The person is to be asked, in these words, for the text of a command."""
ON_OUTDATED_BUTTON: Signal[[Request]] = Signal()
"""Someone has pressed a button that no longer works, and should get one that does."""

HIDES_ACCOUNTS: Check[[]] = Check()
"""Is it a secret who has which seat? Features ask `room.masked` or `room.hides_accounts`."""
SEAT_NAME: Question[[int], str] = Question()
"""The name by which the table knows this seat, if it is not that of its account."""
IS_SILENCED: Check[[int]] = Check()
"""Is this account barred from talking in the game's chat?"""
WHY_SILENCED: Question[[int], str] = Question()
"""What to tell such an account when its message is deleted."""
REVEALED_NAME: Question[[int], str] = Question()
"""How the closing post names this seat, if its account's name is not enough."""
DAY_ADVICE: Question[[], str] = Question()
"""What a living seat's panel says by day."""
ACCOUNT: Question[[Sequence[Event]], str] = Question()
"""What a director who sees secrets is told of a command's events."""
FIRST_CARD_LINES: Parts[[], str] = Parts()
"""Paragraphs under each role card as it is dealt."""

OWN_COMMAND: Question[[str], InGame] = Question()
"""What this private command does in this game, in place of its usual handler and authority."""
IS_SECRET_COMMAND: Check[[str]] = Check()
"""Must this command, if it is typed in the group, be taken out of sight?"""
IS_OWN_EDIT: Check[[Request]] = Check()
"""Did the message that was edited in private do something that still stands in this game?"""
REDRAW_PAGE: Question[[Source], Screen] = Question()
"""A feature's own page that shows a seat's moves, drawn again."""

BUTTONS_AT_HAND: Parts[[Request], Button] = Parts()
"""The buttons that the sender has before him, whose words he may type as a command."""
BUTTONS_NAMING: Parts[[int, int], Button] = Parts()
"""A seat has typed only the name of another: the moves and ballots that he may mean by it."""
BUTTONS_SAYING: Parts[[int, str], Button] = Parts()
"""A seat has typed plain text: the move that it names, if it is only that, as in "刀3"."""
PANEL_TOOLS: Parts[[int], Button] = Parts()
"""Small buttons at the foot of a seat's own panel."""
PANEL_FOOT: Parts[[int], Button] = Parts()
"""Buttons below those, each in a row of its own."""
START_BUTTONS: RequestParts[Button] = RequestParts()
"""Buttons under the answer to `/start` in private, each in a row of its own."""
DESK_PAGES: Parts[[], Button] = Parts()
"""Buttons on the front page of the desk, which only a director who sees secrets is shown."""
STATUS_LINES: Parts[[], str] = Parts()
"""Lines at the foot of the status board."""
BALLOT_BOARD_BUTTONS: Parts[[], Button] = Parts()
"""Buttons beside Abstain on the group's board of the open vote."""
STATUS_BUTTONS: Parts[[], Button] = Parts()
"""Buttons on the status board, while the game is under way."""
LOBBY_LINES: Parts[[], str] = Parts()
"""Lines on the sign-up post."""

"""What a role sees and can do while it is being asked: the base of every hook and move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeVar

from msgspec.structs import replace

from phases.declare.holders import Holder, Mark, Role, Trait
from phases.declare.moves import Move
from phases.lots import Lots
from phases.refusal import Fact, as_details
from phases.state import Blow, Event, Game, Order, Seat, Value, Window

if TYPE_CHECKING:
    from phases.rulebook import Rulebook

_S = TypeVar("_S", bound="Scene")


@dataclass(slots=True)
class Run:
    """One command's passage through the engine."""

    book: Rulebook
    game: Game
    now: float = 0
    events: list[Event] = field(default_factory=list)
    clause: str = ""
    cause: Order | None = None
    step: float = 0


class Scene:
    run: Run

    @staticmethod
    def of(book: Rulebook, game: Game, now: float = 0) -> Scene:
        scene = Scene()
        scene.run = Run(book, game, now)
        return scene

    # Looking

    @property
    def game(self) -> Game:
        return self.run.game

    @property
    def book(self) -> Rulebook:
        return self.run.book

    @property
    def seats(self) -> list[Seat]:
        return self.run.game.seats

    @property
    def living(self) -> list[Seat]:
        return [seat for seat in self.run.game.seats if seat.out is None]

    @property
    def dying(self) -> list[Seat]:
        """Struck seats whose out is not final yet, in the order in which they would go."""
        blows = sorted(self.game.blows, key=lambda blow: blow.step)
        return [self.game.seat(number) for number in dict.fromkeys(blow.target for blow in blows)]

    @property
    def at_night(self) -> bool:
        return self.game.window is not Window.DAY

    @property
    def lots(self) -> Lots:
        return Lots(self.game.seed, f"{self.game.day}/{self.at_night}")

    def option(self, name: str) -> Value:
        return self.game.options.get(name, self.book.options[name].default)

    def holding(self, holder: Role | Mark | Trait) -> list[Seat]:
        """The living seats that were dealt this role or trait, or carry this mark."""
        if isinstance(holder, Trait):
            return [seat for seat in self.living if self.has_trait(seat, holder)]
        return [seat for seat in self.living if seat in holder]

    def has_trait(self, seat: Seat, trait: Trait) -> bool:
        return trait in self.book.roles[seat.role].traits

    def of_camp(self, camp: str) -> list[Seat]:
        return [seat for seat in self.living if seat.camp == camp]

    def neighbours(self, seat: Seat) -> tuple[Seat, Seat]:
        """The nearest living seats on either side of a living one, round the ring."""
        ring = self.living
        place = ring.index(seat)
        return ring[place - 1], ring[(place + 1) % len(ring)]

    def moves_of(self, seat: Seat, worn: str | None = None) -> list[Move]:
        """The moves that a seat holds now, whatever their windows and uses."""
        book = self.run.book
        return [
            move
            for holder in (*book.holders_of(seat, worn or seat.worn), *book.rules)
            for move in holder.moves
            if move.when is None or move.when(self, seat)
        ]

    def uses_left(self, seat: Seat, move: Move) -> int | None:
        uses = move.uses(self, seat) if callable(move.uses) else move.uses
        return None if uses is None else uses - seat.spent.get(move.name, 0)

    def order_of(self, seat: Seat, move: str | None = None) -> Order | None:
        """The move that a seat makes in this window, or its standing order of that name.

        A team's move is its lead's, whoever sent it.
        """
        for order in self.game.orders:
            if order.actor == seat.number and move in (None, order.move):
                return order
        return seat.standing.get(move) if move else None

    def target_of(self, seat: Seat, move: str | None = None) -> Seat | None:
        """The seat named by `order_of`, if it is alive."""
        order = self.order_of(seat, move)
        first = order.args[0] if order and order.args else None
        return (
            self.game.seat(first)
            if isinstance(first, int) and self.game.seat(first).alive
            else None
        )

    def ballot_of(self, seat: Seat) -> Seat | None:
        """The seat on which its ballot stands, or stood when the last day closed."""
        for ballot in self.game.ballots:
            if ballot.voter == seat.number and ballot.target:
                return self.game.seat(ballot.target)
        return None

    def sent_off(self, camp: str) -> bool:
        """Has this camp lost by two red cards (C11)?"""
        carded = sum(seat.cards.red_camp == camp for seat in self.seats)
        return carded >= 2 and bool(self.option("two_reds"))

    # Telling. An event of kind K is worded by the message `event-K`.

    def tell(self, who: Seat | Sequence[Seat], kind: str, /, **facts: Fact) -> None:
        """Tell a result in private. The seat keeps it, and can look it up again."""
        self.emit(self._event(kind, "seats", who, facts), keep=True)

    def tell_at_dawn(self, who: Seat | Sequence[Seat], kind: str, /, **facts: Fact) -> None:
        """Tell a result whose hour would give away who else is in play."""
        if self.game.window in (Window.NIGHT, Window.LATE):
            self.game.held_events.append(self._event(kind, "seats", who, facts))
        else:
            self.tell(who, kind, **facts)

    def notify(self, who: Seat | Sequence[Seat], kind: str, /, **facts: Fact) -> None:
        """Say something in private that is of no use later, such as a receipt."""
        self.emit(self._event(kind, "seats", who, facts))

    def announce(self, kind: str, /, **facts: Fact) -> None:
        self.emit(self._event(kind, "all", (), facts))

    def announce_at_daybreak(self, kind: str, /, **facts: Fact) -> None:
        self.game.held_events.append(self._event(kind, "all", (), facts))

    def note(self, kind: str, /, **facts: Fact) -> None:
        """Explain a ruling to the director."""
        self.emit(self._event(kind, "director", (), facts))

    def emit(self, event: Event, *, keep: bool = False) -> None:
        if event.audience == "seats" and not event.seats:
            return
        self.run.events.append(event)
        for number in event.seats if keep else ():
            self.game.seat(number).told.append(replace(event, cause=None, clause="", seats=[]))

    def _event(
        self,
        kind: str,
        audience: Literal["all", "seats", "director"],
        who: Seat | Sequence[Seat],
        facts: dict[str, Fact],
    ) -> Event:
        run = self.run
        seats = [who.number] if isinstance(who, Seat) else [seat.number for seat in who]
        when = run.game.day, run.game.window
        return Event(kind, audience, *when, as_details(facts), seats, run.clause, run.cause)

    # Doing

    def mark(self, seat: Seat, mark: Mark, value: int = 1) -> bool:
        """Put a mark on a seat. False if it is a debuff and the seat is immune."""
        if self.book.marks.get(mark.name) is not mark:
            raise LookupError(f"{mark} is not declared at the top of a module of {self.book.name}")
        if mark.debuff and (failure := self.fire(Afflicted(seat, mark)).failed_by):
            why, clause = failure
            self._note_under(clause, "debuff-failed", seat=seat, mark=mark.name, why=why)
            return False
        for other in self.seats if mark.single else ():
            other.marks.pop(mark.name, None)
        seat.marks[mark.name] = value
        if mark.debuff:
            self.note("debuffed", seat=seat, mark=mark.name)
        return True

    def unmark(self, seat: Seat, mark: Mark) -> None:
        seat.marks.pop(mark.name, None)

    def clear_debuffs(self, seat: Seat) -> None:
        for mark in self.book.marks.values():
            if mark.debuff and seat in mark:
                self.fire(Cleared(seat, mark))
                self.unmark(seat, mark)
                self.note("debuff-cleared", seat=seat, mark=mark.name)

    def spend(self, seat: Seat, move: str, uses: int = 1) -> None:
        seat.spent[move] = seat.spent.get(move, 0) + uses

    def add_use(self, seat: Seat, move: str) -> None:
        self.spend(seat, move, -1)

    def strike(
        self,
        seat: Seat,
        kind: str,
        *,
        by: Seat | None = None,
        source: str | None = None,
        step: float | None = None,
        clause: str = "",
    ) -> bool:
        """Deal a blow, worded by `blow-KIND`. False if it fails; otherwise the seat is dying.

        It comes from the seat whose move is being carried out, and at its step, unless given.
        """
        run = self.run
        by = by or (self.game.seat(run.cause.actor) if run.cause else None)
        blow = Blow(
            target=seat.number,
            kind=kind,
            clause=clause or run.clause,
            step=run.step if step is None else step,
            by=by.number if by else None,
            source=source or (by.camp if by else None),
            cause=run.cause,
        )
        failure = ("reprieved", "C17") if seat.spared else self.fire(Struck(seat, blow)).failed_by
        if failure:
            why, clause = failure
            self._note_under(clause, "blow-failed", seat=seat, blow=kind, why=why)
            return False
        self.game.blows.append(blow)
        self._note_under(blow.clause, "struck", seat=seat, blow=kind)
        return True

    def blows_on(self, seat: Seat) -> list[Blow]:
        return [blow for blow in self.game.blows if blow.target == seat.number]

    def lift(self, blows: Iterable[Blow]) -> None:
        """Make blows fail after all."""
        for blow in list(blows):
            self.game.blows.remove(blow)
            self.note("blow-lifted", seat=self.game.seat(blow.target), blow=blow.kind)

    def weigh_blows(self) -> None:
        """Give each dying seat its chance to pass its blows on. Done before any out is final."""
        while fresh := [blow for blow in self.game.blows if not blow.weighed]:
            for blow in fresh:
                blow.weighed = True
            for number in dict.fromkeys(blow.target for blow in fresh):
                self.fire(Falling(self.game.seat(number)))

    def call_off_vote(self) -> None:
        self.game.ballots.clear()
        self.game.vote_called_off = True

    def fire(self, hook: _S) -> _S:
        """Put a hook to those who answer it, and hand it back with their answers."""
        run = hook.run = self.run
        kind = type(hook)
        if kind in run.book.answered:
            clause = run.clause
            for seat in [hook.seat] if isinstance(hook, Personal) else self.living:
                for holder in run.book.holders_of(seat, seat.worn):
                    if kind in holder.handlers:
                        _ask(holder, hook, seat)
            for rule in run.book.rules:
                for handler in rule.handlers.get(kind, ()):
                    run.clause = handler.clause
                    handler.call(hook)
            run.clause = clause
        for mark in run.book.expiring.get(kind, ()):
            for seat in self.seats:
                seat.marks.pop(mark.name, None)
        return hook

    def _note_under(self, clause: str, kind: str, /, **facts: Fact) -> None:
        self.emit(replace(self._event(kind, "director", (), facts), clause=clause))


def _ask(holder: Holder, hook: Scene, seat: Seat) -> None:
    silenced = holder.is_skill and not hook.book.silencing.isdisjoint(seat.marks)
    for handler in holder.handlers[type(hook)]:
        if handler.always or not silenced:
            hook.run.clause = handler.clause
            handler.call(hook, seat)


# The hooks that a scene's own verbs fire. The rest are in hooks.py.


@dataclass
class Personal(Scene):
    """A hook put to one seat, alive or out. Any other hook is put to every living seat."""

    seat: Seat


class _MayFail(Personal):
    failed_by: tuple[str, str] | None = None

    def fail(self, why: str = "immune") -> None:
        """`word-WHY` gives the reason."""
        self.failed_by = self.failed_by or (why, self.run.clause)


@dataclass
class Struck(_MayFail):
    """A blow is about to land on the seat; `fail()` stops it."""

    blow: Blow


@dataclass
class Afflicted(_MayFail):
    """A debuff is about to land on the seat; `fail()` stops it."""

    debuff: Mark


@dataclass
class Cleared(Personal):
    """A debuff is being cleared from the seat."""

    debuff: Mark


class Falling(Personal):
    """The seat would go out by the blows on it."""

"""What a role sees and can do while it is being asked: the base of every hook and move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, TypeVar

from msgspec.structs import replace

from phases.declare.holders import Holder, Mark, Role, Team, team_name
from phases.declare.looking import Looking, Run
from phases.declare.moves import Move
from phases.declare.phase import Phase
from phases.refusal import Fact, as_details
from phases.state import Blow, Event, Game, Seat, Window

if TYPE_CHECKING:
    from phases.rulebook import Rulebook

_S = TypeVar("_S", bound="Scene")


class Scene(Looking):
    reaches_the_out: ClassVar[bool] = False
    """As a hook, it is put to the seats that are out as well."""

    @staticmethod
    def of(book: Rulebook, game: Game, now: float = 0) -> Scene:
        scene = Scene()
        scene.enter(Run(book, game, now))
        return scene

    # A seat's moves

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
        return None if uses is None else uses - seat.spent.get(move.ledger, 0)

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
        game, details = run.game, as_details(facts)
        phase = "" if game.phase == game.window else game.phase
        return Event(
            kind, audience, game.day, game.window, details, seats, run.clause, run.cause, phase
        )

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

    def become(self, seat: Seat, role: Role) -> None:
        """Give a seat another role, with that role's camp and teams."""
        seat.role, seat.variant = role.in_the_rules.name, role.name if role.like else None
        self.change_sides(seat, role.camp, role.teams)

    def change_sides(self, seat: Seat, camp: str, teams: Iterable[Team] = ()) -> None:
        """Into a camp and these teams, and out of all others but those that are `lasting`."""
        seat.camp = camp
        seat.teams = [team for team in seat.teams if self.book.teams[team_name(team)].lasting]
        for team in teams:
            self.join(seat, team)

    def join(self, seat: Seat, team: Team, number: int | None = None) -> None:
        """`number` tells several teams of one kind apart."""
        name = team.name if number is None else f"{team.name}.{number}"
        mates = [other for other in self.seats if name in other.teams]
        if seat in mates:
            return
        seat.teams.append(name)
        # What the team has used up, or named last night, holds for its newcomer too.
        for move in [move.ledger for move in team.moves] if mates else ():
            if spent := max(mate.spent.get(move, 0) for mate in mates):
                seat.spent[move] = spent
            if named := max(mate.named.get(move, []) for mate in mates):
                seat.named[move] = named[:]

    def leave(self, seat: Seat, team: Team) -> None:
        seat.teams = [name for name in seat.teams if team_name(name) != team.name]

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
        sure: bool = False,
    ) -> bool:
        """Deal a blow, worded by `blow-KIND`. False if it fails; otherwise the seat is dying.

        It comes from the seat whose move is being carried out, and at its step, unless given.
        No role or mark can stop one that is `sure`.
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
        failure = ("reprieved", "C17") if seat.spared else None
        if not (failure or sure):
            failure = self.fire(Struck(seat, blow)).failed_by
        if failure:
            why, clause = failure
            self._note_under(clause, "blow-failed", seat=seat, blow=kind, why=why)
            return False
        self.game.blows.append(blow)
        self._note_under(blow.clause, "struck", seat=seat, blow=kind)
        return True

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
        for ballot in self.game.ballots:
            self.note("ballot-lapsed", seat=self.game.seat(ballot.voter))
        self.game.ballots.clear()
        self.game.vote_called_off = True

    def add_phase(self, phase: Phase) -> None:
        """Play one of the round's `added` phases next."""
        if phase.name not in self.book.phases:
            raise LookupError(f"the round of {self.book.name} has no phase {phase.name!r}")
        self.game.coming.insert(0, phase.name)

    def fire(self, hook: _S) -> _S:
        """Put a hook to those who answer it, and hand it back with their answers."""
        run, kind = self.run, type(hook)
        hook.enter(run)
        if kind in run.book.answered:
            clause = run.clause
            if isinstance(hook, Personal):
                asked = [hook.seat]
            else:
                asked = self.seats if hook.reaches_the_out else self.living
            for seat in asked:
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

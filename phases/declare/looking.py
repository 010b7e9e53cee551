"""The half of a scene that only reads the game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from phases.declare.holders import Mark, Role, Team, Trait
from phases.declare.phase import Phase
from phases.lots import Lots
from phases.state import Blow, Event, Game, Order, Seat, Value, Window

if TYPE_CHECKING:
    from phases.rulebook import Rulebook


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
    ends_day: bool = False
    after_the_steps: list[tuple[Order | None, str, Callable[[], None]]] = field(
        default_factory=list
    )
    """What moves have left to finish, each with its cause and clause."""


class Looking:
    run: Run
    book: Rulebook
    game: Game

    def enter(self, run: Run) -> None:
        # Not properties: a command reads its game some sixty times.
        self.run, self.book, self.game = run, run.book, run.game

    @property
    def seats(self) -> list[Seat]:
        return self.game.seats

    @property
    def living(self) -> list[Seat]:
        return [seat for seat in self.game.seats if seat.out is None]

    @property
    def dying(self) -> list[Seat]:
        """Struck seats whose out is not final yet, in the order in which they would go."""
        blows = sorted(self.game.blows, key=lambda blow: blow.step)
        return [self.game.seat(number) for number in dict.fromkeys(blow.target for blow in blows)]

    @property
    def at_night(self) -> bool:
        return self.game.window is not Window.DAY

    @property
    def day_has_opened(self) -> bool:
        """Not at night, nor in a vote that comes before the night's news."""
        if self.at_night:
            return False
        coming = (self.book.phases[name].window for name in self.game.coming)
        return next((one for one in coming if one is not Window.DAY), None) is not Window.DAWN

    @property
    def phase(self) -> Phase:
        return self.book.phase_of(self.game)

    @property
    def tonight(self) -> int:
        """The number of the night that is under way, or of the next to fall."""
        return self.game.day + (not self.at_night)

    @property
    def today(self) -> int:
        """The number of the day that is under way, or of the one that follows this night."""
        return self.book.day_number(self.game.day, self.game.options)

    @property
    def lots(self) -> Lots:
        return Lots(self.game.seed, f"{self.game.day}/{self.at_night}")

    def option(self, name: str) -> Value:
        return self.game.options.get(name, self.book.options[name].default)

    def holding(self, holder: Role | Mark | Trait | Team) -> list[Seat]:
        """The living seats that have this role, trait, mark or team."""
        if isinstance(holder, Trait):
            return [seat for seat in self.living if self.has_trait(seat, holder)]
        return [seat for seat in self.living if seat in holder]

    def has_trait(self, seat: Seat, trait: Trait) -> bool:
        roles = self.book.roles
        return trait in roles[seat.role].traits or trait in roles[seat.title].traits

    def of_camp(self, camp: str) -> list[Seat]:
        return [seat for seat in self.living if seat.camp == camp]

    def neighbours(self, seat: Seat) -> tuple[Seat, Seat]:
        """The nearest living seats on either side of a living one, round the ring."""
        ring = self.living
        place = ring.index(seat)
        return ring[place - 1], ring[(place + 1) % len(ring)]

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

    def visited_by(self, seat: Seat) -> list[Seat]:
        """The seats on which its moves have acted tonight, in seat order."""
        return [one for one in self.seats if (seat.number, one.number) in self.game.visits]

    def visitors_of(self, seat: Seat) -> list[Seat]:
        return [one for one in self.seats if (one.number, seat.number) in self.game.visits]

    def may_talk(self, seat: Seat) -> bool:
        """As far as its marks go, which take a voice for a whole day and its run-offs."""
        return self.book.voiceless.isdisjoint(seat.marks) or not self.day_has_opened

    def sent_off(self, camp: str) -> bool:
        """Has this camp lost by two red cards (C11)?"""
        carded = sum(seat.cards.red_camp == camp for seat in self.seats)
        return carded >= 2 and bool(self.option("two_reds"))

    def blows_on(self, seat: Seat) -> list[Blow]:
        return [blow for blow in self.game.blows if blow.target == seat.number]

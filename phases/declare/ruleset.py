"""What a rule set declares: its table, its windows, its votes and who wins."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from phases.declare.holders import Role
from phases.lots import Lots
from phases.state import Seat, Value, Window

if TYPE_CHECKING:
    from phases.declare.hooks import Tally
    from phases.declare.scene import Scene

DRAW = "draw"


@dataclass(frozen=True)
class Option:
    """A house rule. Its first value is the default."""

    name: str
    values: tuple[Value, ...]
    any_count: bool = False
    """It takes any whole number, and `values` are only those offered as buttons."""

    @property
    def default(self) -> Value:
        return self.values[0]

    def allows(self, value: Value) -> bool:
        if self.any_count and type(value) is int:
            return value >= 0
        return any(value == known and type(value) is type(known) for known in self.values)


def other_living_seats(scene: Scene, voter: Seat) -> list[Seat]:
    return [seat for seat in scene.living if seat is not voter]


@dataclass(frozen=True)
class Vote:
    decide: Callable[[Tally], None]
    clause: str = ""
    candidates: Callable[[Scene, Seat], list[Seat]] = other_living_seats
    needed: Callable[[Scene], int] | None = None
    """The votes that a seat must reach, where there is such a line."""


@dataclass(frozen=True)
class RuleSet:
    name: str
    camps: tuple[str, ...]
    winner: Callable[[Scene], str | None]
    """A camp, `DRAW`, or None while the game goes on."""
    vote: Vote
    opening: str
    """The name of the day before night 1."""
    opening_vote: Vote
    line_up: Callable[[int, Sequence[Role], Lots], list[str]]
    """The default table for so many seats, given all the roles that there are."""
    usual_size: int
    default_sizes: range
    """The sizes that have a default table."""
    sizes: range
    check_table: Callable[[Sequence[Role]], None] | None = None
    """Raises a `Refusal` for a table that the rules forbid."""
    windows: tuple[Window, ...] = (Window.NIGHT, Window.DAWN)
    options: tuple[Option, ...] = ()
    victory_clause: str = ""
    secret_line_up: bool = False
    outs_in_seat_order: bool = False
    reveal: bool = False
    two_reds: bool = False
    lurking: bool = False

    @property
    def table_options(self) -> tuple[Option, ...]:
        """The switches that every rule set has, with this one's defaults."""
        return tuple(
            Option(name, (default, not default))
            for name, default in (
                ("two_reds", self.two_reds),
                ("lurking", self.lurking),
                ("reveal", self.reveal),
            )
        )

"""What a rule set declares: its table, its round, its house rules and who wins."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import TYPE_CHECKING

from phases.declare.holders import Role, Trait
from phases.declare.phase import NO_VOTE, Round, Vote
from phases.lots import Lots
from phases.state import Value, Window

if TYPE_CHECKING:
    from phases.declare.scene import Scene

DRAW = "draw"
USUAL = "usual"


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

    def with_default(self, value: Value) -> Option:
        others = [one for one in self.values if (type(one), one) != (type(value), value)]
        return replace(self, values=(value, *others))

    def allows(self, value: Value) -> bool:
        if self.any_count and type(value) is int:
            return value >= 0
        return any(value == known and type(value) is type(known) for known in self.values)


_TABLE_OPTIONS = (
    Option("two_reds", (False, True)),
    Option("lurking", (False, True)),
    Option("reveal", (False, True)),
    Option("posts", (5, 10, 0, 3), any_count=True),
    Option("last_words", (0, 1, 2, 3, "all"), any_count=True),
)


@dataclass(frozen=True, kw_only=True)
class Outs:
    """The points on which rule sets differ in how seats go out."""

    by_seat: bool = False
    """A night's outs rank in seat order; by day the struck come first, and then their followers.

    Otherwise they rank by the step of the blow, each with its followers straight after it.
    """
    victory_first: bool = False
    """Victory is tested before any parting blow and after each, and not only after the last."""
    partings_wait: bool = False
    """A seat struck in the middle of a day gives its parting orders when the day is over."""
    partings_wait_after: tuple[str, ...] = ()
    """The same, for these kinds of blow alone."""
    wills_at_dusk: bool = False
    """The last words of a day's outs are read as dusk closes, and not as the next day opens."""


@dataclass(frozen=True)
class RuleSet:
    name: str
    camps: tuple[str, ...]
    winner: Callable[[Scene], str | None]
    """A camp, one of `other_winners`, `DRAW`, or None while the game goes on.

    The seats of that camp have then won, unless an answer to `Victory` says otherwise.
    """
    vote: Vote = NO_VOTE
    opening: str = ""
    """The name of the day before night 1. With none, the game starts by night."""
    opening_vote: Vote = NO_VOTE
    _: KW_ONLY
    windows: tuple[Window, ...] = (Window.NIGHT, Window.DAWN)
    round: Round | None = None
    """In place of `vote`, `opening`, `opening_vote` and `windows`, which give the usual one."""
    line_up: Callable[[int, Sequence[Role], Lots], list[str]]
    """The default table for so many seats, given all the roles that there are."""
    usual_size: int
    default_sizes: Sequence[int]
    """The sizes that have a default table, rising."""
    sizes: range
    check_table: Callable[[Sequence[Role]], None] | None = None
    """Raises a `Refusal` if the rules forbid seating these roles."""
    set_aside: Callable[[Sequence[Role], Lots], list[str]] | None = None
    """The cards of a table that no seat is dealt. `Dealt` gets them as its `hand`."""
    options: tuple[Option, ...] = ()
    outs: Outs = Outs()
    other_winners: tuple[str, ...] = ()
    """Sides that can win and are no camp."""
    notices: tuple[str, ...] = ()
    """The kinds of notice that a script's `expect` always compares, if not the usual ones."""
    attacks: tuple[str, ...] = ("attack",)
    """The kinds of blow that are its night attack, which a set-up's protection stops."""
    with_ability: tuple[Trait, ...] = ()
    without_ability: tuple[Trait, ...] = ()
    """The traits of a role that a set-up adds, by whether it or its team has an ability."""
    victory_clause: str = ""
    secret_line_up: bool = False
    outs_in_seat_order: bool = False
    """A night's outs are announced so, whatever their rank."""
    reveal: bool = False
    two_reds: bool = False
    lurking: bool = False
    posts: int = 5
    """Those that the lurking rule asks of each player in a day."""
    last_words: Value = USUAL
    """How many of the first to go out get them, or `all`. `USUAL` leaves it to the rule set."""

    @property
    def results(self) -> tuple[str, ...]:
        """All that `winner` may give."""
        return (*self.camps, *self.other_winners, DRAW)

    @property
    def table_options(self) -> tuple[Option, ...]:
        """The house rules that every rule set has, with this one's defaults."""
        return tuple(one.with_default(getattr(self, one.name)) for one in _TABLE_OPTIONS)

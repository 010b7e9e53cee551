"""How a move is declared. Its buttons, typed form, refusals and reminders all come from this."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar

from phases.state import Seat, Window

if TYPE_CHECKING:
    from phases.declare.scene import Scene

Condition: TypeAlias = Callable[["Scene", Seat], bool]
Effect: TypeAlias = Callable[..., None]
_E = TypeVar("_E", bound=Effect)


@dataclass(frozen=True)
class Target:
    """An argument that names a living seat."""

    itself: bool = False
    repeat: bool = True
    """May it be the seat that this move named the night before?"""
    among: Callable[[Scene, Seat], Sequence[Seat]] | None = None
    only_if: Condition | None = None
    """Makes the argument optional, and allowed only while this holds."""
    optional: bool = False


@dataclass(frozen=True)
class Choice:
    """An argument that is a role, a camp, or one of the move's own words."""

    of: Literal["role", "camp"] | tuple[str, ...]
    among: Callable[[Scene, Seat], Sequence[str]] | None = None


@dataclass(frozen=True)
class Text:
    """An argument that is the player's own words."""

    limit: int


Param: TypeAlias = Target | Choice | Text
ANOTHER = Target()
ANYONE = Target(itself=True)


class Timing(Enum):
    AT_ITS_STEP = auto()
    """Waits for its window to close, and can be changed or withdrawn until then."""
    STANDING = auto()
    """Kept until it is changed, for a hook to read."""
    ON_THE_SPOT = auto()
    """Done at once; harmless, so that it needs no confirmation and a pause does not stop it."""
    INSTANT = auto()
    """Done at once, with its outs, for all to see."""


class Aim(Enum):
    """What a move is for. Only computer players read it."""

    HINDERS = auto()
    """Safe to try on any seat that is not of its own side."""
    HARMS = auto()
    """May put a seat out, so it is seldom worth a guess."""
    HELPS = auto()
    RISKS = auto()
    """May put its own owner out if it meets a foe."""
    RECRUITS = auto()
    """Brings a seat over to its side."""
    DISGUISES = auto()
    """Picks the camp or the role to pass for."""
    STANDS = auto()
    """Makes the seat a candidate in the opening vote."""
    NOTHING = auto()
    """Left to people."""


@dataclass(frozen=True)
class Inspects:
    """The aim of a move that tells `seat=` and `result=`.

    A result that is a camp or a role speaks for itself; list any other that points at the seat.
    """

    damning: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()


@dataclass(eq=False)
class Move:
    """Made by `Holder.move`, and used as a decorator on the function that carries it out."""

    name: str
    key: str
    clause: str
    params: tuple[Param, ...]
    timing: Timing
    window: Window | None
    phase: str | None
    """The one phase of that window in which it is sent, if not any."""
    step: float
    rank: int
    uses: int | Callable[[Scene, Seat], int | None] | None
    skill: str
    compulsory: bool
    always: bool
    when: Condition | None
    ready: Condition | None
    aim: Aim | Inspects
    unseen: bool
    team: str | None
    """The team that has it once between its members."""
    has_lead: bool
    is_skill: bool
    """It comes with the role, not with the table or a mark."""
    ledger: str
    """The name under which a seat's uses of it, and the seats that it last named, are kept."""
    effect: Effect | None = None
    void_effect: Effect | None = None

    def __call__(self, effect: Effect) -> Move:
        self.effect = effect
        return self

    def when_void(self, effect: _E) -> _E:
        """Declare what happens in place of the move when something voids it."""
        self.void_effect = effect
        return effect

    @property
    def shared(self) -> bool:
        return self.team is not None

    @cached_property
    def targets(self) -> list[Target]:
        return [param for param in self.params if isinstance(param, Target)]

    @cached_property
    def least_targets(self) -> int:
        return sum(not (target.optional or target.only_if) for target in self.targets)

    @cached_property
    def least_args(self) -> int:
        return len(self.params) - len(self.targets) + self.least_targets

    @cached_property
    def targets_known_late(self) -> bool:
        """Its draft always ranks seats, since who is legal depends on how the night goes (C2)."""
        return self.window is Window.LATE and [type(param) for param in self.params] == [Target]

"""How a round is declared: its phases, their votes and their order."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from phases.state import Seat, Value, Window

if TYPE_CHECKING:
    from phases.declare.hooks import Tally
    from phases.declare.scene import Scene


def other_living_seats(scene: Scene, voter: Seat) -> list[Seat]:
    return [seat for seat in scene.living if seat is not voter]


@dataclass(frozen=True)
class Vote:
    """Who may vote for whom, and what comes of it. Only `decide` may rest on a secret."""

    decide: Callable[[Tally], None]
    clause: str = ""
    candidates: Callable[[Scene, Seat], list[Seat]] = other_living_seats
    needed: Callable[[Scene], int | None] | None = None
    """The votes that a seat must reach, where there is such a line."""
    voters: Callable[[Scene], list[Seat]] = lambda scene: scene.living
    settled: Callable[[Scene], bool] | None = None
    """Closes the vote at once, ahead of its deadline."""


NO_VOTE = Vote(lambda _: None, voters=lambda _: [])


@dataclass(frozen=True)
class Phase:
    """A stretch of the game with one deadline. Its kinds are in `phases.round`."""

    window: ClassVar[Window]
    """Its time of day."""
    whole_day: ClassVar[bool] = False
    """Pace motions and the lurking rule apply to it."""
    worth_holding: ClassVar[bool] = True
    """Its close gives a result that the director may want to see first."""

    name: str
    vote: Vote = NO_VOTE
    _: KW_ONLY
    exiles: bool = True
    """Its vote is one to put a seat out, and so it is news when nobody is exiled."""
    lasts: tuple[float, float] | Literal["unit"] | None = None
    """Seconds, and seconds at `live` pace; or one unit of a day. By default, its window's hours."""
    called: str = ""
    """Its name in messages and scripts, where two phases go by one."""
    needs: tuple[tuple[str, Value], ...] = ()

    @property
    def word(self) -> str:
        return self.called or self.name

    def when(self, **options: Value) -> Self:
        """The same phase, played at this place of the round only under these house rules."""
        return replace(self, needs=tuple(options.items()))

    def open(self, scene: Scene) -> None:
        """What happens once it is the open phase, before anything can be sent."""

    def close(self, scene: Scene) -> None:
        """What comes of all that was sent in it."""


@dataclass(frozen=True)
class Round:
    each: Sequence[Phase]
    """A night and then a day, played again and again."""
    first: Sequence[Phase] = ()
    """Played once, before those."""
    added: Sequence[Phase] = ()
    """Played only when `add_phase` asks for one."""


def played(phases: Sequence[Phase], options: Mapping[str, Value]) -> list[Phase]:
    return [one for one in phases if all(options.get(key) == value for key, value in one.needs)]

"""The things that hold moves and answer hooks: roles, traits, teams, marks and table-wide rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar

from phases.declare.moves import Aim, Condition, Inspects, Move, Param, Timing
from phases.state import Seat, Window

if TYPE_CHECKING:
    from phases.declare.scene import Scene

_H = TypeVar("_H", bound="Scene")
_F = TypeVar("_F", bound=Callable[..., None])


@dataclass(frozen=True)
class Handler:
    call: Callable[..., None]
    clause: str
    always: bool


class Holder:
    kind: ClassVar[str]
    is_skill: ClassVar[bool] = False
    """A mark that silences a seat stops this holder's hooks."""

    def __init__(self, name: str, *, clause: str = "") -> None:
        self.name = name
        self.clause = clause
        self.moves: list[Move] = []
        self.handlers: dict[type[Any], list[Handler]] = {}

    def __repr__(self) -> str:
        return f"{self.kind} {self.name!r}"

    def on(self, hook: type[_H], *, clause: str = "", always: bool = False) -> Callable[[_F], _F]:
        """Answer a hook, as `(hook, seat)`; a `Rule` is given the hook alone.

        With `always`, it answers even while the seat has lost its skills.
        """

        def register(call: _F) -> _F:
            self.handlers.setdefault(hook, []).append(Handler(call, clause or self.clause, always))
            return call

        return register

    def move(
        self,
        name: str,
        *params: Param,
        step: float = 0,
        window: Window | None = None,
        timing: Timing = Timing.AT_ITS_STEP,
        uses: int | Callable[[Scene, Seat], int | None] | None = None,
        skill: str = "",
        compulsory: bool = False,
        always: bool = False,
        when: Condition | None = None,
        ready: Condition | None = None,
        aim: Aim | Inspects = Aim.HINDERS,
        clause: str = "",
    ) -> Move:
        """Declare a move, carried out as `(act, *arguments)`.

        window: when it is sent; by default the night, or any time if it does not wait for a step.
        skill: moves of one skill replace each other.
        always: nothing voids it.
        when: the seat has the move only while this holds.
        ready: must hold when it is sent; a draft is not asked.
        Neither may rest on anything that the seat does not know, since its buttons show them.
        aim: how a computer player uses it.
        """
        move = Move(
            name=name,
            key=f"{self.kind}:{self.name}:{name}",
            clause=clause or self.clause,
            params=params,
            timing=timing,
            window=window or (Window.NIGHT if timing is Timing.AT_ITS_STEP else None),
            step=step,
            uses=uses,
            skill=skill or name,
            compulsory=compulsory,
            always=always,
            when=when,
            ready=ready,
            aim=aim,
            shared=isinstance(self, Team),
            is_skill=self.is_skill,
        )
        self.moves.append(move)
        return move


class Rule(Holder):
    """Holds for the whole table. Every seat has its moves."""

    kind = "rule"


class Trait(Holder):
    """What several roles have in common."""

    kind = "trait"
    is_skill = True


class Team(Holder):
    """Seats that know each other and share a chat. They have its moves once between them."""

    kind = "team"

    def __contains__(self, seat: Seat) -> bool:
        return seat.team == self.name


class Role(Holder):
    kind = "role"
    is_skill = True

    def __init__(
        self,
        name: str,
        *,
        camp: str,
        clause: str = "",
        traits: Iterable[Trait] = (),
        team: Team | None = None,
        unique: bool = True,
    ) -> None:
        super().__init__(name, clause=clause)
        self.camp = camp
        self.traits = tuple(sorted(traits, key=lambda trait: trait.name))
        self.team = team
        self.unique = unique

    def __contains__(self, seat: Seat) -> bool:
        return seat.role == self.name

    @property
    def holders(self) -> list[Holder]:
        """Itself, and all that comes with being dealt it."""
        return [self, *self.traits, *([self.team] if self.team else [])]


class Mark(Holder):
    """Something that stays on a seat, with a number: `seat in MARK`, `MARK.value(seat)`.

    until: it comes off once that hook has been answered.
    silences: the seat's role answers no hook while it is on.
    public: the boards show it, always or by day only.
    single: one seat at most has it.
    """

    kind = "mark"

    def __init__(
        self,
        name: str,
        *,
        clause: str = "",
        until: type[Scene] | None = None,
        debuff: bool = False,
        silences: bool = False,
        public: Literal["always", "by-day"] | None = None,
        single: bool = False,
    ) -> None:
        super().__init__(name, clause=clause)
        self.until = until
        self.debuff = debuff
        self.silences = silences
        self.public = public
        self.single = single

    def __contains__(self, seat: Seat) -> bool:
        return self.name in seat.marks

    def value(self, seat: Seat) -> int:
        return seat.marks.get(self.name, 0)

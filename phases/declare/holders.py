"""The things that hold moves and answer hooks: roles, traits, teams, marks and table-wide rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, TypeVar

from phases.declare.moves import Aim, Condition, Inspects, Move, Param, Timing
from phases.declare.phase import Phase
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
        self.brought: list[Holder] = []
        self.proofs: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"{self.kind} {self.name!r}"

    def brings(self, *holders: Holder) -> Self:
        """Marks, teams or rules from elsewhere that a rulebook needs once it has this holder."""
        self.brought += holders
        return self

    def proved_by(self, *kinds: str) -> Self:
        """Public events whose `seat=` is shown to hold this. Only computer players read it."""
        self.proofs += kinds
        return self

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
        rank: int = 0,
        window: Window | Phase | None = None,
        timing: Timing = Timing.AT_ITS_STEP,
        uses: int | Callable[[Scene, Seat], int | None] | None = None,
        skill: str = "",
        compulsory: bool = False,
        always: bool = False,
        unseen: bool = False,
        when: Condition | None = None,
        ready: Condition | None = None,
        aim: Aim | Inspects = Aim.HINDERS,
        clause: str = "",
    ) -> Move:
        """Declare a move, carried out as `(act, *arguments)`.

        rank: its place among one seat's moves of the same step.
        window: when it is sent; by default the night, or any time if it does not wait for a step.
        skill: moves of one skill replace each other.
        always: nothing voids it.
        unseen: it makes no visit.
        when: the seat has the move only while this holds.
        ready: must hold when it is sent; a draft is not asked.
        Neither may rest on anything that the seat does not know, since its buttons show them.
        aim: how a computer player uses it.
        """
        waits = timing is Timing.AT_ITS_STEP
        if isinstance(window, Phase):
            window, phase = window.window, window.name
        else:
            window = window or (Window.NIGHT if waits else None)
            phase = str(window) if waits else ""
        move = Move(
            name=name,
            key=f"{self.kind}:{self.name}:{name}",
            clause=clause or self.clause,
            params=params,
            timing=timing,
            window=window,
            phase=phase or None,
            step=step,
            rank=rank,
            uses=uses,
            skill=skill or name,
            compulsory=compulsory,
            always=always,
            when=when,
            ready=ready,
            aim=aim,
            unseen=unseen,
            team=self.name if isinstance(self, Team) else None,
            has_lead=isinstance(self, Team) and self.has_lead and waits,
            is_skill=self.is_skill,
            ledger=name,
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
    """Seats that know each other and share a chat. They have its moves once between them.

    has_lead: a member may name another to carry out its night moves.
    lasting: a seat stays in it through a change of role or camp.
    """

    kind = "team"

    def __init__(
        self, name: str, *, clause: str = "", has_lead: bool = True, lasting: bool = False
    ) -> None:
        super().__init__(name, clause=clause)
        self.has_lead = has_lead
        self.lasting = lasting

    def __contains__(self, seat: Seat) -> bool:
        return any(team_name(team) == self.name for team in seat.teams)


def team_name(team: str) -> str:
    """Of one of a seat's `teams`, which may be one of several of its kind."""
    return team.partition(".")[0]


class Role(Holder):
    """What a seat is dealt.

    like: another role, which this one is in every rule and limit, with its own moves added.
    """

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
        teams: Iterable[Team] = (),
        unique: bool = True,
        like: Role | None = None,
    ) -> None:
        super().__init__(name, clause=clause)
        self.camp = camp
        self.traits = tuple(sorted(traits, key=lambda trait: trait.name))
        listed = [*(like.teams if like else ()), *([team] if team else []), *teams]
        self.teams: tuple[Team, ...] = tuple(dict.fromkeys(listed))
        self.unique: bool = like.unique if like else unique
        self.like = like

    def __contains__(self, seat: Seat) -> bool:
        return self.name in (seat.role, seat.variant)

    @property
    def in_the_rules(self) -> Role:
        return self.like or self

    @property
    def holders(self) -> list[Holder]:
        """Itself, and all that comes with being dealt it."""
        likeness = [self.like, *self.like.traits] if self.like else []
        return [*likeness, self, *self.traits, *self.teams]


class Mark(Holder):
    """Something that stays on a seat, with a number: `seat in MARK`, `MARK.value(seat)`.

    until: it comes off once that hook has been answered.
    silences: the seat's role answers no hook while it is on.
    public: the boards show it, always or by day only.
    single: one seat at most has it.
    no_ballot, no_voice: the seat may not vote; it may not talk by day.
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
        no_ballot: bool = False,
        no_voice: bool = False,
    ) -> None:
        super().__init__(name, clause=clause)
        self.until = until
        self.debuff = debuff
        self.silences = silences
        self.public = public
        self.single = single
        self.no_ballot = no_ballot
        self.no_voice = no_voice

    def __contains__(self, seat: Seat) -> bool:
        return self.name in seat.marks

    def value(self, seat: Seat) -> int:
        return seat.marks.get(self.name, 0)

"""An ability as a set-up gives it, and how that becomes a move of a role or a team (S5)."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal, TypeAlias

from msgspec import Struct, field

from phases import (
    Act,
    Aim,
    Inspects,
    Mark,
    Missing,
    NightEnds,
    Scene,
    Seat,
    Target,
    Timing,
    Window,
)
from phases.declare.holders import Holder
from phases.declare.moves import Effect, Move, Param
from phases.rulebook import Rulebook

Words: TypeAlias = str | dict[str, str]
"""The host's own, for everyone or by language."""
Nights: TypeAlias = Literal["all", "odd", "even", "first", "later"]

CLAUSE, MANUAL_CLAUSE = "S6", "S8"


class Step(IntEnum):
    SWAP = 1
    BLOCK = 2
    JAIL = 3
    REDIRECT = 4
    PROTECT = 5
    KILL = 6
    CONVERT = 7
    LEARN = 8
    MANUAL = 9

    @property
    def early(self) -> float:
        """The place of one of the first five, ahead of every step of any base."""
        return self - 1000


class Ability(Struct, omit_defaults=True, kw_only=True):
    do: str
    name: str = ""
    label: Words = ""
    text: Words = ""
    at: Literal["night", "day"] = "night"
    tells: Literal["camp", "role"] = "camp"
    targets: int = 1
    words: bool = False
    uses: int | None = None
    nights: Nights = "all"
    itself: bool = field(default=False, name="self")
    repeat: bool = True
    unseen: bool = False
    compulsory: bool = False

    @property
    def move_name(self) -> str:
        return self.name or self.do

    @property
    def by_day(self) -> bool:
        return self.at == "day" or self.do == "confirm"

    def allows(self, number: int) -> bool:
        """May it be used on the night, or the day, of this number?"""
        odd, first = number % 2 == 1, number == 1
        by_nights = {"odd": odd, "even": not odd, "first": first, "later": not first}
        return by_nights.get(self.nights, True)


def is_ability(move: Move) -> bool:
    """It comes from a set-up, whatever its name."""
    return move.clause in (CLAUSE, MANUAL_CLAUSE)


@dataclass
class Grant:
    """One ability being given to a role or a team. Each ability's `declare` takes one."""

    ability: Ability
    holder: Holder
    base: Rulebook
    rank: int

    @property
    def target(self) -> Target:
        return Target(itself=self.ability.itself, repeat=self.ability.repeat)

    def place_of(self, step: Step) -> float:
        """The first five go before the base's night window's own, the others after them (S9)."""
        if step <= Step.PROTECT:
            return step.early
        moves = [move for move in self.base.moves.values() if move.timing is Timing.AT_ITS_STEP]
        last = max((move.step for move in moves if move.window is Window.NIGHT), default=0)
        late = [move.step for move in moves if move.window is Window.LATE and move.step > last]
        return last + (min([last + 1, *late]) - last) * step / 10

    def night_move(
        self,
        effect: Effect | None,
        step: Step,
        *params: Param,
        aim: Aim | Inspects,
        clause: str = CLAUSE,
    ) -> Move:
        ability = self.ability
        move = self._move(
            effect,
            *params,
            step=self.place_of(step),
            uses=ability.uses,
            compulsory=ability.compulsory,
            unseen=ability.unseen,
            when=lambda scene, _: ability.allows(scene.tonight),
            aim=aim,
            clause=clause,
        )
        if ability.compulsory:

            @self.holder.on(Missing, clause="S5", always=True)
            def draw_by_lot(missing: Missing, seat: Seat) -> None:
                if missing.move is move:
                    missing.draw()

        return move

    def day_move(
        self,
        effect: Effect,
        *params: Param,
        timing: Timing,
        uses: int | None,
        aim: Aim,
        clause: str = CLAUSE,
    ) -> Move:
        """Made once a day at most, in its first vote."""
        ability, holder = self.ability, self.holder
        made = Mark(f"made:{holder.kind}:{holder.name}:{ability.move_name}", until=NightEnds)
        holder.brings(made)

        def make(act: Act, *arguments: Seat | str) -> None:
            for seat in [one for one in act.seats if move in act.moves_of(one)]:
                if seat is act.actor or move.shared:
                    act.mark(seat, made)
                    if not ability.repeat:
                        seat.named[move.ledger] = [named.number for named in act.named]
            effect(act, *arguments)

        def is_its_day(scene: Scene, seat: Seat) -> bool:
            return ability.allows(scene.today)

        move = self._move(
            make,
            *params,
            window=next(phase for phase in self.base.round.each if phase.window is Window.DAY),
            timing=timing,
            uses=uses,
            when=is_its_day,
            ready=lambda _, seat: seat not in made,
            aim=aim,
            clause=clause,
        )

        @holder.on(NightEnds, always=True)
        def forget_the_day_before(night: NightEnds, seat: Seat) -> None:
            if seat not in made:
                seat.named.pop(move.ledger, None)

        return move

    def _move(self, effect: Effect | None, *params: Param, **how: Any) -> Move:
        move = self.holder.move(self.ability.move_name, *params, rank=self.rank, **how)
        move.effect = effect
        # A convert may come to hold two moves of one name, whose uses must be counted apart.
        move.ledger = move.key
        # What takes a seat's skills away takes its part in a team's too.
        move.is_skill = True
        return move


def owners(act: Act) -> list[Seat]:
    """Those who get a move's result: its owner, or every living member of its team (S7)."""
    assert act.run.cause
    team = act.book.moves[act.run.cause.key].team
    return [seat for seat in act.living if team in seat.teams] if team else [act.actor]

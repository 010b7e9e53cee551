"""A computer player's moves, chosen by what each declares: its aim, its timing and its uses."""

from collections import Counter

from bot.features.computers.beliefs import SURE, Beliefs, lore_of
from bot.features.computers.hunches import chance, hunches
from bot.features.computers.knowledge import Knowledge, Opening, seats_in
from bot.features.computers.voting import ROUNDS
from phases import Aim, Inspects, Target, Text, Timing, Window
from phases.commands import Send

_CANDIDATES = 3
"""How many of a table of computers stand for election, on average."""
_SPENDS_A_SCARCE_USE = 0.35
_SPENDS_ON_THE_ONLY_TARGET = 0.7
_STRIKES_WHEN_CORNERED = 0.4
_WORTH_A_NEW_ORDER = 1.0
# Less than a hunch can outweigh, or it might strike at one shielded seat for ever.
_RECRUIT = 0.6


def moves(knows: Knowledge, beliefs: Beliefs, seed: int, round_: int) -> list[Send]:
    """One move of each skill at most. What stands for this window is never replaced."""
    chosen: dict[str, Send] = {}
    # A compulsory move comes before the others of its skill, and a kindness before a blow.
    for opening in sorted(
        knows.openings, key=lambda one: (not one.move.compulsory, one.move.aim is not Aim.HELPS)
    ):
        move = opening.move
        taken = opening.order is not None and move.timing is not Timing.STANDING
        if any(isinstance(param, Text) for param in move.params):
            continue
        if taken or move.skill in chosen or move.aim is Aim.NOTHING:
            continue
        plan = _Plan(knows, beliefs, opening, seed)
        if (args := plan.arguments()) is not None and plan.is_worth_it(args, round_):
            chosen[move.skill] = Send(knows.seat, move.name, args)
    return list(chosen.values())


class _Plan:
    def __init__(self, knows: Knowledge, beliefs: Beliefs, opening: Opening, seed: int) -> None:
        self._knows, self._public, self._beliefs = knows, knows.public, beliefs
        self._opening, self._move, self._seed = opening, opening.move, seed
        self._occasion = f"{knows.seat}/{opening.move.name}/{knows.public.day}"

    def arguments(self) -> list[int | str] | None:
        args: list[int | str] = []
        for place, legal in enumerate(self._opening.legal):
            if isinstance(param := self._move.params[place], Target):
                seats = [one for one in legal if isinstance(one, int) and one not in args]
                arg: int | str | None = self._target(seats, param)
            else:
                arg = self._word([str(one) for one in legal], place)
            if arg is None:
                return args if place >= self._move.least_args else None
            args.append(arg)
        return args

    def is_worth_it(self, args: list[int | str], round_: int) -> bool:
        move, public = self._move, self._public
        target = next((arg for arg in args if isinstance(arg, int)), None)
        enmity = self._beliefs.enmity[target] if target else 0
        if move.timing is Timing.STANDING:
            return self._betters_the_order(args)
        if move.timing is Timing.INSTANT:
            return self._is_the_moment(enmity, round_)
        if move.timing is Timing.ON_THE_SPOT:
            # Nothing shows that it has been done, so it is thought about once a round of the game.
            if round_ or public.window is not (move.window or Window.DAY):
                return False
            if move.aim is Aim.STANDS:
                return self._chance(min(0.5, _CANDIDATES / public.size))
        scarce = self._opening.uses_left is not None
        if move.compulsory or move.aim is Aim.RECRUITS or isinstance(move.aim, Inspects):
            return True
        if move.aim is Aim.HARMS:
            if enmity >= SURE or not (scarce or self._beliefs.of_the_crowd):
                return True
            return self._chance(self._lateness() ** 2 + max(0, enmity) / 4)
        if not scarce or (move.aim is Aim.HINDERS and enmity >= SURE):
            return True
        if target and len(self._opening.legal[0]) == 1:
            return enmity < -1 or self._chance(_SPENDS_ON_THE_ONLY_TARGET)
        return self._chance(_SPENDS_A_SCARCE_USE)

    def _target(self, seats: list[int], param: Target) -> int | None:
        move, beliefs, size = self._move, self._beliefs, self._public.size
        if move.aim is Aim.HELPS:
            fitting = [number for number in seats if beliefs.enmity[number] < SURE]
            nightly = move.timing is Timing.AT_ITS_STEP and self._opening.uses_left is None
            if fitting and nightly and param.repeat:
                return self._next_in_turn(fitting)
        else:
            fitting = [number for number in seats if number not in beliefs.allies]
        hunch = hunches(self._seed, self._occasion, size + 1)
        return max(
            fitting or (seats if move.compulsory else ()),
            key=lambda number: self._appeal(number) + hunch[number],
            default=None,
        )

    def _appeal(self, number: int) -> float:
        aim, enmity = self._move.aim, self._beliefs.enmity[number]
        if isinstance(aim, Inspects):
            return -SURE - enmity / SURE if number in self._beliefs.placed else enmity
        if aim is Aim.HELPS:
            # It would be trusting nobody if it always put itself first.
            return 0.2 if number == self._knows.seat else -enmity
        if aim is Aim.HARMS and any(number in seats_in(e, "seats") for e in self._knows.briefing):
            return enmity + self._worth_of_a_recruit()
        return enmity

    def _worth_of_a_recruit(self) -> float:
        """The seats on its role card are struck if it recruits the dying, and otherwise spared."""
        role = self._public.book.roles[self._knows.role]
        windows = [move.window for move in role.moves if move.aim is Aim.RECRUITS]
        return 0 if not windows else _RECRUIT if Window.LATE in windows else -_RECRUIT

    def _next_in_turn(self, seats: list[int]) -> int:
        """It goes round the table, since care that is given twice over may do harm."""
        size = self._public.size
        places = hunches(self._seed, f"{self._knows.seat}/{self._move.name}", size + 1)
        ring = sorted(range(1, size + 1), key=places.__getitem__)
        start = 2 * self._public.day % size
        return next(number for number in ring[start:] + ring[:start] if number in seats)

    def _word(self, words: list[str], place: int) -> str | None:
        if self._move.aim is Aim.DISGUISES:
            book = self._public.book
            crowd = lore_of(book).crowd
            camps = {word: book.roles[word].camp if word in book.roles else word for word in words}
            words = [word for word in words if camps[word] == crowd] or words
        (hunch,) = hunches(self._seed, f"{self._occasion}/word/{place}", 1)
        return words[int(hunch * len(words))] if words else None

    def _betters_the_order(self, args: list[int | str]) -> bool:
        order = self._opening.order
        if order is None:
            return True
        for old, new, legal in zip(order.args, args, self._opening.legal, strict=False):
            if old not in legal:
                return True
            if isinstance(old, int) and isinstance(new, int):
                return self._appeal(new) - self._appeal(old) > _WORTH_A_NEW_ORDER
        return False

    def _is_the_moment(self, enmity: float, round_: int) -> bool:
        """An instant move shows its owner: it is for a proven foe, or a last throw before exile."""
        if enmity >= SURE:
            return True
        if round_ != ROUNDS - 1 or not self._public.day:
            return False
        votes = Counter(one.target for one in self._knows.ballots if one.target)
        cornered = votes[self._knows.seat] == max(votes.values(), default=-1)
        return cornered and self._chance(_STRIKES_WHEN_CORNERED)

    def _lateness(self) -> float:
        return 1 - len(self._public.living) / self._public.size

    def _chance(self, likelihood: float) -> bool:
        return chance(self._seed, f"{self._occasion}/whether", likelihood)

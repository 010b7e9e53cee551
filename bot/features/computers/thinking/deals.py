"""The ways in which the outsiders may be seated, each with how much doubt has been cast on it.

A set of deals is a whole number with a bit for each deal, so `&`, `|` and `~` say "and", "or" and
"not" of thousands at once. That is what makes a computer quick enough to think afresh each turn.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from math import comb, log2
from random import Random
from typing import TypeAlias

DealSet: TypeAlias = int

MOST_DEALS = 4096
"""Where there are more, so many are drawn. It bounds the work at any size of table."""
_TO_HALVE = 2
"""So many points of doubt make a deal half as likely."""
_NEGLIGIBLE = 16


class Deals:
    def __init__(self, size: int, known: Mapping[int, bool], counts: Iterable[int]) -> None:
        """`known` says of some seats whether they are outsiders; `counts`, how many there are."""
        unknown = [seat for seat in range(1, size + 1) if seat not in known]
        found = sum(known.values())
        hidden = sorted({min(len(unknown), max(0, count - found)) for count in counts})
        columns, by_count = _seatings(len(unknown), tuple(hidden))
        self.all: DealSet = sum(by_count)
        self._outsider = dict(zip(unknown, columns, strict=True))
        self._outsider |= {seat: self.all if is_one else 0 for seat, is_one in known.items()}
        # Each deal's doubt in binary: the first set has the ones, the second the twos, and so on.
        self._digits: list[DealSet] = []
        self._chances: dict[DealSet, dict[int, float]] = {}
        for these in by_count:
            # No count is likelier for having more ways to be seated.
            self.doubt(these, round(_TO_HALVE * log2(these.bit_count())))

    def outsider(self, seat: int) -> DealSet:
        return self._outsider[seat]

    def of_crowd(self, seat: int) -> DealSet:
        return self.all & ~self._outsider[seat]

    def more_of_crowd_than(self, most: int, seats: Iterable[int]) -> DealSet:
        at_least = [self.all] + [0] * (most + 1)
        for seat in seats:
            for count in range(most + 1, 0, -1):
                at_least[count] |= at_least[count - 1] & self.of_crowd(seat)
        return at_least[-1]

    def doubt(self, these: DealSet, points: int) -> None:
        """Long addition, for all these deals at once. It is all done before `chances` is asked."""
        digits, carry, place = self._digits, 0, 0
        while carry or points >> place:
            if place == len(digits):
                digits.append(0)
            added, digit = these if points >> place & 1 else 0, digits[place]
            digits[place] = digit ^ added ^ carry
            carry = (digit & added) | (carry & (digit ^ added))
            place += 1

    def chances(self, among: DealSet) -> Mapping[int, float]:
        """For each seat, the chance that it is an outsider if the true deal is among these."""
        if among not in self._chances:
            self._chances[among] = self._weigh(among or self.all)
        return self._chances[among]

    def _weigh(self, among: DealSet) -> dict[int, float]:
        fitting = [(doubt, these & among) for doubt, these in self._by_doubt if these & among]
        least = fitting[0][0]
        weighed = [
            (0.5 ** ((doubt - least) / _TO_HALVE), these)
            for doubt, these in fitting
            if doubt - least <= _NEGLIGIBLE
        ]

        def weight_of(wanted: DealSet) -> float:
            return sum([weight * (these & wanted).bit_count() for weight, these in weighed])

        total = weight_of(among)
        return {seat: weight_of(these) / total for seat, these in self._outsider.items()}

    @cached_property
    def _by_doubt(self) -> list[tuple[int, DealSet]]:
        """The least doubted first."""
        groups = [(0, self.all)]
        for digit in reversed(self._digits):
            halves = [
                half
                for doubt, these in groups
                for half in ((2 * doubt, these & ~digit), (2 * doubt + 1, these & digit))
            ]
            groups = [(doubt, these) for doubt, these in halves if these]
        return groups


@lru_cache(256)
def _seatings(seats: int, counts: tuple[int, ...]) -> tuple[list[DealSet], list[DealSet]]:
    """For each place, the deals with an outsider there; for each count, the deals with so many."""
    columns, by_count, bit = [0] * seats, [], 1
    for count in counts:
        first = bit
        for places in _choices(seats, count, MOST_DEALS // len(counts)):
            for place in places:
                columns[place] |= bit
            bit <<= 1
        by_count.append(bit - first)
    return columns, by_count


def _choices(seats: int, count: int, most: int) -> Iterable[Sequence[int]]:
    if comb(seats, count) <= most:
        return combinations(range(seats), count)
    drawing = Random(seats)
    return (drawing.sample(range(seats), count) for _ in range(most))

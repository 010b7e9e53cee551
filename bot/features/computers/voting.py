"""A computer player's ballot: its own mind first, and more of the table's with each round."""

from functools import cache

from bot.features.computers.beliefs import SURE, Beliefs
from bot.features.computers.hunches import hunches
from bot.features.computers.knowledge import Knowledge, Public
from phases import Aim
from phases.commands import Cast
from phases.rulebook import Rulebook

# For each round, what it is worth to a seat to have all the ballots cast so far.
_PULL = (0.0, 2.0, 4.0)
ROUNDS = len(_PULL)
# With nothing to go on it often waits a round, which lets a seat that knows something be heard.
_OPENS_ON_A_HUNCH = 0.4
_WORD_OF_OFFICE = 1.5
_POINTED_AT = 0.3
_DAYS_OUT_OF_REACH = 2


def ballot(knows: Knowledge, beliefs: Beliefs, seed: int, round_: int) -> Cast | None:
    """None if the ballot that it has is the one it wants, or the director cast that one."""
    own = next((one for one in knows.ballots if one.voter == knows.seat), None)
    if not knows.candidates or (own and own.proxy):
        return None
    target = _choose(knows, beliefs, knows.candidates, seed, round_)
    return None if own and own.target == target else Cast(knows.seat, target)


def _choose(
    knows: Knowledge, beliefs: Beliefs, candidates: list[int], seed: int, round_: int
) -> int | None:
    public, enmity = knows.public, beliefs.enmity
    # With no ballots to follow, the computers share one hunch, or no seat would ever get enough.
    whose = 0 if public.secret_ballots else knows.seat
    hunch = hunches(seed, f"ballot/{public.day}/{whose}", public.size + 1)
    if not public.phase.exiles and _elects(public.book):
        scores = {number: hunch[number] - enmity[number] for number in candidates}
    else:
        scores = {n: hunch[n] + enmity[n] for n in candidates if n not in beliefs.allies}
        for number in _out_of_reach(public) & scores.keys():
            scores[number] -= 2 * SURE
        knows_a_foe = any(enmity[number] >= SURE for number in scores)
        if round_ == 0 and not knows_a_foe and hunch[0] > _OPENS_ON_A_HUNCH:
            return None
        for number in public.marks:
            if number in scores and _is_marked(knows, number, "by-day"):
                scores[number] += _POINTED_AT
    if round_:
        for number, share in _support(knows, beliefs).items():
            if number in scores:
                scores[number] += _PULL[round_] * share
    return max(scores, key=scores.__getitem__, default=None)


def _support(knows: Knowledge, beliefs: Beliefs) -> dict[int, float]:
    """Each seat's share of the others' ballots, weighed by how far it trusts their owners."""
    public = knows.public
    support: dict[int, float] = {}
    for one in knows.ballots:
        if one.target and one.voter != knows.seat:
            weight = min(2.0, max(0.1, 1 - beliefs.enmity[one.voter]))
            if one.voter in public.marks and _is_marked(knows, one.voter, "always"):
                weight *= _WORD_OF_OFFICE
            support[one.target] = support.get(one.target, 0) + weight
    total = max(1.0, sum(support.values()))
    return {number: weight / total for number, weight in support.items()}


def _out_of_reach(public: Public) -> set[int]:
    """Seats that lately had most of the ballots: if one is still in, something shields it."""
    lately = [count for count in public.counts if count.day >= public.day - _DAYS_OUT_OF_REACH]
    cast: dict[int, int] = {}
    for count in lately:
        cast[count.day] = cast.get(count.day, 0) + len(count.voters)
    return {count.seat for count in lately if 2 * len(count.voters) > cast[count.day]}


def _is_marked(knows: Knowledge, number: int, shown: str) -> bool:
    """A mark that is always shown is taken for an office; one for a day, for an accusation."""
    public = knows.public
    return any(public.book.marks[name].public == shown for name in public.marks[number])


@cache
def _elects(book: Rulebook) -> bool:
    return any(move.aim is Aim.STANDS for move in book.moves.values())

"""What a seat makes of what it knows: who is with it, and who is likely against it."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from bot.features.computers.knowledge import Knowledge, Public, seats_in
from phases import Inspects, Lots
from phases.rulebook import Rulebook

SURE = 10.0
# Short of sure, since a check can be deceived and a seat can change camp.
_CLEARED = -3.0
_DOUBTFUL = 0.8
_VOTED_FOR_OUTSIDER, _VOTED_FOR_CROWD = -0.4, 0.15
_LED_THE_VOTE = 2.5
_ACCUSED_BY_INSPECTOR = 1.0
_ANOTHER_CAMP = "?"


@dataclass(frozen=True)
class Lore:
    """What anyone can read in the rules."""

    crowd: str
    """The camp that has most of the usual table, and so must look for the others."""
    inspectors: frozenset[str]
    damning: frozenset[str]
    doubtful: frozenset[str]


@dataclass(slots=True)
class Beliefs:
    of_the_crowd: bool
    allies: set[int]
    """Itself included."""
    placed: set[int]
    """The seats whose camp it thinks it knows."""
    enmity: dict[int, float]
    """For each seat: 0 for a stranger, `SURE` for a proven foe, `-SURE` for an ally."""


@cache
def lore_of(book: Rulebook) -> Lore:
    usual = book.line_up(book.ruleset.usual_size, Lots(0))
    aims = [move.aim for move in book.moves.values() if isinstance(move.aim, Inspects)]
    return Lore(
        crowd=Counter(book.roles[role].camp for role in usual).most_common(1)[0][0],
        inspectors=frozenset(
            role.name
            for role in book.roles.values()
            for holder in (role, *role.traits, *role.teams)
            if any(isinstance(move.aim, Inspects) for move in holder.moves)
        ),
        damning=frozenset(word for aim in aims for word in aim.damning),
        doubtful=frozenset(word for aim in aims for word in aim.doubtful),
    )


def beliefs_of(knows: Knowledge) -> Beliefs:
    public = knows.public
    book, lore = public.book, lore_of(public.book)
    suspicion = dict.fromkeys(range(1, public.size + 1), 0.0)
    camps: dict[int, str] = {}
    for event in knows.told:
        result = event.details.get("result")
        for number in seats_in(event, "seat") if isinstance(result, str) else ():
            if result in book.ruleset.camps:
                camps[number] = str(result)
            elif result in book.roles:
                camps[number] = book.roles[str(result)].camp
            elif result in lore.damning:
                camps[number] = _ANOTHER_CAMP
            elif result in lore.doubtful:
                suspicion[number] += _DOUBTFUL
    for number, role in public.revealed.items():
        camps[number] = book.roles[role].camp

    allies = {knows.seat, *knows.team}
    for event in knows.briefing:
        # A list on its role card that it is in itself is its side.
        if knows.seat in (listed := seats_in(event, "seats")):
            allies.update(listed)
    camps.update(dict.fromkeys(allies, knows.camp))
    _read_past_votes(public, camps, suspicion)

    of_the_crowd = knows.camp == lore.crowd
    # An outsider's foes are those whom the crowd has most reason to trust.
    enmity = suspicion if of_the_crowd else {n: -one / 2 for n, one in suspicion.items()}
    for number, camp in camps.items():
        enmity[number] = -SURE if number in allies else _CLEARED if camp == knows.camp else SURE
    return Beliefs(of_the_crowd, allies, set(camps), enmity)


def _read_past_votes(public: Public, camps: dict[int, str], suspicion: dict[int, float]) -> None:
    lore = lore_of(public.book)
    inspectors = [number for number, role in public.revealed.items() if role in lore.inspectors]
    accused: dict[int, int] = {}
    for count in public.counts:
        if camp := camps.get(count.seat):
            weight = _VOTED_FOR_CROWD if camp == lore.crowd else _VOTED_FOR_OUTSIDER
            for voter in count.voters:
                suspicion[voter] += weight
            suspicion[count.voters[0]] += weight * (_LED_THE_VOTE - 1)
        for inspector in inspectors:
            if inspector in count.voters:
                accused[inspector] = count.seat
    for number in accused.values():
        suspicion[number] += _ACCUSED_BY_INSPECTOR

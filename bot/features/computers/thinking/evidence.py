"""How well each deal fits what the whole table has seen: the outs, the claims and the ballots.

Nothing that a seat says rules a deal out, since anyone may lie. It only casts doubt, in points of
which two make a deal half as likely. A claim weighs the same whoever makes it.
"""

from collections import Counter
from functools import lru_cache

from bot.features.computers.thinking.deals import Deals
from bot.features.computers.thinking.knowledge import Facts
from phases.resolve.claims import BAD, SAVED

_IMPOSSIBLE = 24
_CROWD_LIES = 12
_CHECK_IS_DECEIVED = 4
_PASSES_AND_IS_RECRUITED = 6
_CROWD_CHANGES_ITS_STORY = 5
_TRUE_HOLDER_KEEPS_QUIET, _TRUE_HOLDER_MAY_BE_GONE = 5, 3
_OUTSIDER_NAMES_ITS_OWN = 3
_OUTSIDER_IS_ATTACKED, _OUTSIDER_FALLS_WITH_OTHERS = 7, 1
_OUTSIDER_VOTES_FOR_ITS_OWN = 2
_MOST_VOTES_READ = 6


@lru_cache(64)
def weigh(facts: Facts) -> Deals:
    lore = facts.lore
    recruits = min(facts.day, lore.size // 4) if lore.has_recruits else 0
    counts = range(lore.outsiders.start, lore.outsiders.stop + recruits)
    deals = Deals(lore.size, facts.sides, counts)
    _read_the_outs(facts, deals)
    _read_tests(facts, deals)
    _read_claimed_roles(facts, deals)
    _read_claimed_results(facts, deals)
    _read_ballots(facts, deals)
    return deals


def _read_the_outs(facts: Facts, deals: Deals) -> None:
    fallen = Counter(facts.nights.values())
    for seat, night in facts.night_outs:
        alone = fallen[night] == 1
        points = _OUTSIDER_IS_ATTACKED if alone else _OUTSIDER_FALLS_WITH_OTHERS
        deals.doubt(deals.outsider(seat), points)
    for night in (night for night, count in fallen.items() if count > 1):
        together = [seat for seat in facts.nights if facts.nights[seat] == night]
        deals.doubt(deals.all & ~deals.more_of_crowd_than(0, together), _OUTSIDER_IS_ATTACKED)
    # With no outsider left, the game would be over.
    none_left = deals.all
    for seat in facts.living:
        none_left &= deals.of_crowd(seat)
    deals.doubt(none_left, _IMPOSSIBLE)


def _read_tests(facts: Facts, deals: Deals) -> None:
    for seat, is_foe in facts.tested:
        if is_foe:
            deals.doubt(deals.of_crowd(seat), _IMPOSSIBLE)
        else:
            points = _PASSES_AND_IS_RECRUITED if facts.lore.has_recruits else _IMPOSSIBLE
            deals.doubt(deals.outsider(seat), points)


def _read_claimed_roles(facts: Facts, deals: Deals) -> None:
    lore = facts.lore
    if lore.is_secret:
        return
    for role in {story.role for story in facts.stories.values()}:
        claimants = facts.claimants(role)
        if role not in lore.book.roles or lore.is_outsider(role):
            for seat in claimants:
                deals.doubt(deals.of_crowd(seat), _CROWD_LIES)
            continue
        room = facts.room_for(role)
        deals.doubt(deals.more_of_crowd_than(room, claimants), _CROWD_LIES)
        if room and role not in lore.plain:
            all_lie = deals.all & ~deals.more_of_crowd_than(0, claimants)
            deals.doubt(all_lie, _silence_of_its_holder(facts, role))
    for claim in facts.claims:
        if claim.role != facts.stories[claim.seat].role and claim.role not in lore.plain:
            deals.doubt(deals.of_crowd(claim.seat), _CROWD_CHANGES_ITS_STORY)


def _silence_of_its_holder(facts: Facts, role: str) -> int:
    """Whoever really holds a role speaks up against an impostor, if he is there to speak."""
    unheard = facts.lore.size - len({*facts.living, *facts.stories, *facts.roles})
    may_be_gone = unheard > 1 or role not in facts.lore.certain
    return _TRUE_HOLDER_MAY_BE_GONE if may_be_gone else _TRUE_HOLDER_KEEPS_QUIET


def _read_claimed_results(facts: Facts, deals: Deals) -> None:
    lore = facts.lore
    can_be_wrong = lore.has_disguises or lore.has_recruits
    for speaker, verdicts in facts.verdicts.items():
        honest, lying = deals.of_crowd(speaker), deals.outsider(speaker)
        for seat, verdict in verdicts.items():
            if seat == speaker:
                continue
            if verdict == BAD:
                deals.doubt(honest & deals.of_crowd(seat), _CROWD_LIES)
                deals.doubt(lying & deals.outsider(seat), _OUTSIDER_NAMES_ITS_OWN)
            elif verdict == SAVED:
                deals.doubt(honest & deals.outsider(seat), _OUTSIDER_IS_ATTACKED)
            else:
                points = _CHECK_IS_DECEIVED if can_be_wrong else _CROWD_LIES
                deals.doubt(honest & deals.outsider(seat), points)


def _read_ballots(facts: Facts, deals: Deals) -> None:
    """Once for each pair, since a grudge that lasts is no more news than one that does not."""
    lately = [count for count in facts.counts if count.day > facts.day - _MOST_VOTES_READ]
    pairs = {(voter, count.seat) for count in lately for voter in count.voters}
    # Outsiders who are strangers to each other vote as blindly as the crowd does.
    points = _OUTSIDER_VOTES_FOR_ITS_OWN if facts.lore.is_one_team else 1
    for voter, seat in pairs:
        if voter != seat:
            deals.doubt(deals.outsider(voter) & deals.outsider(seat), points)

"""A computer player's ballot: its own mind first, and more of the table's with each round."""

from collections import Counter

from bot.features.computers.thinking.beliefs import Mind
from bot.features.computers.thinking.history import seats_in
from bot.features.computers.thinking.knowledge import Facts
from bot.features.computers.thinking.lore import recruits
from phases.commands import Cast
from phases.resolve.claims import BAD, GOOD

# For each round, what it is worth to a seat to have all the ballots cast so far.
_PULL = (0.04, 0.15, 0.4)
_PULL_TOWARDS_A_LINE = (0.1, 0.4, 0.8)
"""Where nobody is exiled without so many ballots."""
ROUNDS = len(_PULL)
_WHIM = 0.12
_KEEPS_ITS_MIND, _STANDS_BY_ITS_RESULT = 0.04, 0.8
_RISK_OF_LOSING_A_SKILL = 0.1
_KEEPS_ITS_HEAD_DOWN = 0.5
_A_BLOC = 4
_CONCEIVABLE = 0.2
_MAY_YET_BE_RECRUITED = 0.3
_LOST_CAUSE, _DESERTS_A_LOST_CAUSE = 0.7, 0.6
_DAYS_OUT_OF_REACH = 2


def ballot(mind: Mind, round_: int) -> Cast | None:
    """None if the ballot that it has is the one it wants, or the director cast that one."""
    knows, own = mind.knows, mind.knows.ballot
    if knows.candidates is None or (own and own.proxy):
        return None
    public = knows.public
    pull = (_PULL_TOWARDS_A_LINE if public.needed else _PULL)[round_]
    if mind.only_survives:
        pull += _KEEPS_ITS_HEAD_DOWN
    elects = public.elects
    scores = _for_office(mind, knows.candidates) if elects else _for_exile(mind, knows.candidates)
    for seat, share in _support(mind).items() if public.phase.exiles else ():
        # At first, ballots enough to make a seat answer are all that it takes.
        if seat in scores and (round_ or len(knows.voters_for(seat)) < _alarming(knows.facts)):
            scores[seat] += pull * mind.temperament.follows * share
    if own and own.target in scores:
        scores[own.target] += _KEEPS_ITS_MIND
    if round_ < ROUNDS - 1:
        scores = {seat: one for seat, one in scores.items() if not _would_end_the_day(mind, seat)}
    target = max(scores, key=scores.__getitem__, default=None)
    return None if own and own.target == target else Cast(knows.seat, target)


def is_under_threat(mind: Mind) -> bool:
    """It stands accused by a result, or leads a vote to exile."""
    knows = mind.knows
    if any(verdicts.get(knows.seat) == BAD for verdicts in knows.facts.verdicts.values()):
        return True
    return leads_the_vote(mind)


def leads_the_vote(mind: Mind) -> bool:
    knows = mind.knows
    votes = Counter(one.target for one in knows.ballots if one.target)
    alarming = max([_alarming(knows.facts), *votes.values()])
    return knows.public.phase.exiles and votes[knows.seat] >= alarming


def _alarming(facts: Facts) -> int:
    return max(2, len(facts.living) // 4)


def _for_office(mind: Mind, candidates: list[int]) -> dict[int, float]:
    facts, whim = mind.knows.facts, _whim(mind)
    return {
        seat: whim[seat] - mind.enmity[seat] + (0.3 if facts.verdicts.get(seat) else 0)
        for seat in candidates
    }


def _for_exile(mind: Mind, candidates: list[int]) -> dict[int, float]:
    facts, whim, shielded = mind.knows.facts, _whim(mind), _out_of_reach(mind.knows.facts)
    scores = {}
    for seat in candidates:
        if seat in mind.allies and not _deserts(mind, seat):
            continue
        score = mind.enmity[seat] if mind.of_the_crowd else _use_to_an_outsider(mind, seat)
        if mind.of_the_crowd and score < 0.5 and claims_a_skill(facts, seat):
            score -= _RISK_OF_LOSING_A_SKILL
        if facts.verdicts.get(mind.knows.seat, {}).get(seat) == BAD:
            score += _STANDS_BY_ITS_RESULT
        scores[seat] = score + whim[seat] - (2 if seat in shielded else 0)
    return scores


def claims_a_skill(facts: Facts, seat: int) -> bool:
    story = facts.stories.get(seat)
    return story is not None and story.role not in facts.lore.plain


def _use_to_an_outsider(mind: Mind, seat: int) -> float:
    """It votes as one of the crowd might, and never against a story that it has told."""
    knows, facts = mind.knows, mind.knows.facts
    if said := facts.verdicts.get(knows.seat, {}).get(seat):
        return 1 if said == BAD else -2
    if seat in facts.rivals_of(knows.seat):
        return 1.1
    if seat in mind.allies:
        return mind.repute[seat]
    is_rival_of_a_friend = not mind.allies.isdisjoint(facts.rivals_of(seat))
    use = 0.6 * mind.repute[seat] + 0.5 * (mind.enmity[seat] - 0.6) + 0.3 * is_rival_of_a_friend
    return use - _MAY_YET_BE_RECRUITED * _is_recruitable(mind, seat)


def _is_recruitable(mind: Mind, seat: int) -> bool:
    """A recruiter's card lists them. A third camp can only be among the rest."""
    knows = mind.knows
    lists = (seats_in(event, "seats") for event in knows.briefing)
    return any(seat in one for one in lists) and recruits(knows.lore.book.roles[knows.role])


def _deserts(mind: Mind, ally: int) -> bool:
    """A ballot on a team-mate who is lost anyway makes it look like one of the crowd."""
    if mind.of_the_crowd or ally == mind.knows.seat:
        return False
    if mind.knows.facts.verdicts.get(mind.knows.seat, {}).get(ally) == BAD:
        return True
    is_lost = mind.repute[ally] > _LOST_CAUSE and mind.knows.lore.is_one_team
    return is_lost and mind.dares("desert", _DESERTS_A_LOST_CAUSE)


def _support(mind: Mind) -> dict[int, float]:
    """Each seat's share of the others' ballots, weighed by how far it trusts their owners."""
    support: dict[int, float] = {}
    others = [one for one in mind.knows.ballots if one.voter != mind.knows.seat]
    for one in others:
        if one.target:
            support[one.target] = support.get(one.target, 0) + _trust(mind, one.voter)
    total = max(2.0, sum(support.values()))
    return {seat: _openness(mind, seat) * weight / total for seat, weight in support.items()}


def _trust(mind: Mind, voter: int) -> float:
    if mind.of_the_crowd:
        return 1.1 - mind.enmity[voter]
    # Converts know less than their recruiter does, and are safest voting as one with him.
    return _A_BLOC if voter in mind.allies and mind.knows.lore.has_recruits else 1


def _openness(mind: Mind, seat: int) -> float:
    """No number of ballots makes one of the crowd exile a seat that it has reason to trust."""
    if not mind.of_the_crowd:
        return 1
    if mind.findings.get(seat) == GOOD and mind.enmity[seat] < _CONCEIVABLE:
        return 0
    return min(1, mind.enmity[seat] / _CONCEIVABLE)


def _whim(mind: Mind) -> list[float]:
    """With no ballots to follow, the computers share one, or no seat would ever get enough."""
    knows = mind.knows
    hunch = mind.hunch("ballot")
    if knows.public.secret_ballots:
        hunch = mind.hunches.numbers(f"ballot/{knows.facts.day}", len(hunch))
    return [_WHIM * one for one in hunch]


def _would_end_the_day(mind: Mind, seat: int) -> bool:
    """The deciding ballot waits for the last round, so that the accused can answer."""
    knows = mind.knows
    others = [voter for voter in knows.voters_for(seat) if voter != knows.seat]
    return bool(knows.public.phase.vote.settled) and len(others) + 1 == knows.public.needed


def _out_of_reach(facts: Facts) -> set[int]:
    """Seats that lately had most of a day's ballots: if one is still in, something shields it."""
    lately = [one for one in facts.counts if 0 < facts.day - one.day <= _DAYS_OUT_OF_REACH]
    cast: Counter[int] = Counter()
    for count in lately:
        cast[count.day] += len(count.voters)
    return {count.seat for count in lately if 2 * len(count.voters) > cast[count.day]}

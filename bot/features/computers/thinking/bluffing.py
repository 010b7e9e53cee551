"""An outsider's lies: a role of the crowd's, with results that fit all that it has said before."""

from bot.features.computers.thinking.beliefs import Mind
from bot.features.computers.thinking.lore import recruits
from bot.features.computers.thinking.voting import is_under_threat
from phases.resolve.claims import BAD, GOOD

_COUNTERS, _SPEAKS_FIRST = 0.8, 0.12
_TAKES_A_SKILL = 0.6
_ACCUSES, _ACCUSES_ITS_OWN = 0.45, 0.08


def bluff(mind: Mind) -> tuple[str, dict[int, str]] | None:
    knows, facts = mind.knows, mind.knows.facts
    if not knows.alive:
        return None  # It no longer sees its team, and might accuse one of them.
    story = facts.stories.get(knows.seat)
    role = story.role if story else _role_to_play(mind)
    if role is None:
        return None
    has_results = role in _inspectors(mind)
    return role, _invent_results(mind) if has_results else {}


def _role_to_play(mind: Mind) -> str | None:
    if mind.seeks_exile:
        # Nothing gets a seat exiled like being caught out as a false inspector.
        return next(iter(_inspectors(mind)), None) if mind.knows.facts.day else None
    return _cover(mind) if mind.only_survives else _inspector_to_play(mind) or _cover(mind)


def _inspectors(mind: Mind) -> list[str]:
    """In a secret set-up it knows of none but those that others have claimed."""
    facts = mind.knows.facts
    if facts.lore.is_secret:
        return [story.role for story in facts.stories.values() if story.findings]
    return facts.lore.inspectors


def _inspector_to_play(mind: Mind) -> str | None:
    """One of a team is enough: each more would only be one more to exile."""
    knows, facts = mind.knows, mind.knows.facts
    for role in _inspectors(mind) if facts.day else ():
        claimants = facts.claimants(role)
        if mind.allies.intersection(claimants) or len(claimants) > 1 or not facts.room_for(role):
            continue
        if any(facts.roles.get(seat) == role for seat in claimants):
            continue
        is_accused = any(facts.verdicts[seat].get(knows.seat) == BAD for seat in claimants)
        # Its camp grows only while it lives, so it leaves the risk to its converts.
        if not is_accused and recruits(knows.lore.book.roles[knows.role]):
            continue
        # A role that is countered days later convinces nobody.
        is_fresh = any(facts.stories[seat].day == facts.day for seat in claimants)
        if is_accused or (is_fresh and _is_its_turn_to_counter(mind, claimants[0])):
            return role
        if not claimants and facts.day <= 2 and mind.dares("speak-first", _SPEAKS_FIRST):
            return role
    return None


def _is_its_turn_to_counter(mind: Mind, claimant: int) -> bool:
    """A team-mate who stands accused has nothing to lose, so it is left to him."""
    facts = mind.knows.facts
    accused = {seat for seat, verdict in facts.verdicts[claimant].items() if verdict == BAD}
    if claimant not in facts.living or accused & mind.allies or not mind.knows.teams:
        return False
    return mind.dares("counter", _COUNTERS / len(mind.allies))


def _cover(mind: Mind) -> str | None:
    """About to be exiled, it claims a skill that nobody has claimed, or else to have none."""
    facts, lore = mind.knows.facts, mind.knows.lore
    if not is_under_threat(mind):
        return None
    if mind.knows.role in lore.crowd_roles:
        return mind.knows.role  # A convert's own card is one that nobody can dispute.
    free = [
        role
        for role in lore.crowd_roles
        if role not in lore.plain and facts.room_for(role) and not facts.claimants(role)
        if facts.day or role not in lore.inspectors
    ]
    takes_a_skill = mind.dares("cover", _TAKES_A_SKILL) and not mind.only_survives
    roles = free if free and (takes_a_skill or not lore.plain) else lore.plain
    return roles[int(mind.hunch("cover-role")[0] * len(roles))] if roles else None


def _invent_results(mind: Mind) -> dict[int, str]:
    """One for each night so far, each on a new seat, and never more foes than there can be."""
    knows, facts = mind.knows, mind.knows.facts
    results = dict(facts.verdicts.get(knows.seat, {}))
    while len(results) < facts.day:
        taken = {knows.seat, *results, *facts.sides, *facts.rivals_of(knows.seat)}
        taken.update(seat for seat, story in facts.stories.items() if story.findings)
        if not (fresh := [seat for seat in facts.living if seat not in taken]):
            break
        seat, verdict = _next_result(mind, fresh, results)
        results[seat] = verdict
    return results


def _next_result(mind: Mind, fresh: list[int], results: dict[int, str]) -> tuple[int, str]:
    facts, hunch = mind.knows.facts, mind.hunch(f"result/{len(results)}")
    foes = {seat for seat, verdict in results.items() if verdict == BAD}
    foes.update(seat for seat, is_outsider in facts.sides.items() if is_outsider)
    # Whoever claims the same role is one of the foes, by its own story.
    may_accuse = len(foes) + 1 < facts.lore.outsiders.stop - 1
    strangers = [seat for seat in fresh if seat not in mind.allies]
    friends = [seat for seat in fresh if seat in mind.allies]
    if may_accuse and friends and facts.lore.is_one_team and hunch[0] < _ACCUSES_ITS_OWN:
        return max(friends, key=mind.repute.__getitem__), BAD
    # Where outs are revealed, a false charge is found out at once, so it ends as a trade.
    if strangers and (mind.seeks_exile or (may_accuse and hunch[0] < _ACCUSES)):
        return max(strangers, key=lambda seat: mind.enmity[seat] + hunch[seat] / 2), BAD
    return max(fresh, key=hunch.__getitem__), GOOD

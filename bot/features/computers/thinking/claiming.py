"""When a seat says what it is. One of the crowd tells the truth; an outsider is in `bluffing`."""

from bot.features.computers.thinking.beliefs import Mind, impostors
from bot.features.computers.thinking.bluffing import bluff
from bot.features.computers.thinking.lore import inspects
from bot.features.computers.thinking.voting import is_under_threat
from phases.commands import MakeClaim
from phases.resolve.claims import BAD
from phases.state import Finding

_SMALL_TABLE = 12
_ENOUGH_CLEARED = 3


def claim(mind: Mind) -> MakeClaim | None:
    """None if it had better keep quiet, or has nothing new to say."""
    knows = mind.knows
    if not (knows.seat in knows.public.voiced or knows.has_last_words):
        return None
    story = _the_truth(mind) if mind.of_the_crowd and not mind.seeks_exile else bluff(mind)
    if story is None:
        return None
    role, findings = story
    said = knows.facts.verdicts.get(knows.seat)
    news = [Finding(*one) for one in findings.items() if one not in (said or {}).items()]
    if said is not None and not news:
        return None
    # It keeps to the role that it has given, which in a secret set-up is in words of its own.
    role = role if said is None else knows.facts.stories[knows.seat].role
    return MakeClaim(knows.seat, role, news, own_words=knows.lore.is_secret)


def _the_truth(mind: Mind) -> tuple[str, dict[int, str]] | None:
    return (mind.knows.role, mind.findings) if _is_worth_telling(mind) else None


def _is_worth_telling(mind: Mind) -> bool:
    """To be known is to be the next one attacked, so it takes a reason."""
    knows, facts = mind.knows, mind.knows.facts
    is_plain = knows.role in knows.lore.plain
    if not knows.alive:
        return bool(mind.findings) or not (is_plain or knows.public.reveals_outs)
    if knows.seat in facts.stories or is_under_threat(mind):
        return True
    if mind.only_survives:
        return False
    claimants = facts.claimants(knows.role)
    strangers = [seat for seat in claimants if seat not in mind.allies]
    if strangers and not is_plain and len(claimants) >= facts.room_for(knows.role):
        return True
    if any(seat in facts.living for seat in impostors(knows, mind.allies)):
        return True
    if any(seat in facts.living for seat in claimants if seat in mind.allies):
        return False  # A team-mate speaks for both.
    useful = [verdict for seat, verdict in mind.findings.items() if seat in facts.living]
    if BAD in useful:
        return True
    if not (useful and inspects(knows.lore.book.roles[knows.role])):
        return False
    return len(facts.living) <= _SMALL_TABLE or len(useful) >= _ENOUGH_CLEARED

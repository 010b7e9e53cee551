"""What a seat was told in private, read as verdicts on other seats."""

from bot.features.computers.thinking.history import seats_in
from bot.features.computers.thinking.knowledge import Knowledge
from bot.features.computers.thinking.lore import moves_of
from phases import Aim, Inspects, Window
from phases.resolve.claims import BAD, GOOD, SAVED
from phases.state import Event


def findings_of(knows: Knowledge) -> tuple[dict[int, str], set[int]]:
    """Its verdicts, and the seats that a vaguer result has made doubtful."""
    findings: dict[int, str] = {}
    doubtful: set[int] = set()
    if not knows.told:
        return findings, doubtful
    aims = [one.aim for one in knows.lore.book.moves.values() if isinstance(one.aim, Inspects)]
    for event in knows.told:
        result = event.details.get("result")
        for seat in seats_in(event, "seat"):
            if any(result in aim.damning for aim in aims):
                findings[seat] = BAD
            elif any(result in aim.doubtful for aim in aims):
                doubtful.add(seat)
            elif camp := _camp_in(knows, result):
                findings[seat] = GOOD if camp == knows.lore.crowd else BAD
            else:
                findings |= dict.fromkeys(_met_the_fallen(knows, event, seat), BAD)
    if saved := _saved(knows):
        findings.setdefault(saved, SAVED)
    findings.pop(knows.seat, None)
    return findings, doubtful


def _camp_in(knows: Knowledge, result: object) -> str | None:
    book = knows.lore.book
    if not isinstance(result, str):
        return None
    if result in book.roles and result not in book.ruleset.camps:
        return book.roles[result].camp
    return result if result in book.ruleset.camps else None


def _met_the_fallen(knows: Knowledge, event: Event, named: int) -> list[int]:
    """A result that puts just one seat with another on the night of its out points at that one."""
    found, nights = seats_in(event, "found"), knows.facts.nights
    if len(found) != 1:
        return []
    pairs = (named, found[0]), (found[0], named)
    return [seat for seat, other in pairs if nights.get(other) == event.day and seat != other]


def _saved(knows: Knowledge) -> int | None:
    """The seat of which it was told late at night and that lived, if it has spent a rescue."""
    moves = moves_of(knows.lore.book.roles[knows.role])
    if not any(move.aim is Aim.HELPS and move.name in knows.spent for move in moves):
        return None
    for event in knows.told:
        if event.window is Window.LATE and list(event.details) == ["seat"]:
            for seat in seats_in(event, "seat"):
                if knows.facts.nights.get(seat) != event.day:
                    return seat
    return None

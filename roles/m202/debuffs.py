"""What a burn and a freeze do to a seat, and debuffs that count to two (M14, M17, M18)."""

from phases import Act, Attempt, DayOpens, Mark, Seat
from roles.m202.rules import Step

BURNT = Mark("burnt", clause="M17", debuff=True, silences=True)
FROZEN = Mark("frozen", clause="M18", debuff=True, until=DayOpens)
CHILLED = Mark("chilled", clause="M18", until=DayOpens)
"""Was frozen tonight, even if a tea shield has cleared that since."""


@BURNT.on(Attempt)
def go_through_the_motions(attempt: Attempt, seat: Seat) -> None:
    if attempt.move.is_skill:
        attempt.void("burnt")


@FROZEN.on(Attempt)
def stand_still(attempt: Attempt, seat: Seat) -> None:
    if Step.STAND_IN <= attempt.move.step < Step.LATE:
        attempt.void("frozen", spends=False)


def was_frozen(seat: Seat) -> bool:
    return seat in FROZEN or seat in CHILLED


def add_one(act: Act, seat: Seat, debuff: Mark) -> None:
    """The second is a blow, and the count starts again."""
    if act.mark(seat, debuff, debuff.value(seat) + 1) and debuff.value(seat) == 2:
        act.unmark(seat, debuff)
        act.strike(seat, debuff.name, clause="M14")

"""驯熊师: his bear growls as the day opens, if a neighbour shows as a wolf (W27)."""

from phases import DayOpens, Role, Seat
from roles.abilities.check import camp_shown
from roles.classic.rules import GOD, VILLAGE, WOLVES

bear = Role("bear", camp=VILLAGE, clause="W27", traits={GOD})


@bear.on(DayOpens)
def growl(day: DayOpens, seat: Seat) -> None:
    if any(camp_shown(day, other) == WOLVES for other in day.neighbours(seat)):
        day.announce("growls")

"""守墓人: learns at night what the day's exile showed as (W27)."""

from phases import LateOpens, Role, Seat
from roles.abilities.check import tell_of_the_exiled
from roles.classic.fear import is_feared
from roles.classic.rules import GOD, VILLAGE

gravekeeper = Role("gravekeeper", camp=VILLAGE, clause="W27", traits={GOD})


@gravekeeper.on(LateOpens)
def dig(late: LateOpens, seat: Seat) -> None:
    if not is_feared(late, seat):
        tell_of_the_exiled(late, seat)

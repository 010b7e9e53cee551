"""猎人: shoots as he goes out, unless the village's own skill put him out (M24)."""

from phases import Parting, Role, Seat
from roles.abilities.shot import give_shot
from roles.m202.debuffs import was_frozen
from roles.m202.rules import VILLAGE

hunter = Role("hunter", camp=VILLAGE, clause="M24")


def may_shoot(parting: Parting, seat: Seat) -> bool:
    return not (was_frozen(seat) or any(blow.source == VILLAGE for blow in parting.blows))


give_shot(hunter, fires=may_shoot, public=False)

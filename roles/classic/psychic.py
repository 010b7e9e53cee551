"""通灵师: learns a seat's role (W17)."""

from phases import ANOTHER, Act, Inspects, Role, Seat
from roles.abilities.check import make_check, role_shown
from roles.classic.evil_knight import Divined
from roles.classic.rules import GOD, VILLAGE, Step

psychic = Role("psychic", camp=VILLAGE, clause="W17", traits={GOD})


def see(act: Act, target: Seat) -> str:
    act.fire(Divined(target, by=act.actor))
    return role_shown(act, target)


make_check(psychic.move("check", ANOTHER, step=Step.CHECK, aim=Inspects()), see)

"""预言家: learns whether a seat shows as a wolf (W17)."""

from phases import ANOTHER, Act, Inspects, Role, Seat
from roles.abilities.check import camp_shown, make_check
from roles.classic.evil_knight import Divined
from roles.classic.rules import GOD, VILLAGE, Step

seer = Role("seer", camp=VILLAGE, clause="W17", traits={GOD})


def see(act: Act, target: Seat) -> str:
    act.fire(Divined(target, by=act.actor))
    return camp_shown(act, target)


make_check(seer.move("check", ANOTHER, step=Step.CHECK, aim=Inspects()), see)

"""狐狸: tests a seat together with its neighbours (M21)."""

from phases import ANYONE, Act, Inspects, Role, Seat
from roles.abilities.check import camp_shown, make_check
from roles.m202.rules import CHECKER, VILLAGE, Step

fox = Role("fox", camp=VILLAGE, clause="M21", traits={CHECKER})
SCENTS = Inspects(damning=("outsider",), doubtful=("mixed",))


def scent(act: Act, target: Seat) -> str:
    three = dict.fromkeys([target, *act.neighbours(target)])
    village = [camp_shown(act, seat) == VILLAGE for seat in three]
    return VILLAGE if all(village) else "mixed" if any(village) else "outsider"


make_check(fox.move("sniff", ANYONE, step=Step.CHECK, aim=SCENTS), scent, kind="sniffed")

"""狐狸: tests a seat together with its neighbours (M21)."""

from phases import ANYONE, Act, Inspects, Looked, Role, Seat
from roles.m202.rules import CHECKER, VILLAGE, Step

fox = Role("fox", camp=VILLAGE, clause="M21", traits={CHECKER})


@fox.move(
    "sniff", ANYONE, step=Step.CHECK, aim=Inspects(damning=("outsider",), doubtful=("mixed",))
)
def sniff(act: Act, target: Seat) -> None:
    three = dict.fromkeys([target, *act.neighbours(target)])
    village = [act.fire(Looked(seat)).camp == VILLAGE for seat in three]
    scent = VILLAGE if all(village) else "mixed" if any(village) else "outsider"
    act.tell(act.actor, "sniffed", seat=target, result=scent)


@sniff.when_void
def smell_nothing(act: Act, target: Seat) -> None:
    act.tell(act.actor, "sniffed", seat=target, result="nothing")

"""通灵师: learns a seat's role (M20)."""

from phases import ANYONE, Act, Inspects, Looked, Role, Seat
from roles.m202.rules import CHECKER, VILLAGE, Step

medium = Role("medium", camp=VILLAGE, clause="M20", traits={CHECKER})


@medium.move("check", ANYONE, step=Step.CHECK, aim=Inspects())
def check(act: Act, target: Seat) -> None:
    act.tell(act.actor, "checked", seat=target, result=act.fire(Looked(target)).role)


@check.when_void
def learn_nothing(act: Act, target: Seat) -> None:
    act.tell(act.actor, "checked", seat=target, result="nothing")

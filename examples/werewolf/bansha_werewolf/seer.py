"""预言家: learns one seat's camp each night."""

from bansha_werewolf.rules import VILLAGE, Step
from phases import ANOTHER, Act, Inspects, Looked, Role, Seat

seer = Role("seer", camp=VILLAGE)


@seer.move("check", ANOTHER, step=Step.SEER, aim=Inspects())
def check(act: Act, target: Seat) -> None:
    # Asked through a hook, so that a role added later can deceive him.
    act.tell(act.actor, "checked", seat=target, result=act.fire(Looked(target)).camp)

"""预言家: learns a seat's camp, and earns a second check by exiling an outsider (M22)."""

from phases import ANYONE, Act, Inspects, Looked, Mark, NightEnds, Role, Seat, Target, WentOut
from roles.m202.rules import CHECKER, VILLAGE, Step

seer = Role("seer", camp=VILLAGE, clause="M22", traits={CHECKER})
EXPOSED = Mark("exposed", clause="M22")
BONUS = Mark("bonus", clause="M22", until=NightEnds)
REWARDED = Mark("rewarded", clause="M22")
SECOND = Target(itself=True, only_if=lambda _, seat: seat in BONUS)


@seer.move("check", ANYONE, SECOND, step=Step.CHECK, aim=Inspects(damning=("outsider",)))
def check(act: Act, *targets: Seat) -> None:
    for target in targets:
        is_village = act.fire(Looked(target)).camp == VILLAGE
        act.tell(act.actor, "checked", seat=target, result=VILLAGE if is_village else "outsider")
        if not is_village:
            act.mark(target, EXPOSED)


@check.when_void
def learn_nothing(act: Act, *targets: Seat) -> None:
    for target in targets:
        act.tell(act.actor, "checked", seat=target, result="nothing")


@seer.on(WentOut)
def earn_the_bonus(out: WentOut, seat: Seat) -> None:
    his_doing = out.by("exile") and out.ballot_of(seat) is out.seat
    if his_doing and out.seat in EXPOSED and seat not in REWARDED:
        out.mark(seat, REWARDED)
        out.mark(seat, BONUS)
        out.tell(seat, "bonus")

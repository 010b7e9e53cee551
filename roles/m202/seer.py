"""预言家: learns a seat's camp, and earns a second check by exiling an outsider (M22)."""

from phases import ANYONE, Act, Inspects, Mark, NightEnds, Role, Seat, Target, WentOut
from roles.abilities.check import camp_shown, make_check
from roles.m202.rules import CHECKER, VILLAGE, Step

seer = Role("seer", camp=VILLAGE, clause="M22", traits={CHECKER})
EXPOSED = Mark("exposed", clause="M22")
BONUS = Mark("bonus", clause="M22", until=NightEnds)
REWARDED = Mark("rewarded", clause="M22")
SECOND = Target(itself=True, only_if=lambda _, seat: seat in BONUS)


def see(act: Act, target: Seat) -> str:
    if camp_shown(act, target) == VILLAGE:
        return VILLAGE
    act.mark(target, EXPOSED)
    return "outsider"


check = seer.move("check", ANYONE, SECOND, step=Step.CHECK, aim=Inspects(damning=("outsider",)))
make_check(check, see)


@seer.on(WentOut)
def earn_the_bonus(out: WentOut, seat: Seat) -> None:
    his_doing = out.by("exile") and out.ballot_of(seat) is out.seat
    if his_doing and out.seat in EXPOSED and seat not in REWARDED:
        out.mark(seat, REWARDED)
        out.mark(seat, BONUS)
        out.tell(seat, "bonus")

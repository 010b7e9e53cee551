"""医生: stops the attack on a seat, or leaves an empty needle in it (M33)."""

from phases import ANYONE, Act, Aim, Mark, NightEnds, Role, Seat, Struck
from roles.m202.debuffs import add_one
from roles.m202.leader import ATTACK, attacked
from roles.m202.rules import CONVERTIBLE, VILLAGE, Step

doctor = Role("doctor", camp=VILLAGE, clause="M33", traits={CONVERTIBLE})
PROTECTED = Mark("protected", clause="M33", until=NightEnds)
EMPTY_NEEDLE = Mark("empty-needle", clause="M33", debuff=True)


@doctor.move("protect", ANYONE, step=Step.DOCTOR, aim=Aim.HELPS)
def protect(act: Act, target: Seat) -> None:
    if attacked(act) is target:
        act.mark(target, PROTECTED)
    else:
        add_one(act, target, EMPTY_NEEDLE)


@PROTECTED.on(Struck)
def stop_the_attack(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind == ATTACK:
        struck.fail("protected")

"""地雷: takes along whoever sets it off (T9, T10, T21, T23, T26)."""

from phases import ANOTHER, Act, Aim, Exiled, Role, Seat, Timing
from roles.three_body.meetings import BULLET, Reached, Touched, Visited
from roles.three_body.rules import KILLERS

mine = Role("mine", camp=KILLERS, clause="T10")


@mine.move("detonate", ANOTHER, timing=Timing.INSTANT, aim=Aim.HARMS)
def detonate(act: Act, target: Seat) -> None:
    act.announce("detonated", seat=act.actor, target=target)
    act.strike(act.actor, "detonation")
    if target.role == "butterfly":
        act.strike(target, "blast")


@mine.on(Exiled, clause="T9")
def take_first_and_last_voter(exile: Exiled, seat: Seat) -> None:
    for voter in dict.fromkeys(exile.voters[:1] + exile.voters[-1:]):
        exile.strike(voter, "blast", by=seat)


@mine.on(Touched)
def go_off(touch: Touched, seat: Seat) -> None:
    touch.answered = True
    touch.strike(seat, "set-off", clause=touch.clause)
    touch.strike(touch.by, "blast", by=seat, clause=touch.clause)


@mine.on(Reached, clause="T26")
def shrug_off_all_but_a_bullet(reached: Reached, seat: Seat) -> None:
    if reached.weapon == BULLET:
        reached.harmless = True
        reached.strike(seat, "set-off")
        reached.strike(reached.attacker, "blast", by=seat)
    else:
        reached.spare("knife-on-mine")


@mine.on(Visited, clause="T31")
def be_defused(visit: Visited, seat: Seat) -> None:
    visit.strike(seat, "defused")

"""猎魔人: a hunt strikes a wolf, and costs him dearly on anyone else (M32)."""

from phases import ANYONE, Act, Aim, Role, Seat, Struck
from roles.m202.alchemist import Restored
from roles.m202.rules import CONVERTIBLE, SPIRIT, VILLAGE, WOLVES, Step

demon_hunter = Role("demon-hunter", camp=VILLAGE, clause="M32", traits={CONVERTIBLE})
COST = {SPIRIT: 2, VILLAGE: 3}


@demon_hunter.move("hunt", ANYONE, step=Step.DEMON_HUNTER, uses=3, aim=Aim.HARMS)
def hunt(act: Act, target: Seat) -> None:
    if target.camp == WOLVES:
        act.strike(target, "hunt")
        return
    already_paid = act.option("hunt_cost") == "total"
    act.spend(act.actor, "hunt", COST[target.camp] - already_paid)
    if (left := act.uses_left(act.actor, hunt) or 0) < 0:
        act.spend(act.actor, "hunt", left)
        act.strike(act.actor, "overdrawn")


@demon_hunter.on(Struck)
def shrug_off_poison(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind == "poison":
        struck.fail()


@demon_hunter.on(Restored, clause="M27", always=True)
def one_more_charge(restored: Restored, seat: Seat) -> None:
    restored.refill("hunt")

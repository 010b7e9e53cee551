"""猎魔人: from night 2, his hunt strikes a wolf, or else himself; poison fails on him (W29)."""

from phases import ANOTHER, Act, Aim, Role, Seat, Struck
from roles.classic.rules import GOD, VILLAGE, Step, is_wolf
from roles.classic.witch import POISON

demon_hunter = Role("demon-hunter", camp=VILLAGE, clause="W29", traits={GOD})


@demon_hunter.move(
    "hunt", ANOTHER, step=Step.DEMON_HUNTER, when=lambda scene, _: scene.tonight > 1, aim=Aim.HARMS
)
def hunt(act: Act, target: Seat) -> None:
    if is_wolf(target):
        act.strike(target, "hunt")
    else:
        act.strike(act.actor, "missed-hunt")


@demon_hunter.on(Struck)
def shrug_off_poison(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind == POISON:
        struck.fail()

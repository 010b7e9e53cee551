"""太极宗师: clears a seat's debuffs, and keeps them off for good (M28)."""

from phases import ANYONE, Act, Afflicted, Aim, Mark, Role, Seat, Shifted
from roles.m202.alchemist import Restored
from roles.m202.rules import CONVERTIBLE, VILLAGE, Step

taichi = Role("taichi", camp=VILLAGE, clause="M28", traits={CONVERTIBLE})
CLEANSED = Mark("cleansed", clause="M14")


@taichi.move("cleanse", ANYONE, step=Step.TAICHI, uses=2, aim=Aim.HELPS)
def cleanse(act: Act, target: Seat) -> None:
    act.clear_debuffs(target)
    act.mark(target, CLEANSED)
    act.fire(Shifted())


@CLEANSED.on(Afflicted)
def stay_clean(afflicted: Afflicted, seat: Seat) -> None:
    afflicted.fail("cleansed")


@taichi.on(Restored, clause="M27", always=True)
def one_more_cleanse(restored: Restored, seat: Seat) -> None:
    restored.refill("cleanse")

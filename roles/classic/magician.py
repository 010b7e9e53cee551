"""魔术师: swaps two seats for the night, and names each seat once in the game (W21)."""

from phases import Act, Aim, Mark, Role, Scene, Seat, Target
from roles.classic.fear import is_feared
from roles.classic.rules import GOD, VILLAGE, Step

magician = Role("magician", camp=VILLAGE, clause="W21", traits={GOD})
SWAPPED = Mark("swapped", clause="W21")


def never_named(scene: Scene, seat: Seat) -> list[Seat]:
    return [other for other in scene.seats if other.seems_alive and other not in SWAPPED]


FRESH = Target(itself=True, among=never_named)


@magician.move("swap", FRESH, FRESH, step=Step.MAGICIAN, aim=Aim.HELPS)
def swap(act: Act, one: Seat, other: Seat) -> None:
    act.swap(one, other, all_night=True)
    use_up(act)


@swap.when_void
def use_up(act: Act, *targets: Seat) -> None:
    """But for the seal (W31), of which he knows, a void swap looks to him like any other."""
    for seat in () if is_feared(act, act.actor) else act.named:
        act.mark(seat, SWAPPED)

"""榜样: the seat that a wild child or a half-blood names at the first dusk (W34)."""

from phases import ANOTHER, DUSK, Act, Aim, Mark, Scene, Seat, Trait
from roles.classic.rules import Step, on_night_one

ADMIRER = Trait("admirer", clause="W34")
ADMIRES = Mark("admires", clause="W34")
"""Its value is the idol's seat."""


@ADMIRER.move("admire", ANOTHER, window=DUSK, step=Step.BONDS, when=on_night_one, aim=Aim.HELPS)
def admire(act: Act, idol: Seat) -> None:
    act.mark(act.actor, ADMIRES, idol.number)
    act.tell(act.actor, "admires", seat=idol)


def idol_of(scene: Scene, seat: Seat) -> Seat | None:
    return scene.game.seat(ADMIRES.value(seat)) if seat in ADMIRES else None

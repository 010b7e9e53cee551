"""摄梦人: his dream keeps a seat from all harm, and kills it on a second night running (W20)."""

from phases import ANOTHER, Act, Aim, Followed, Mark, Role, Scene, Seat, Struck
from roles.classic.rules import GOD, VILLAGE, Step, in_the_night

dreamer = Role("dreamer", camp=VILLAGE, clause="W20", traits={GOD})
DREAMT = Mark("dreamt", clause="W20")
"""Its value is the last night on which the dream acted on the seat."""


def is_dreaming(scene: Scene, seat: Seat) -> bool:
    return DREAMT.value(seat) == scene.game.day


@dreamer.move("dream", ANOTHER, step=Step.DREAMER, aim=Aim.HELPS)
def dream(act: Act, target: Seat) -> None:
    if target in DREAMT and DREAMT.value(target) == act.game.day - 1:
        act.strike(target, "second-dream")
    act.mark(target, DREAMT, act.game.day)


@DREAMT.on(Struck)
def sleep_through_it(struck: Struck, seat: Seat) -> None:
    if is_dreaming(struck, seat) and in_the_night(struck):
        struck.fail("dreaming")


@dreamer.on(Followed)
def never_wake(followed: Followed, seat: Seat) -> None:
    if followed.by_night:
        followed.take([other for other in followed.living if is_dreaming(followed, other)])

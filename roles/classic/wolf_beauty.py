"""狼美人: the seat that she has charmed goes out with her (W7, W25, W28)."""

from phases import Act, Followed, Mark, NightBegins, Role, Seat, Target
from roles.classic.knight import DUEL
from roles.classic.pack import NO_PREY, PACK
from roles.classic.rules import WOLVES, Step

wolf_beauty = Role("wolf-beauty", camp=WOLVES, clause="W28", traits={NO_PREY}, team=PACK)
CHARMED = Mark("charmed", clause="W28", until=NightBegins)


@wolf_beauty.move("charm", Target(repeat=False), step=Step.WOLF_BEAUTY)
def charm(act: Act, target: Seat) -> None:
    act.mark(target, CHARMED)


@wolf_beauty.on(Followed)
def take_the_charmed(followed: Followed, seat: Seat) -> None:
    if not (followed.by(DUEL) or followed.by("red-card")):
        followed.take(followed.holding(CHARMED))

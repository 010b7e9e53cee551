"""梦魇: one of the pack, whose fear takes a seat's moves for the night (W22)."""

from phases import Act, Role, Seat, Target
from roles.classic.exploding import explode, explosion
from roles.classic.fear import frighten
from roles.classic.pack import PACK
from roles.classic.rules import WOLVES, Step

nightmare = Role("nightmare", camp=WOLVES, clause="W22", team=PACK)
explosion(nightmare, "explode")(explode)


@nightmare.move("fear", Target(repeat=False), step=Step.NIGHTMARE)
def fear(act: Act, target: Seat) -> None:
    frighten(act, target)
    act.tell(target, "feared")

"""野孩子: a villager who becomes a wolf of the pack when his idol is out (W34)."""

from phases import Role, Seat, WentOut
from roles.classic.exploding import explode, explosion
from roles.classic.idols import ADMIRER, idol_of
from roles.classic.pack import PACK
from roles.classic.rules import VILLAGE, WOLVES, is_wolf

wild_child = Role("wild-child", camp=VILLAGE, clause="W34", traits={ADMIRER})
explosion(wild_child, "explode", when=lambda _, seat: is_wolf(seat))(explode)


@wild_child.on(WentOut)
def turn(out: WentOut, seat: Seat) -> None:
    if out.seat is idol_of(out, seat) and seat not in PACK:
        out.tell(out.holding(PACK), "pack-grows", seat=seat)
        out.change_sides(seat, WOLVES, [PACK])
        out.tell(seat, "converted")

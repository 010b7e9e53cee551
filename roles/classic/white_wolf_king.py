"""白狼王: takes a seat with him when he explodes (W15)."""

from phases import Act, Role, Seat, Target
from roles.classic.exploding import explode, explosion
from roles.classic.pack import PACK
from roles.classic.rules import WOLVES

BLAST = "blast"
white_wolf_king = Role("white-wolf-king", camp=WOLVES, clause="W15", team=PACK)


@explosion(white_wolf_king, "explode", Target(optional=True))
def explode_at(act: Act, target: Seat | None = None) -> None:
    explode(act)
    if target:
        act.announce("blasted", seat=act.actor, target=target)
        act.strike(target, BLAST)

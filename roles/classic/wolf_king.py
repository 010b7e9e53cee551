"""狼王: one of the pack, with the hunter's shot (W23)."""

from phases import Role
from roles.abilities.shot import give_shot
from roles.classic.exploding import explode, explosion
from roles.classic.hunter import may_shoot
from roles.classic.pack import PACK
from roles.classic.rules import WOLVES

wolf_king = Role("wolf-king", camp=WOLVES, clause="W23", team=PACK)
give_shot(wolf_king, fires=may_shoot)
explosion(wolf_king, "explode")(explode)

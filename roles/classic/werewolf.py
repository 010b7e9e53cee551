"""狼人: one of the pack, who may explode (W15, W16)."""

from phases import Role
from roles.classic.exploding import explode, explosion
from roles.classic.pack import PACK
from roles.classic.rules import WOLVES

werewolf = Role("werewolf", camp=WOLVES, clause="W16", team=PACK, unique=False)
explosion(werewolf, "explode")(explode)

"""混血儿: a villager who wins exactly when his idol does (W9, W34)."""

from phases import Role
from roles.classic.idols import ADMIRER
from roles.classic.rules import VILLAGE

half_blood = Role("half-blood", camp=VILLAGE, clause="W34", traits={ADMIRER})

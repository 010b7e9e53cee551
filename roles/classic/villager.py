"""平民: a voice and a ballot."""

from phases import Role
from roles.classic.rules import VILLAGE

villager = Role("villager", camp=VILLAGE, clause="W1", unique=False)

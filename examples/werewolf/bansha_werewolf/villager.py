"""平民: a voice and a ballot."""

from bansha_werewolf.rules import VILLAGE
from phases import Role

villager = Role("villager", camp=VILLAGE, unique=False)

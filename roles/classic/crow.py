"""乌鸦: one more vote against a seat on the next day (W26)."""

from phases import Role, Target
from roles.abilities.slander import Slander
from roles.classic.rules import GOD, VILLAGE, Step

crow = Role("crow", camp=VILLAGE, clause="W26", traits={GOD})
SLANDERED = Slander(clause="W26")
crow.move("slander", Target(repeat=False), step=Step.TOMORROW)(SLANDERED.put_on)

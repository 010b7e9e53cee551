"""乌鸦: one more vote against a seat on the next day (M31)."""

from phases import ANYONE, Role
from roles.abilities.slander import Slander
from roles.m202.rules import CONVERTIBLE, VILLAGE, Step

crow = Role("crow", camp=VILLAGE, clause="M31", traits={CONVERTIBLE})
SLANDERED = Slander(clause="M31")
crow.move("slander", ANYONE, step=Step.CROW)(SLANDERED.put_on)

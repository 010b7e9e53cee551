"""通灵师: learns a seat's role (M20)."""

from phases import ANYONE, Inspects, Role
from roles.abilities.check import make_check, role_shown
from roles.m202.rules import CHECKER, VILLAGE, Step

medium = Role("medium", camp=VILLAGE, clause="M20", traits={CHECKER})
make_check(medium.move("check", ANYONE, step=Step.CHECK, aim=Inspects()), role_shown)

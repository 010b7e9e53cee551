"""石像鬼: a wolf who knows no other, and learns a seat's role each night (W2, W17)."""

from phases import ANOTHER, Inspects, Role
from roles.abilities.check import make_check, role_shown
from roles.classic.pack import LONE_WOLF
from roles.classic.rules import WOLVES, Step

gargoyle = Role("gargoyle", camp=WOLVES, clause="W17", traits={LONE_WOLF})
make_check(gargoyle.move("check", ANOTHER, step=Step.CHECK, aim=Inspects()), role_shown)

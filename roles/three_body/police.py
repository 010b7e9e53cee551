"""警察: one check between them each night (T12, T22)."""

from phases import ANOTHER, Inspects, Role, Team
from roles.abilities.check import make_check, role_shown
from roles.three_body.rules import TOWN, Step

FORCE = Team("police", clause="T22")
police = Role("police", camp=TOWN, clause="T22", team=FORCE, unique=False)
check = FORCE.move("check", ANOTHER, step=Step.POLICE, compulsory=True, aim=Inspects())
make_check(check, role_shown)

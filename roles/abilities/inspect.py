"""`inspect X`: the camp that X shows or, with `tells: role`, its role."""

from phases import Inspects
from roles.abilities.check import camp_shown, make_check, role_shown
from roles.abilities.declaring import Grant, Step


def declare(grant: Grant) -> None:
    move = grant.night_move(None, Step.LEARN, grant.target, aim=Inspects())
    make_check(move, role_shown if grant.ability.tells == "role" else camp_shown)

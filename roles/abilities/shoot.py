"""`shoot X`: a standing order that fires however its owner went out, but as a follower."""

from phases import Parting, Role, Seat
from roles.abilities.declaring import CLAUSE, Grant
from roles.abilities.shot import give_shot


def declare(grant: Grant) -> None:
    role, name = grant.holder, grant.ability.move_name
    assert isinstance(role, Role)
    give_shot(role, fires=fell_by_a_blow, name=name, target=grant.target, clause=CLAUSE)


def fell_by_a_blow(parting: Parting, seat: Seat) -> bool:
    return any(blow.kind != "followed" for blow in parting.blows)

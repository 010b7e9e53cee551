"""猎人: shoots as he goes out, if it was by the attack, exile, a shot or a blast (W23)."""

from phases import Parting, Role, Seat
from roles.abilities.shot import SHOT, give_shot
from roles.classic.fear import went_out_feared
from roles.classic.pack import ATTACK
from roles.classic.rules import GOD, VILLAGE
from roles.classic.white_wolf_king import BLAST

hunter = Role("hunter", camp=VILLAGE, clause="W23", traits={GOD})


def may_shoot(parting: Parting, seat: Seat) -> bool:
    kinds = {blow.kind for blow in parting.blows}
    return kinds <= {ATTACK, "exile", SHOT, BLAST} and not went_out_feared(seat)


give_shot(hunter, fires=may_shoot)

"""猎人: shoots as he goes out, unless he was poisoned."""

from bansha_werewolf.rules import VILLAGE
from bansha_werewolf.witch import POISON
from phases import ANOTHER, Aim, Parting, Role, Seat, Timing

hunter = Role("hunter", camp=VILLAGE)
hunter.move("shoot", ANOTHER, timing=Timing.STANDING, aim=Aim.HARMS)


@hunter.on(Parting)
def shoot(parting: Parting, seat: Seat) -> None:
    target = parting.target_of(seat, "shoot")
    if target and all(blow.kind != POISON for blow in parting.blows):
        parting.announce("shot", seat=seat, target=target)
        parting.strike(target, "shot", by=seat)

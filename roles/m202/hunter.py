"""猎人: shoots as he goes out, unless the village's own skill put him out (M24)."""

from phases import ANOTHER, Aim, Parting, Role, Seat, Timing
from roles.m202.debuffs import was_frozen
from roles.m202.rules import VILLAGE

hunter = Role("hunter", camp=VILLAGE, clause="M24")
hunter.move("shoot", ANOTHER, timing=Timing.STANDING, aim=Aim.HARMS)


@hunter.on(Parting)
def shoot(parting: Parting, seat: Seat) -> None:
    target = parting.target_of(seat, "shoot")
    if target is None:
        return
    if was_frozen(seat) or any(blow.source == VILLAGE for blow in parting.blows):
        parting.note("no-shot", seat=seat)
    else:
        parting.strike(target, "shot", by=seat)

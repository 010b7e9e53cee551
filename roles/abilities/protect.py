"""`protect X`: every night kill fails on X."""

from phases import Act, Aim, Mark, NightEnds, Seat, Struck
from roles.abilities.declaring import CLAUSE, Grant, Step
from roles.abilities.kill import is_night_kill

PROTECTED = Mark("ability:protected", clause=CLAUSE, until=NightEnds)


def declare(grant: Grant) -> None:
    grant.holder.brings(PROTECTED)
    grant.night_move(protect, Step.PROTECT, grant.target, aim=Aim.HELPS)


def protect(act: Act, target: Seat) -> None:
    act.mark(target, PROTECTED)


@PROTECTED.on(Struck)
def stop_a_kill(struck: Struck, seat: Seat) -> None:
    if is_night_kill(struck, struck.blow):
        struck.fail("ability-protected")

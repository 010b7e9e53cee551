"""`jail X`: a block and a protection together."""

from phases import Act, Aim, Seat
from roles.abilities.block import BLOCKED, block
from roles.abilities.declaring import Grant, Step
from roles.abilities.protect import PROTECTED, protect


def declare(grant: Grant) -> None:
    grant.holder.brings(BLOCKED, PROTECTED)
    grant.night_move(jail, Step.JAIL, grant.target, aim=Aim.HINDERS)


def jail(act: Act, target: Seat) -> None:
    block(act, target, Step.JAIL)
    protect(act, target)

"""`swap X Y`: later moves that name one act on the other."""

from phases import Act, Aim, Seat
from roles.abilities.declaring import Grant, Step


def declare(grant: Grant) -> None:
    grant.night_move(swap, Step.SWAP, grant.target, grant.target, aim=Aim.HINDERS)


def swap(act: Act, one: Seat, other: Seat) -> None:
    act.swap(one, other)

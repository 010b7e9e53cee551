"""`redirect X Y`: the first target of each of X's later moves becomes Y."""

from dataclasses import replace

from phases import Act, Aim, Seat
from roles.abilities.declaring import Grant, Step


def declare(grant: Grant) -> None:
    anyone = replace(grant.target, itself=True)
    grant.night_move(redirect, Step.REDIRECT, grant.target, anyone, aim=Aim.HINDERS)


def redirect(act: Act, seat: Seat, to: Seat) -> None:
    act.redirect(seat, to)

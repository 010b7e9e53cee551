"""`confirm`: once in the game, by day, the bot announces the owner's true camp."""

from phases import Act, Aim, Timing
from roles.abilities.declaring import Grant


def declare(grant: Grant) -> None:
    grant.day_move(confirm, timing=Timing.INSTANT, uses=1, aim=Aim.HELPS)


def confirm(act: Act) -> None:
    act.announce("confirmed", seat=act.actor, result=act.actor.camp)

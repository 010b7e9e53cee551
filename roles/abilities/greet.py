"""`greet X`: X learns the owner's true camp."""

from phases import Act, Aim, Seat
from roles.abilities.declaring import Grant, Step


def declare(grant: Grant) -> None:
    grant.night_move(greet, Step.LEARN, grant.target, aim=Aim.HELPS)


def greet(act: Act, target: Seat) -> None:
    act.tell(target, "greeted", seat=act.actor, result=act.actor.camp)

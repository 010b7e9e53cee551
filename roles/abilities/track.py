"""`track X`: those whom X visited."""

from phases import Act, Aim, Seat
from roles.abilities.declaring import Grant, Step, owners


def declare(grant: Grant) -> None:
    grant.night_move(track, Step.LEARN, grant.target, aim=Aim.HINDERS).when_void(learn_nothing)


def track(act: Act, target: Seat) -> None:
    act.after_the_steps(lambda: _tell(act, act.visited_by(target) or "nobody"))


def learn_nothing(act: Act, target: Seat) -> None:
    act.after_the_steps(lambda: _tell(act, "nothing"))


def _tell(act: Act, found: list[Seat] | str) -> None:
    act.tell(owners(act), "tracked", seat=act.named[0], found=found)

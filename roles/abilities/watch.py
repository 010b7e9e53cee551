"""`watch X`: those who visited X, but for the watcher."""

from phases import Act, Aim, Seat
from roles.abilities.declaring import Grant, Step, owners


def declare(grant: Grant) -> None:
    grant.night_move(watch, Step.LEARN, grant.target, aim=Aim.HELPS).when_void(learn_nothing)


def watch(act: Act, target: Seat) -> None:
    def report() -> None:
        _tell(act, [seat for seat in act.visitors_of(target) if seat is not act.actor] or "nobody")

    act.after_the_steps(report)


def learn_nothing(act: Act, target: Seat) -> None:
    act.after_the_steps(lambda: _tell(act, "nothing"))


def _tell(act: Act, found: list[Seat] | str) -> None:
    act.tell(owners(act), "watched", seat=act.named[0], found=found)

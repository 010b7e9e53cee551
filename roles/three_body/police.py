"""警察: one check between them each night (T12, T22)."""

from phases import ANOTHER, Act, Inspects, Looked, Role, Seat, Team
from roles.three_body.rules import TOWN, Step

FORCE = Team("police", clause="T22")
police = Role("police", camp=TOWN, clause="T22", team=FORCE, unique=False)


def colleagues(act: Act) -> list[Seat]:
    return [seat for seat in act.living if seat in FORCE]


@FORCE.move("check", ANOTHER, step=Step.POLICE, compulsory=True, aim=Inspects())
def check(act: Act, target: Seat) -> None:
    act.tell(colleagues(act), "checked", seat=target, result=act.fire(Looked(target)).role)


@check.when_void
def learn_nothing(act: Act, target: Seat) -> None:
    act.tell(colleagues(act), "checked", seat=target, result="nothing")

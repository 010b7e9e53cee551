"""`shield X`: the first kill that would strike X strikes the shield's owner instead."""

from functools import cache

from phases import Act, Aim, Mark, NightEnds, Rule, Seat, Struck
from roles.abilities.declaring import CLAUSE, Grant, Step
from roles.abilities.kill import is_night_kill

# Rules answer in the order of their names, and a shield is for what nothing of the base's stops.
shields = Rule("~1-shields", clause=CLAUSE)
STEPPING_IN = Mark("ability:stepping-in", clause=CLAUSE)


@cache
def shielded_by(owner: int) -> Mark:
    """Its value is how many of that seat's shields are on the one that carries it."""
    return Mark(f"ability:shielded-by-{owner}", clause=CLAUSE, until=NightEnds)


def declare(grant: Grant) -> None:
    seats = range(1, grant.base.ruleset.sizes[-1] + 1)
    grant.holder.brings(shields, STEPPING_IN, *map(shielded_by, seats))
    grant.night_move(shield, Step.PROTECT, grant.target, aim=Aim.HELPS)


def shield(act: Act, target: Seat) -> None:
    mark = shielded_by(act.actor.number)
    act.mark(target, mark, mark.value(target) + 1)


@shields.on(Struck)
def step_in(struck: Struck) -> None:
    seat, blow = struck.seat, struck.blow
    if struck.failed_by or seat in STEPPING_IN or not is_night_kill(struck, blow):
        return
    owner = next((one for one in struck.living if shielded_by(one.number).value(seat)), None)
    if owner is None:
        return
    mark = shielded_by(owner.number)
    struck.mark(seat, mark, mark.value(seat) - 1)
    struck.fail("ability-shielded")
    struck.mark(owner, STEPPING_IN)
    struck.strike(owner, blow.kind, source=blow.source, step=blow.step)
    struck.unmark(owner, STEPPING_IN)

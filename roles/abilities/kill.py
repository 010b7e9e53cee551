"""`kill X`: a blow by night or, with `at: day`, a public shot that nothing stops."""

from phases import Act, Aim, Scene, Seat, Timing
from phases.state import Blow
from roles.abilities.declaring import Grant, Step

KILL, DAY_KILL = "night-kill", "day-kill"


def declare(grant: Grant) -> None:
    if grant.ability.by_day:
        uses = grant.ability.uses
        grant.holder.proved_by("shot")
        grant.day_move(gun_down, grant.target, timing=Timing.INSTANT, uses=uses, aim=Aim.HARMS)
    else:
        grant.night_move(kill, Step.KILL, grant.target, aim=Aim.HARMS)


def kill(act: Act, target: Seat) -> None:
    act.strike(target, KILL)


def gun_down(act: Act, target: Seat) -> None:
    act.announce("shot", seat=act.actor, target=target)
    act.strike(target, DAY_KILL, sure=True)


def is_night_kill(scene: Scene, blow: Blow) -> bool:
    """An ability's, or the base's own attack: what protection, a shield and immunity stop (S9)."""
    return blow.kind == KILL or blow.kind in scene.book.ruleset.attacks

"""自爆: a wolf shows himself and goes out, and the day ends with no vote (W15)."""

from functools import partial

from phases import Act, Aim, Role, Timing, Window

explosion = partial(
    Role.move, timing=Timing.INSTANT, window=Window.DAY, aim=Aim.HARMS, clause="W15"
)


def explode(act: Act) -> None:
    act.announce("exploded", seat=act.actor)
    act.strike(act.actor, "explosion", sure=True)
    act.end_day()

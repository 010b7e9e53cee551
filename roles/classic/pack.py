"""狼队: the wolves who know each other and attack together, and those who join them (W2, W16)."""

from phases import (
    Act,
    Aim,
    Attempt,
    Briefing,
    Mark,
    NightBegins,
    NightEnds,
    Rule,
    Scene,
    Seat,
    Target,
    Team,
    Trait,
)
from roles.classic.fear import is_feared
from roles.classic.rules import Step, is_wolf

ATTACK = "attack"
PACK = Team("pack", clause="W16", has_lead=False).proved_by("exploded")
NO_PREY = Trait("no-prey", clause="W16")
LONE_WOLF = Trait("lone-wolf", clause="W2")
NAMED = Mark("named-by-pack", clause="W16", until=NightEnds)
"""On the seat of which the witch is told, and which her antidote must name."""
ATTACKED = Mark("attacked", clause="W16", until=NightEnds)
"""On the seat that the attack came to, which a swap makes another than the one named."""
lone_wolves = Rule("lone-wolves", clause="W2")


def off_limits(scene: Scene) -> list[Seat]:
    return [seat for seat in scene.seats if seat in PACK and scene.has_trait(seat, NO_PREY)]


def prey(scene: Scene, wolf: Seat) -> list[Seat]:
    spared = off_limits(scene)
    return [seat for seat in scene.seats if seat not in spared]


@PACK.move("kill", Target(itself=True, among=prey), step=Step.PACK, aim=Aim.HARMS)
def kill(act: Act, target: Seat) -> None:
    act.mark(act.as_named_later(target), NAMED)
    act.mark(target, ATTACKED, act.actor.number)
    act.strike(target, ATTACK)


@PACK.on(Attempt, clause="W22")
def lose_heart(attempt: Attempt, seat: Seat) -> None:
    if attempt.move is kill and any(is_feared(attempt, wolf) for wolf in attempt.holding(PACK)):
        attempt.void("pack-feared")


@PACK.on(Briefing)
def know_whom_to_spare(briefing: Briefing, seat: Seat) -> None:
    if spared := [wolf for wolf in off_limits(briefing) if wolf.seems_alive]:
        briefing.add("no-prey", wolves=spared)


@lone_wolves.on(NightBegins)
def take_over(night: NightBegins) -> None:
    if not night.holding(PACK):
        for wolf in filter(is_wolf, night.holding(LONE_WOLF)):
            night.join(wolf, PACK)
            night.tell(wolf, "joined-pack")

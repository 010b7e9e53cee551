"""潜行者: once, strikes the seat that he voted for and failed to exile (M29)."""

from phases import Act, Aim, Role, Scene, Seat
from roles.m202.rules import CONVERTIBLE, VILLAGE, Step

stalker = Role("stalker", camp=VILLAGE, clause="M29", traits={CONVERTIBLE})


def prey(scene: Scene, seat: Seat) -> Seat | None:
    target = scene.ballot_of(seat)
    # The day before night 1 is the election, which has no exile ballots.
    return target if target and target.alive and scene.game.day > 1 else None


@stalker.move(
    "stalk",
    step=Step.STALKER,
    uses=1,
    ready=lambda scene, seat: bool(prey(scene, seat)),
    aim=Aim.HARMS,
)
def stalk(act: Act) -> None:
    if target := prey(act, act.actor):
        act.strike(target, "stalk")

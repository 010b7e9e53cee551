"""女巫: told of the attack, with one antidote and one poison, and one a night at most (W19)."""

from functools import partial

from phases import ANYONE, Act, Aim, LateOpens, Personal, Role, Scene, Seat, Target, Window
from roles.classic.fear import is_feared
from roles.classic.pack import ATTACK, NAMED
from roles.classic.rules import GOD, VILLAGE, Step

POISON = "poison"
witch = Role("witch", camp=VILLAGE, clause="W19", traits={GOD})
potion = partial(
    witch.move,
    window=Window.LATE,
    step=Step.WITCH,
    skill="potion",
    uses=1,
    ready=lambda scene, seat: not is_feared(scene, seat),
)


class Saved(Personal):
    """The seat has been given the antidote."""


@witch.on(LateOpens)
def hear_of_the_attack(late: LateOpens, seat: Seat) -> None:
    if late.uses_left(seat, save) and not is_feared(late, seat):
        for target in late.holding(NAMED):
            late.tell(seat, "attacked", seat=target)


def savable(scene: Scene, seat: Seat) -> list[Seat]:
    rule = scene.option("self_save")
    herself_too = rule == "always" or (rule == "first-night" and scene.tonight == 1)
    return [target for target in scene.holding(NAMED) if target is not seat or herself_too]


@potion("save", Target(itself=True, among=savable), aim=Aim.HELPS)
def save(act: Act, target: Seat) -> None:
    # A set-up's shield may have drawn the attack onto another seat.
    act.lift(blow for blow in act.game.blows if blow.kind == ATTACK)
    act.fire(Saved(target))


@potion("poison", ANYONE, aim=Aim.HARMS)
def poison(act: Act, target: Seat) -> None:
    act.strike(target, POISON)

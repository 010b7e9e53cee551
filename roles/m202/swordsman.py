"""剑士: a slash or a proclamation each night, and a stand-in who falls for him once (M37)."""

from phases import ANOTHER, ANYONE, Act, Aim, Falling, Mark, Role, Scene, Seat, Text
from roles.m202.debuffs import add_one
from roles.m202.rules import VILLAGE, Step

swordsman = Role("swordsman", camp=VILLAGE, clause="M37")
BLEEDING = Mark("bleeding", clause="M14", debuff=True)
STAND_IN = Mark("stand-in", clause="M37", single=True)
SPARED = Mark("spared", clause="M37")


@swordsman.move("slash", ANYONE, step=Step.SWORDSMAN, skill="sword", aim=Aim.HARMS)
def slash(act: Act, target: Seat) -> None:
    add_one(act, target, BLEEDING)


@swordsman.move("proclaim", Text(limit=50), step=Step.SWORDSMAN, skill="sword")
def proclaim(act: Act, text: str) -> None:
    act.announce_at_daybreak("proclaimed", text=text)


def seems_unspared(scene: Scene, seat: Seat) -> bool:
    """Only in a sorcerer's game is he spared before dawn, so he must not learn of it sooner."""
    return seat not in SPARED or any(one.kind == "spared" for one in scene.game.held_events)


@swordsman.move("stand-in", ANOTHER, step=Step.STAND_IN, when=seems_unspared)
def choose(act: Act, target: Seat) -> None:
    act.mark(target, STAND_IN)


@swordsman.on(Falling)
def let_the_stand_in_fall(falling: Falling, seat: Seat) -> None:
    for other in falling.holding(STAND_IN):
        if other not in falling.dying:
            step = min(blow.step for blow in falling.blows_on(seat))
            falling.lift(falling.blows_on(seat))
            falling.unmark(other, STAND_IN)
            falling.mark(seat, SPARED)
            falling.tell_at_dawn(seat, "spared")
            falling.strike(other, "stand-in", by=seat, source=VILLAGE, step=step)

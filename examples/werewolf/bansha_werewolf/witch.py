"""女巫: one antidote and one poison, and never both in a night."""

from bansha_werewolf.rules import VILLAGE, Step
from bansha_werewolf.werewolf import BITE, BITTEN
from phases import ANOTHER, Act, Aim, LateOpens, Role, Seat, Target, Window

POISON = "poison"
VICTIM = Target(itself=True, among=lambda scene, _: scene.holding(BITTEN))
witch = Role("witch", camp=VILLAGE)


@witch.move(
    "save", VICTIM, window=Window.LATE, step=Step.WITCH, uses=1, skill="potion", aim=Aim.HELPS
)
def save(act: Act, target: Seat) -> None:
    act.lift(blow for blow in act.blows_on(target) if blow.kind == BITE)


@witch.move(
    "poison", ANOTHER, window=Window.LATE, step=Step.WITCH, uses=1, skill="potion", aim=Aim.HARMS
)
def poison(act: Act, target: Seat) -> None:
    act.strike(target, POISON)


@witch.on(LateOpens)
def hear_of_the_bite(late: LateOpens, seat: Seat) -> None:
    if late.uses_left(seat, save):
        for victim in late.holding(BITTEN):
            late.tell(seat, "attacked", seat=victim)

"""女巫: told of the attack, with an antidote and a poison, one a night (M27, M35)."""

from functools import partial

from phases import (
    ANYONE,
    Act,
    Aim,
    Choice,
    LateOpens,
    Mark,
    NightEnds,
    Role,
    Scene,
    Seat,
    Target,
    Window,
)
from roles.m202.alchemist import Restored
from roles.m202.debuffs import FROZEN
from roles.m202.leader import ATTACK, ATTACKED
from roles.m202.rules import VILLAGE, Step

witch = Role("witch", camp=VILLAGE, clause="M35")
TOLD = Mark("told-to-witch", clause="M35", until=NightEnds)
OWED = Mark("owed-a-potion", clause="M27", until=NightEnds)
POTIONS = {"antidote": "save", "poison": "poison"}

late_move = partial(witch.move, window=Window.LATE, step=Step.LATE)
potion = partial(late_move, skill="potion", ready=lambda _, seat: seat not in FROZEN)


def bottles(scene: Scene, seat: Seat, kind: str) -> int:
    pick = scene.order_of(seat, "refill")
    return 1 + (pick is not None and pick.args == [kind])


@witch.on(LateOpens)
def hear_of_the_attack(late: LateOpens, seat: Seat) -> None:
    for target in late.holding(ATTACKED) if seat not in FROZEN else ():
        late.mark(target, TOLD)
        late.tell(seat, "attacked", seat=target)


@potion(
    "save",
    Target(itself=True, among=lambda scene, _: scene.holding(TOLD)),
    uses=partial(bottles, kind="antidote"),
    aim=Aim.HELPS,
)
def save(act: Act, target: Seat) -> None:
    # A set-up's shield may have drawn the attack onto another seat.
    act.lift(blow for blow in act.game.blows if blow.kind == ATTACK)


@potion("poison", ANYONE, uses=partial(bottles, kind="poison"), aim=Aim.HARMS)
def poison(act: Act, target: Seat) -> None:
    act.strike(target, "poison")


@witch.on(Restored, clause="M27", always=True)
def be_owed_a_potion(restored: Restored, seat: Seat) -> None:
    restored.refill()
    restored.mark(seat, OWED)


@late_move(
    "refill",
    Choice(tuple(POTIONS)),
    when=lambda _, s: s in OWED,
    always=True,
    clause="M27",
    aim=Aim.HELPS,
)
def refill(act: Act, kind: str) -> None:
    act.unmark(act.actor, OWED)
    act.add_use(act.actor, POTIONS[kind])


@OWED.on(NightEnds)
def default_to_an_antidote(night: NightEnds, seat: Seat) -> None:
    night.add_use(seat, "save")

"""吹笛者: enchants two seats a night, and wins alone when all the others are (W8, W35)."""

from phases import ANOTHER, Act, Briefing, Looked, Mark, Role, Scene, Seat, Target
from roles.classic.fear import is_feared
from roles.classic.rules import PIPER, VILLAGE, Step

piper = Role("piper", camp=PIPER, clause="W35")
ENCHANTED = Mark("enchanted", clause="W35")
PIPED_TO = Mark("piped-to", clause="W35")
"""Whom he takes to be enchanted: he is not told of a swap."""


@piper.move("enchant", ANOTHER, Target(optional=True), step=Step.PIPER)
def enchant(act: Act, *targets: Seat) -> None:
    remember(act)
    for target in targets:
        if target not in ENCHANTED:
            act.mark(target, ENCHANTED)
            act.tell(target, "enchanted")


@enchant.when_void
def remember(act: Act, *targets: Seat) -> None:
    for seat in () if is_feared(act, act.actor) else act.named:
        act.mark(seat, PIPED_TO)


def has_enchanted_all(scene: Scene) -> bool:
    pipers = [seat for seat in scene.of_camp(PIPER) if seat in piper]
    return bool(pipers) and all(seat in ENCHANTED or seat in pipers for seat in scene.living)


@piper.on(Looked, clause="W3")
def pass_for_the_village(look: Looked, seat: Seat) -> None:
    if look.camp == PIPER:
        look.camp = VILLAGE


@piper.on(Briefing)
def know_his_followers(briefing: Briefing, seat: Seat) -> None:
    if followers := [other for other in briefing.seats if other in PIPED_TO]:
        briefing.add("piped-to", seats=[seat, *followers])


@ENCHANTED.on(Briefing)
def know_each_other(briefing: Briefing, seat: Seat) -> None:
    briefing.add("the-enchanted", enchanted=[one for one in briefing.seats if one in ENCHANTED])

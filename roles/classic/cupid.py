"""丘比特: makes two seats lovers at the first dusk (W33)."""

from phases import ANYONE, DUSK, Act, Aim, Briefing, Mark, Role, Scene, Seat
from roles.abilities import lovers
from roles.classic.rules import GOD, VILLAGE, Step, is_wolf, on_night_one

cupid = Role("cupid", camp=VILLAGE, clause="W33", traits={GOD}).brings(lovers.LOVERS)
BELOVED = Mark("beloved", clause="W33")
"""Only Cupid's lovers change who wins; a set-up may make others."""


@cupid.move("link", ANYONE, ANYONE, window=DUSK, step=Step.BONDS, when=on_night_one, aim=Aim.HELPS)
def link(act: Act, one: Seat, other: Seat) -> None:
    lovers.link(act, one, other)
    act.mark(one, BELOVED)
    act.mark(other, BELOVED)
    act.tell(act.actor, "linked", couple=[one, other])


@BELOVED.on(Briefing, clause="W9")
def know_the_stakes(briefing: Briefing, seat: Seat) -> None:
    briefing.add("beloved")


def couple(scene: Scene) -> list[Seat]:
    return [seat for seat in scene.seats if seat in BELOVED]


def mixed_couple(scene: Scene) -> list[Seat]:
    """The two, alive or out, if just one of them is a wolf now."""
    both = couple(scene)
    return both if sum(map(is_wolf, both)) == 1 else []

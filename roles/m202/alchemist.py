"""药剂师: a daze that empties a ballot, and a potion that restores a use (M27)."""

from phases import ANYONE, Act, Aim, Cleared, Mark, Personal, Role, Seat, Tally
from roles.m202.rules import CONVERTIBLE, VILLAGE, Step

alchemist = Role("alchemist", camp=VILLAGE, clause="M27", traits={CONVERTIBLE})
DAZED = Mark("dazed", clause="M27", debuff=True)


class Restored(Personal):
    """The seat has been given the restoring potion. A role that can use it answers `refill`."""

    taken = False

    def refill(self, move: str | None = None) -> None:
        self.taken = True
        self.tell(self.seat, "refilled")
        if move:
            self.add_use(self.seat, move)


@alchemist.move("daze", ANYONE, step=Step.ALCHEMIST, uses=1)
def daze(act: Act, target: Seat) -> None:
    if act.mark(target, DAZED):
        act.tell(target, "dazed")


@alchemist.move("restore", ANYONE, step=Step.ALCHEMIST, uses=1, aim=Aim.HELPS)
def restore(act: Act, target: Seat) -> None:
    if not act.fire(Restored(target)).taken:
        act.add_use(act.actor, "daze")


@DAZED.on(Tally, clause="M10")
def weigh_nothing(tally: Tally, seat: Seat) -> None:
    tally.discount(seat)


@DAZED.on(Cleared)
def come_round(cleared: Cleared, seat: Seat) -> None:
    if cleared.debuff is DAZED:
        cleared.tell(seat, "undazed")

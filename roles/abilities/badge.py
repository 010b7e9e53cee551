"""警徽: the sheriff's badge, and standing for it (M8 to M10, W11, W14)."""

from phases import ANOTHER, Act, Aim, DayCloses, Mark, Scene, Seat, Settled, Tally, Timing
from roles.abilities.exile import has_ballot

HEIR = "heir"


class Badge(Mark):
    """Its holder's ballot weighs half a vote more, and he names who gets it after him.

    never_lost: with no heir it goes by lot, once he has had his time to name one.
    """

    def __init__(self, *, clause: str, weight_clause: str, never_lost: bool = False) -> None:
        super().__init__("badge", clause=clause, public="always", single=True)
        self._never_lost = never_lost
        self.heir = self.move(HEIR, ANOTHER, timing=Timing.STANDING, aim=Aim.HELPS)
        self.on(Tally, clause=weight_clause)(lambda tally, seat: tally.add_weight(seat, 0.5))
        self.on(Settled)(lambda settled, seat: self.pass_on(settled, seat, final=settled.final))

    def give(self, scene: Scene, seat: Seat) -> None:
        scene.mark(seat, self)
        seat.standing.pop(HEIR, None)
        scene.announce("sheriff", seat=seat)

    def pass_on(self, scene: Scene, seat: Seat, *, final: bool = True) -> None:
        heir = scene.target_of(seat, HEIR)
        if heir and has_ballot(scene, heir):
            self.give(scene, heir)
        elif not self._never_lost:
            scene.unmark(seat, self)
            scene.announce("badge-lost", seat=seat)
        elif final:
            self.give(scene, scene.lots.draw(scene.living, f"badge/{seat.number}"))


class Candidacy(Mark):
    """It is on those who stand for the badge, and lets them withdraw."""

    def __init__(self, *, clause: str) -> None:
        super().__init__("candidate", clause=clause, until=DayCloses, public="always")

    def stand(self, act: Act) -> None:
        if act.actor not in self:
            act.mark(act.actor, self)
            act.announce("runs", seat=act.actor)

    def withdraw(self, act: Act) -> None:
        self.drop(act, act.actor)
        act.announce("withdraws", seat=act.actor)

    def drop(self, scene: Scene, seat: Seat) -> None:
        scene.unmark(seat, self)
        seat.standing.pop(HEIR, None)

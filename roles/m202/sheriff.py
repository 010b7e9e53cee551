"""警长: the election, and the badge that weighs half a ballot more (M8 to M10)."""

from phases import (
    ANOTHER,
    Act,
    Aim,
    DayCloses,
    Mark,
    Rule,
    Scene,
    Seat,
    Settled,
    Tally,
    Timing,
    Vote,
)

election = Rule("election", clause="M8")
CANDIDATE = Mark("candidate", clause="M8", until=DayCloses, public="always")
BADGE = Mark("badge", clause="M9", public="always", single=True)
BADGE.move("heir", ANOTHER, timing=Timing.STANDING, aim=Aim.HELPS)


@election.move(
    "run", timing=Timing.ON_THE_SPOT, when=lambda scene, _: scene.game.day == 0, aim=Aim.STANDS
)
def run(act: Act) -> None:
    if act.actor not in CANDIDATE:
        act.mark(act.actor, CANDIDATE)
        act.announce("runs", seat=act.actor)


@CANDIDATE.move("withdraw", timing=Timing.ON_THE_SPOT, aim=Aim.NOTHING)
def withdraw(act: Act) -> None:
    act.unmark(act.actor, CANDIDATE)
    act.announce("withdraws", seat=act.actor)


def give_badge(scene: Scene, seat: Seat) -> None:
    scene.mark(seat, BADGE)
    seat.standing.pop("heir", None)
    scene.announce("sheriff", seat=seat)


def elect(tally: Tally) -> None:
    tied = tally.leaders(tally.holding(CANDIDATE) or tally.living)
    if len(tied) > 1:
        tally.announce("badge-by-lot")
    give_badge(tally, tally.lots.draw(tied, "election"))


ELECTION = Vote(elect, "M8", candidates=lambda scene, _: scene.holding(CANDIDATE))


@BADGE.on(Tally, clause="M10")
def weigh_more(tally: Tally, seat: Seat) -> None:
    tally.add_weight(seat, 0.5)


@BADGE.on(Settled)
def pass_on(settled: Settled, seat: Seat) -> None:
    if heir := settled.target_of(seat, "heir"):
        give_badge(settled, heir)
    elif settled.final:
        give_badge(settled, settled.lots.draw(settled.living, f"badge/{seat.number}"))

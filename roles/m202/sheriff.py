"""警长: the election, and the badge that weighs half a ballot more (M8 to M10)."""

from phases import Aim, Rule, Tally, Timing, Vote
from roles.abilities.badge import Badge, Candidacy

election = Rule("election", clause="M8")
CANDIDATE = Candidacy(clause="M8")
BADGE = Badge(clause="M9", weight_clause="M10", never_lost=True)

election.move(
    "run", timing=Timing.ON_THE_SPOT, when=lambda scene, _: scene.game.day == 0, aim=Aim.STANDS
)(CANDIDATE.stand)
CANDIDATE.move("withdraw", timing=Timing.ON_THE_SPOT, aim=Aim.NOTHING)(CANDIDATE.withdraw)


def elect(tally: Tally) -> None:
    tied = tally.leaders(tally.holding(CANDIDATE) or tally.living)
    if len(tied) > 1:
        tally.announce("badge-by-lot")
    BADGE.give(tally, tally.lots.draw(tied, "election"))


ELECTION = Vote(elect, "M8", candidates=lambda scene, _: scene.holding(CANDIDATE))

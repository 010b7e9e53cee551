"""上警: an election in which only those who never ran vote, with its run-off (W11, W13, W14)."""

from msgspec.structs import replace

from phases import ANOTHER, Act, Aim, DayCloses, Mark, Poll, Rule, Scene, Seat, Tally, Timing, Vote
from roles.abilities.badge import HEIR, Badge, Candidacy
from roles.abilities.exile import TIED, ballot_holders, call_runoff, most_voted, runoff

BADGE = Badge(clause="W14", weight_clause="W12")
CANDIDATE = Candidacy(clause="W11")
HAS_RUN = Mark("has-run", clause="W11", until=DayCloses)
election = Rule("election", clause="W11").brings(BADGE, CANDIDATE, HAS_RUN, TIED)


def never_ran(scene: Scene) -> list[Seat]:
    return [seat for seat in ballot_holders(scene) if seat not in HAS_RUN]


def count(tally: Tally) -> None:
    candidates = tally.holding(CANDIDATE)
    leaders = candidates if len(candidates) == 1 else most_voted(tally, candidates)
    if len(leaders) > 1 and call_runoff(tally, ELECTION_RUNOFF, leaders):
        _drop_all_but(tally, leaders)
    else:
        elect(tally, leaders[0] if len(leaders) == 1 else None)


def elect(tally: Tally, sheriff: Seat | None) -> None:
    order = sheriff.standing.get(HEIR) if sheriff else None
    _drop_all_but(tally, [])
    if sheriff is None:
        tally.announce("no-sheriff")
        return
    BADGE.give(tally, sheriff)
    if order:
        sheriff.standing[HEIR] = replace(order, key=BADGE.heir.key)


def _drop_all_but(scene: Scene, kept: list[Seat]) -> None:
    for seat in scene.seats:
        if seat in CANDIDATE and seat not in kept:
            CANDIDATE.drop(scene, seat)


ELECTION = Poll(
    "election",
    Vote(count, "W11", candidates=lambda scene, _: scene.holding(CANDIDATE), voters=never_ran),
    exiles=False,
    lasts="unit",
)
ELECTION_RUNOFF = runoff("election-runoff", elect, voters=never_ran, exiles=False)


@election.move(
    "run",
    timing=Timing.ON_THE_SPOT,
    window=ELECTION,
    ready=lambda _, seat: seat not in HAS_RUN,
    aim=Aim.STANDS,
)
def run(act: Act) -> None:
    act.mark(act.actor, HAS_RUN)
    CANDIDATE.stand(act)


CANDIDATE.move("withdraw", timing=Timing.ON_THE_SPOT, window=ELECTION, aim=Aim.NOTHING)(
    CANDIDATE.withdraw
)
# A candidate may be dying, and in a script there is no later time to name an heir.
CANDIDATE.move(HEIR, ANOTHER, timing=Timing.STANDING, aim=Aim.HELPS, clause="W14")

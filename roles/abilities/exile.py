"""The exile vote, and the run-off that settles a tie in any vote (M10, W12, W13)."""

from collections.abc import Callable

from phases import DayCloses, Mark, Poll, Scene, Seat, Tally, Vote

TIED = Mark("tied", clause="W13", until=DayCloses, public="always")


def has_ballot(scene: Scene, seat: Seat) -> bool:
    return scene.book.ballotless.isdisjoint(seat.marks)


def ballot_holders(scene: Scene, voter: Seat | None = None) -> list[Seat]:
    """A seat that has lost its ballot cannot be voted for either (W24)."""
    return [seat for seat in scene.living if has_ballot(scene, seat)]


def most_voted(tally: Tally, among: list[Seat]) -> list[Seat]:
    """Those with the highest total, if it is above 0."""
    return [seat for seat in tally.leaders(among) if tally.total(seat) > 0]


def exile_the_leader(tally: Tally) -> list[Seat]:
    """Exile the one seat with the highest total. If several have it, give them back instead."""
    leaders = most_voted(tally, ballot_holders(tally))
    if len(leaders) > 1:
        return leaders
    tally.exile(leaders)
    return []


def runoff(
    name: str,
    decide: Callable[[Tally, Seat | None], None],
    *,
    voters: Callable[[Scene], list[Seat]] = ballot_holders,
    exiles: bool = True,
) -> Poll:
    """A second vote between the tied. `decide` is given the one who leads it, if one does."""

    def count(tally: Tally) -> None:
        leaders = most_voted(tally, tally.holding(TIED))
        _untie(tally)
        decide(tally, leaders[0] if len(leaders) == 1 else None)

    vote = Vote(
        count,
        "W13",
        candidates=lambda scene, _: scene.holding(TIED),
        voters=lambda scene: [seat for seat in voters(scene) if seat not in TIED],
    )
    return Poll(name, vote, called="runoff", lasts=(3600, 45), exiles=exiles)


def call_runoff(tally: Tally, phase: Poll, tied: list[Seat]) -> bool:
    """False if there is none, since nobody could vote in it."""
    for seat in tied:
        tally.mark(seat, TIED)
    if not phase.vote.voters(tally):
        _untie(tally)
        return False
    tally.announce("runoff", seats=tied)
    tally.add_phase(phase)
    return True


def _untie(scene: Scene) -> None:
    for seat in scene.seats:
        scene.unmark(seat, TIED)


RUNOFF = runoff("runoff", lambda tally, leader: tally.exile([leader] if leader else []))

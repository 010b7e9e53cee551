"""The exile, by plurality or by a majority that closes the day (S2)."""

from collections import Counter

from phases import Scene, Seat, Tally, Vote
from roles.abilities.exile import RUNOFF, call_runoff, exile_the_leader


def candidates(scene: Scene, voter: Seat) -> list[Seat]:
    return [seat for seat in scene.living if seat is not voter or scene.option("self_vote")]


def votes_needed(scene: Scene) -> int | None:
    return None if scene.option("vote") == "plurality" else len(scene.living) // 2 + 1


def majority(scene: Scene) -> list[Seat] | None:
    """The seat that more than half the living have named; an empty list if they have abstained."""
    needed = votes_needed(scene)
    for target, count in Counter(ballot.target for ballot in scene.game.ballots).items():
        if needed and count >= needed:
            return [scene.game.seat(target)] if target else []
    return None


def decide(tally: Tally) -> None:
    if (chosen := majority(tally)) is not None:
        tally.exile(chosen)
    elif tally.option("vote") != "majority" and (tied := exile_the_leader(tally)):
        break_the_tie(tally, tied)


def break_the_tie(tally: Tally, tied: list[Seat]) -> None:
    match tally.option("tie"):
        case "runoff":
            call_runoff(tally, RUNOFF, tied)
        case "lot":
            tally.announce("tie-by-lot", seats=tied)
            tally.exile([tally.lots.draw(tied, "exile")])
        case "all":
            tally.exile(tied)


EXILE = Vote(
    decide,
    "S2",
    candidates=candidates,
    needed=votes_needed,
    settled=lambda scene: majority(scene) is not None,
)

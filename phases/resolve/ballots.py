"""The day's vote."""

from phases.commands import Cast
from phases.declare.hooks import Tally
from phases.declare.phase import other_living_seats
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.resolve.offers import seat_numbered
from phases.state import Ballot, Seat


def voters(scene: Scene) -> list[Seat]:
    """Those who have a ballot in the open phase."""
    if scene.at_night or scene.game.vote_called_off:
        return []
    found, ballotless = scene.phase.vote.voters(scene), scene.book.ballotless
    return [seat for seat in found if ballotless.isdisjoint(seat.marks)] if ballotless else found


def cast(scene: Scene, voter: Seat, command: Cast) -> None:
    game, vote = scene.game, scene.phase.vote
    _require_open_to(scene, voter)
    if game.vote_called_off:
        raise Refusal("vote-called-off")
    if voter not in voters(scene):
        raise Refusal("not-a-voter")
    target = None if command.target is None else seat_numbered(scene, command.target)
    if target and target not in vote.candidates(scene, voter):
        if not target.alive:
            raise Refusal("target-out", seat=target)
        if vote.candidates(scene, voter) == other_living_seats(scene, voter):
            raise Refusal("not-yourself")
        raise Refusal("no-candidate", seat=target)

    earlier = ballot_by(scene, voter)
    if not (earlier and earlier.target == command.target):
        if earlier:
            game.ballots.remove(earlier)
        game.ballots.append(Ballot(voter.number, command.target, command.proxy))
    if command.proxy:
        scene.notify(voter, "by-proxy", seat=voter)
    if target:
        scene.notify(voter, "ballot-taken", seat=target)
    else:
        scene.notify(voter, "abstention-taken")


def take_back(scene: Scene, voter: Seat) -> None:
    _require_open_to(scene, voter)
    if (ballot := ballot_by(scene, voter)) is None:
        raise Refusal("no-ballot")
    scene.game.ballots.remove(ballot)
    scene.game.lapsed_voters = [one for one in scene.game.lapsed_voters if one != voter.number]
    scene.notify(voter, "ballot-withdrawn")


def clear(scene: Scene, voter: Seat) -> None:
    ballot = ballot_by(scene, voter)
    if scene.at_night or ballot is None:
        raise Refusal("nothing-to-withdraw")
    scene.game.ballots.remove(ballot)
    scene.notify(voter, "ballot-cleared")


def ballot_by(scene: Scene, voter: Seat) -> Ballot | None:
    return next((ballot for ballot in scene.game.ballots if ballot.voter == voter.number), None)


def not_voted(scene: Scene) -> list[Seat]:
    voted = {ballot.voter for ballot in scene.game.ballots}
    return [seat for seat in voters(scene) if seat.number not in voted]


def turnout(scene: Scene) -> int:
    """Dropped ballots still count here: a fall would show how many secret ones were on a seat."""
    return len({*(ballot.voter for ballot in scene.game.ballots), *scene.game.lapsed_voters})


def drop_void_ballots(scene: Scene) -> None:
    """Those by a seat that may no longer vote, or on one that cannot be voted for (T7, M8)."""
    game, vote, may_vote = scene.game, scene.phase.vote, voters(scene)
    for ballot in list(game.ballots):
        voter = game.seat(ballot.voter)
        if voter in may_vote:
            if not ballot.target or game.seat(ballot.target) in vote.candidates(scene, voter):
                continue
            scene.notify(voter, "ballot-dropped", seat=game.seat(ballot.target))
        game.ballots.remove(ballot)
        game.lapsed_voters.append(ballot.voter)
        scene.note("ballot-lapsed", seat=voter)


def count(scene: Scene) -> None:
    if scene.game.vote_called_off:
        return
    vote = scene.phase.vote
    scene.run.clause = vote.clause
    tally = scene.fire(Tally({seat.number: 1.0 for seat in scene.living}))
    piles = {seat: tally.voters(seat) for seat in scene.living}
    for seat, backers in sorted(piles.items(), key=lambda pile: -len(pile[1])):
        if backers:
            scene.announce("votes", seat=seat, count=len(backers), voters=backers)
        if (total := tally.total(seat)) != len(backers):
            scene.note("weighted", seat=seat, total=float(total))
    vote.decide(tally)
    scene.run.clause = ""


def _require_open_to(scene: Scene, voter: Seat) -> None:
    # The hour first: at dawn, a seat must not learn in public that it is out.
    if scene.at_night:
        raise Refusal("no-vote-at-night")
    if not voter.alive:
        raise Refusal("you-are-out")

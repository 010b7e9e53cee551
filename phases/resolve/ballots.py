"""The day's vote."""

from phases.commands import Cast
from phases.declare.hooks import Tally
from phases.declare.ruleset import Vote, other_living_seats
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.resolve.offers import seat_numbered
from phases.state import Ballot, Seat


def todays_vote(scene: Scene) -> Vote:
    ruleset = scene.book.ruleset
    return ruleset.vote if scene.game.day else ruleset.opening_vote


def cast(scene: Scene, voter: Seat, command: Cast) -> None:
    game = scene.game
    # The hour first: at dawn, a seat must not learn in public that it is out.
    if scene.at_night:
        raise Refusal("no-vote-at-night")
    if not voter.alive:
        raise Refusal("you-are-out")
    if game.vote_called_off:
        raise Refusal("vote-called-off")
    target = None if command.target is None else seat_numbered(scene, command.target)
    if target and target not in todays_vote(scene).candidates(scene, voter):
        if not target.alive:
            raise Refusal("target-out", seat=target)
        if todays_vote(scene).candidates is other_living_seats:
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
    if scene.at_night:
        raise Refusal("no-vote-at-night")
    if not voter.alive:
        raise Refusal("you-are-out")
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
    if scene.at_night or scene.game.vote_called_off:
        return []
    voted = {ballot.voter for ballot in scene.game.ballots}
    return [seat for seat in scene.living if seat.number not in voted]


def turnout(scene: Scene) -> int:
    """Dropped ballots still count here: a fall would show how many secret ones were on a seat."""
    return len({*(ballot.voter for ballot in scene.game.ballots), *scene.game.lapsed_voters})


def drop_void_ballots(scene: Scene) -> None:
    """Those by a seat that is out, or on one that can no longer be voted for (T7, M8)."""
    game, vote = scene.game, todays_vote(scene)
    for ballot in list(game.ballots):
        voter = game.seat(ballot.voter)
        if voter.alive:
            if not ballot.target or game.seat(ballot.target) in vote.candidates(scene, voter):
                continue
            scene.notify(voter, "ballot-dropped", seat=game.seat(ballot.target))
        game.ballots.remove(ballot)
        game.lapsed_voters.append(ballot.voter)


def count(scene: Scene) -> None:
    if scene.game.vote_called_off:
        return
    vote = todays_vote(scene)
    scene.run.clause = vote.clause
    tally = scene.fire(Tally({seat.number: 1.0 for seat in scene.living}))
    for seat in sorted(scene.living, key=lambda seat: -len(tally.voters(seat))):
        if voters := tally.voters(seat):
            scene.announce("votes", seat=seat, count=len(voters), voters=voters)
        if (total := tally.total(seat)) != len(voters):
            scene.note("weighted", seat=seat, total=float(total))
    vote.decide(tally)
    scene.run.clause = ""

"""Who has moved his ballot in the open vote, and from where."""

from collections.abc import Iterator

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.features.voting import SECRET_BALLOTS, feature
from phases.commands import Cast
from phases.view import VoteView

_STEPS_KEPT = 4
_ABSTAINS = 0


@feature.on(hooks.AFTER_COMMAND)
async def follow_ballots(room: Room, change: hooks.Change) -> None:
    news, command = room.match.vote_news, change.entry.command
    # An undo also begins a new turn, and brings no command.
    if news.turn != (turn := room.view().turn):
        news.turn, news.trails = turn, {}
    if isinstance(command, Cast) and not (change.turned or SECRET_BALLOTS.of(room.match.settings)):
        trail, target = news.trails.get(command.seat, []), command.target or _ABSTAINS
        if trail[-1:] != [target]:
            news.trails[command.seat] = [*trail, target][-_STEPS_KEPT:]


def changes(room: ReadOnlyRoom, vote: VoteView) -> Iterator[str]:
    say, news = room.say, room.match.vote_news
    standing = {ballot.voter: ballot.target or _ABSTAINS for ballot in vote.ballots}
    for voter, trail in news.trails.items() if news.turn == room.view().turn else ():
        steps = [str(target) if target else say("trail-abstained") for target in trail]
        if voter not in standing:
            steps.append(say("trail-no-ballot"))
        if len(steps) > 1 and voter in vote.voters:
            yield say("ballots-moved", voter=voter, trail=" → ".join(steps))

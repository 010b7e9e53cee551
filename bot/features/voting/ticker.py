"""In a slow game, a line in the group for each ballot or candidacy that it would not see go by."""

from collections.abc import Iterator
from typing import TypeAlias

from bot.core import hooks
from bot.core.announcements import is_minor
from bot.core.room import Room
from bot.features.voting import SECRET_BALLOTS, feature
from bot.store.record import Entry
from bot.text.layout import lines
from phases.commands import Cast, ClearBallot, Unvote

_Ballot: TypeAlias = Cast | Unvote | ClearBallot

_TIMER = "ballot-lines"
_GAP_SECONDS = 60
"""Lines that come within this time of a post are gathered into the next."""
_MOST_LINES = 40
_ABSTAINS = 0


def note_ballot(room: Room, ballot: _Ballot, *, by_director: bool = False) -> None:
    """For one that the group has not seen being typed."""
    if room.live or SECRET_BALLOTS.of(room.match.settings):
        return
    noted = ballot.seat, (ballot.target or _ABSTAINS) if isinstance(ballot, Cast) else None
    line = _ballot_line(room, *noted) + room.say("ballots-proxy") if by_director else noted
    room.match.vote_news.lines.append(line)


@feature.on(hooks.BEFORE_PUBLISH)
async def gather(room: Room, entry: Entry) -> None:
    if room.live:
        return
    waiting, public = room.match.vote_news.lines, list(_public(room, entry))
    waiting += [line for line in public if line]
    if entry.by and isinstance(entry.command, Cast | ClearBallot):
        note_ballot(room, entry.command, by_director=True)
    # They go ahead of any other news, such as the close that the last of them has brought.
    if _TIMER not in room.match.timers or None in public or len(waiting) >= _MOST_LINES:
        await post_waiting(room)


@feature.timer(_TIMER)
async def post_waiting(room: Room) -> None:
    news = room.match.vote_news
    if news.lines:
        worded = (one if isinstance(one, str) else _ballot_line(room, *one) for one in news.lines)
        room.post(lines(worded), silent=True)
        news.lines = []
        room.match.timers[_TIMER] = room.now + _GAP_SECONDS


def _public(room: Room, entry: Entry) -> Iterator[str | None]:
    """A line for each public event that is minor, and None for each other."""
    for event in entry.events:
        if event.audience == "all":
            yield room.say.event(event) if is_minor(room, event) else None


def _ballot_line(room: Room, seat: int, target: int | None) -> str:
    say, voter = room.say, room.short_label(seat)
    if target is None:
        return say("ticker-unvote", voter=voter)
    if target == _ABSTAINS:
        return say("ticker-abstain", voter=voter)
    return say("ticker-vote", voter=voter, seat=room.short_label(target))

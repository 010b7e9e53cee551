"""The record cut into days and nights."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.store.records import Entry
from bot.text.reasons import explain
from phases import Window
from phases.commands import Cast, ClearBallot, Unvote
from phases.state import Ballot, Event, Game


@dataclass
class Chapter:
    day: int
    at_night: bool
    events: list[Event] = field(default_factory=list)
    ballots: dict[int, Ballot] = field(default_factory=dict)
    """Those that stood last, by voter, in the order of their casting."""
    cast_at: dict[int, float] = field(default_factory=dict)
    moments: list[float] = field(default_factory=list)
    """When each of the events happened."""

    @property
    def anchor(self) -> str:
        return f"{'night' if self.at_night else 'day'}-{self.day}"

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]

    def timed(self, *kinds: str) -> list[tuple[float, Event]]:
        """The events of these kinds, or all, each with its moment."""
        timed = zip(self.moments, self.events, strict=True)
        return [(at, event) for at, event in timed if not kinds or event.kind in kinds]

    def lasting_outs(self, game: Game) -> list[int]:
        """The seats that fell here and were not brought back."""
        return [
            seat.number
            for seat in sorted(game.seats, key=lambda seat: seat.out.rank if seat.out else 0)
            if seat.out and (seat.out.day, seat.out.at_night) == (self.day, self.at_night)
        ]


def seats_in(event: Event, detail: str = "seat") -> list[int]:
    seats = event.details.get(detail)
    return seats if isinstance(seats, list) else []


def steps(room: ReadOnlyRoom, timed: Iterable[tuple[float, Event]]) -> list[str]:
    """Each step under the names of those who had the seats then."""
    changes = [one.until for player in room.match.players for one in player.predecessors]
    told = []
    for _, group in groupby(timed, lambda pair: sum(until < pair[0] for until in changes)):
        run = list(group)
        told += explain(as_of(room, run[0][0]).say, [event for _, event in run])
    return told


def chapters(entries: Iterable[Entry]) -> list[Chapter]:
    """By each event's own day, since a parting shot is the day's though it falls at dusk."""
    found: dict[tuple[int, bool], Chapter] = {}
    for entry in entries:
        for event in entry.events:
            when = event.day, event.window is not Window.DAY
            chapter = found.setdefault(when, Chapter(*when))
            _follow_ballots(chapter, entry, event)
            if not event.details.keys() & {"at", "left"}:  # The clock's doings decide nothing.
                chapter.events.append(event)
                chapter.moments.append(entry.at)
    return sorted(found.values(), key=lambda chapter: (chapter.day, not chapter.at_night))


def _follow_ballots(chapter: Chapter, entry: Entry, event: Event) -> None:
    command, ballots = entry.command, chapter.ballots
    if isinstance(command, Cast) and event.kind in ("ballot-taken", "abstention-taken"):
        earlier = ballots.get(command.seat)
        if earlier is None or earlier.target != command.target:
            ballots.pop(command.seat, None)
            ballots[command.seat] = Ballot(command.seat, command.target, command.proxy)
            chapter.cast_at[command.seat] = entry.at
    elif isinstance(command, ClearBallot | Unvote):
        ballots.pop(command.seat, None)
    elif event.kind == "fell" and not chapter.of_kind("day-closes"):
        ballots.pop(seats_in(event)[0], None)
    elif event.kind == "day-closes":
        # The count has the last word: a ballot may have been dropped, or the vote called off.
        counted = [one for one in entry.events if one.kind == "votes"]
        voters = {voter for one in counted for voter in seats_in(one, "voters")}
        chapter.ballots = {
            voter: ballot
            for voter, ballot in ballots.items()
            if voter in voters or ballot.target is None
        }

"""The record cut into days and nights."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.store.records import Entry
from phases import Window
from phases.commands import Cast, ClearBallot
from phases.state import Ballot, Event


@dataclass
class Chapter:
    day: int
    at_night: bool
    events: list[Event] = field(default_factory=list)
    ballots: dict[int, Ballot] = field(default_factory=dict)
    """Those that stood last, by voter, in the order of their casting."""

    @property
    def anchor(self) -> str:
        return f"{'night' if self.at_night else 'day'}-{self.day}"

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]


def seats_in(event: Event, detail: str = "seat") -> list[int]:
    seats = event.details.get(detail)
    return seats if isinstance(seats, list) else []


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
    return sorted(found.values(), key=lambda chapter: (chapter.day, not chapter.at_night))


def _follow_ballots(chapter: Chapter, entry: Entry, event: Event) -> None:
    command, ballots = entry.command, chapter.ballots
    if isinstance(command, Cast) and event.kind in ("ballot-taken", "abstention-taken"):
        earlier = ballots.get(command.seat)
        if earlier is None or earlier.target != command.target:
            ballots.pop(command.seat, None)
            ballots[command.seat] = Ballot(command.seat, command.target, command.proxy)
    elif isinstance(command, ClearBallot):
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

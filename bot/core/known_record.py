"""Which parts of a game's record one person may know. Whatever reads the past reads it here.

It is to the record what `phases.view` is to the present. An event that the rules hold back enters
the record only when it is told, and names the seats that were told of it then, so a team's news
and a night's outs need no rule of their own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from msgspec.structs import replace

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.record import is_override, standing_entries
from bot.store.record import Entry, Note
from phases.commands import Cast
from phases.state import Event, Game
from phases.view import View, Viewer

Change: TypeAlias = Literal["cast", "withdrawn", "cleared", "lapsed"]
_CHANGES: dict[str, Change] = {
    "ballot-taken": "cast",
    "abstention-taken": "cast",
    "ballot-withdrawn": "withdrawn",
    "ballot-cleared": "cleared",
    "ballot-lapsed": "lapsed",
}


@dataclass
class WholeRecord:
    """All that is stored of a game's past, secrets and all."""

    entries: Sequence[Entry]
    notes: Sequence[Note] = ()
    dealt: Game | None = None


@dataclass(slots=True)
class Told:
    place: int
    """Its entry's in the record. It counts secret entries too, so it is never shown."""
    at: float
    event: Event


@dataclass(slots=True)
class Remark:
    """What the group was told that is no event of the engine's, such as a substitution."""

    place: int
    at: float
    text: str


@dataclass(slots=True)
class BallotChange:
    at: float
    voter: int
    kind: Change
    target: int | None = None
    reason: str = ""
    proxy: bool = False


Happening: TypeAlias = Told | Remark | BallotChange


@dataclass
class KnownRecord:
    view: View
    seat: int | None
    """The reader's own."""
    sees_all: bool
    happenings: list[Happening]
    """In order, without those that were undone."""
    notes: list[Note]
    """Team chats and diaries."""
    overrides: list[Entry] = field(default_factory=list)
    dealt: Game | None = None


def known_record(room: ReadOnlyRoom, user: int | None, record: WholeRecord) -> KnownRecord:
    """`user` is None for what is posted to the group."""
    viewer = _viewer(room, user)
    view, seat = room.view(viewer), viewer if isinstance(viewer, int) else None
    sees_all, standing = view.over or viewer is Viewer.DIRECTOR, standing_entries(record.entries)
    happenings: list[Happening] = []
    for place, entry in enumerate(record.entries):
        if entry.command is None and entry.seen and not entry.events:
            happenings.append(Remark(place, entry.at, "\n".join(entry.seen)))
        elif entry.events and place in standing:
            happenings += _happenings(place, entry, seat, sees_all=sees_all)
    if view.vote and view.vote.secret:
        happenings = _without_open_ballots(happenings, but_of=seat)
    notes = [note for note in record.notes if _may_read(room, user, seat, note, sees_all=sees_all)]
    known = KnownRecord(view, seat, sees_all, happenings, notes)
    if sees_all:
        # What is no command, such as a substitution or an undo itself, cannot be undone.
        known.overrides = [
            entry
            for place, entry in enumerate(record.entries)
            if is_override(entry) and (place in standing or entry.command is None)
        ]
        known.dealt = record.dealt
    return known


def _viewer(room: ReadOnlyRoom, user: int | None) -> int | Viewer:
    """A substitute has the seat's whole past, and whoever left the seat only what all know."""
    if not user:
        return Viewer.ANYONE
    if room.sees_secrets(user) or room.watches(user):
        return Viewer.DIRECTOR
    return room.number_of(user) or Viewer.ANYONE


def _happenings(
    place: int, entry: Entry, seat: int | None, *, sees_all: bool
) -> Iterator[Happening]:
    for event in entry.events:
        if event.kind in _CHANGES:
            yield _ballot_change(entry, event)
        elif sees_all:
            yield Told(place, entry.at, event)
        elif event.audience == "all" or seat in event.seats:
            # The clause, the move behind it and who else was told are the director's to know.
            seats = [one for one in event.seats if one == seat]
            yield Told(place, entry.at, replace(event, clause="", cause=None, seats=seats))


def _ballot_change(entry: Entry, event: Event) -> BallotChange:
    """Only the voter gets a receipt, but the board shows it to all."""
    voters, kind, command = (
        event.seats or event.details["seat"],
        _CHANGES[event.kind],
        entry.command,
    )
    assert isinstance(voters, list)
    if kind == "cast" and isinstance(command, Cast):
        return BallotChange(
            entry.at, voters[0], kind, command.target, command.reason, command.proxy
        )
    return BallotChange(entry.at, voters[0], kind)


def _without_open_ballots(happenings: list[Happening], but_of: int | None) -> list[Happening]:
    closes = [
        place
        for place, one in enumerate(happenings)
        if isinstance(one, Told) and one.event.kind == "day-closes"
    ]
    last_close = max(closes, default=-1)
    return [
        one
        for place, one in enumerate(happenings)
        if place < last_close or not isinstance(one, BallotChange) or one.voter == but_of
    ]


def _may_read(
    room: ReadOnlyRoom, user: int | None, seat: int | None, note: Note, *, sees_all: bool
) -> bool:
    if note.kind == "team":
        return sees_all or seat in (note.readers or [note.seat])
    if note.kind == "diary":
        # It is its writer's, and does not pass to a substitute with the seat (C16).
        is_directing = user is not None and room.sees_secrets(user)
        return room.match.closed or is_directing or note.author.id == user
    return False

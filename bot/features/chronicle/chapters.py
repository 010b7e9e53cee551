"""What a reader knows of a game, cut into its nights and its votes."""

from dataclasses import dataclass, field

from bot.core.known_record import BallotChange, KnownRecord, Remark, Told
from bot.core.read_only_room import ReadOnlyRoom
from phases import Window
from phases.declare.phase import Phase
from phases.state import Event

OUTS = ("out", "out-revealed")


@dataclass
class Chapter:
    """A night, one vote, or a dawn that an election has parted from its night."""

    anchor: str
    day: int
    phase: Phase
    """The one with which it opened."""
    opened: float
    closed: float | None = None
    """When its vote did."""
    told: list[Told | Remark] = field(default_factory=list)
    changes: list[BallotChange] = field(default_factory=list)
    """Without the repeats that say nothing new."""
    ballots: dict[int, BallotChange] = field(default_factory=dict)
    """By voter, in the order of their casting: those that stand, or that were counted."""

    @property
    def at_night(self) -> bool:
        return self.phase.window is not Window.DAY

    def title(self, room: ReadOnlyRoom) -> str:
        name = room.phase_name(self.day, self.phase)
        if self.phase.window is Window.DAWN:
            return room.say("phase-of-day", day=name, phase=room.say.word(Window.DAWN))
        return name

    def of_kind(self, *kinds: str) -> list[Told]:
        """With no kinds, all its events."""
        told = (one for one in self.told if isinstance(one, Told))
        return [one for one in told if not kinds or one.event.kind in kinds]

    def voters_by_target(self) -> dict[int | None, list[int]]:
        """The most voted first, and the abstentions last."""
        voters: dict[int | None, list[int]] = {}
        for ballot in self.ballots.values():
            voters.setdefault(ballot.target, []).append(ballot.voter)
        return dict(sorted(voters.items(), key=lambda pair: (pair[0] is None, -len(pair[1]))))


def seats_in(event: Event, detail: str = "seat") -> list[int]:
    seats = event.details.get(detail)
    return seats if isinstance(seats, list) else []


def chapters(known: KnownRecord) -> list[Chapter]:
    told = (one for one in known.happenings if isinstance(one, Told))
    first = next((one for one in told if one.event.kind == "window-opens"), None)
    if first is None:
        return []
    book, found = known.view.book, list[Chapter]()

    def begin(told: Told) -> None:
        phase = book.phase_of(told.event)
        found.append(Chapter(f"phase-{len(found) + 1}", told.event.day, phase, told.at))

    begin(first)
    is_dealt = False
    for one in known.happenings:
        is_dealt |= one is first
        if isinstance(one, BallotChange):
            _follow(found[-1], one)
        elif isinstance(one, Remark):
            found[-1].told.append(one)
        else:
            if is_dealt and _begins_another(found[-1], one.event, book.phase_of(one.event)):
                begin(one)
            # A parting shot is the day's, though it falls at dusk.
            is_parting = found[-1].at_night and one.event.window is Window.DAY and len(found) > 1
            _add(found[-2 if is_parting else -1], one)
    for chapter in found:
        _keep_the_counted(chapter)
    return found


def last_outs(known: KnownRecord, every: list[Chapter]) -> dict[int, Chapter]:
    """Where each seat that is out fell, or for most readers was announced, in that order."""
    found: dict[int, Chapter] = {}
    for chapter in every:
        for told in chapter.of_kind(*(("fell",) if known.sees_all else OUTS)):
            seat = seats_in(told.event)[0]
            found.pop(seat, None)
            found[seat] = chapter
    return {seat: chapter for seat, chapter in found.items() if not known.view.seat(seat).alive}


def _begins_another(current: Chapter, event: Event, phase: Phase) -> bool:
    """An event that was held back bears the time of its making, and stays where it was told."""
    if event.day != current.day:
        return event.day > current.day
    if event.window is not Window.DAY:
        return event.window is Window.DAWN and current.closed is not None
    if current.at_night:
        return True
    opens_again = event.kind == "window-opens" and current.closed is not None
    return phase.name != current.phase.name or opens_again


def _add(chapter: Chapter, told: Told) -> None:
    if told.event.kind == "day-closes":
        chapter.closed = told.at
    if not told.event.details.keys() & {"at", "left"}:  # The clock's doings decide nothing.
        chapter.told.append(told)


def _follow(chapter: Chapter, change: BallotChange) -> None:
    earlier = chapter.ballots.get(change.voter)
    if earlier and change.kind == "cast" and change.target == earlier.target:
        if change.reason not in ("", earlier.reason):
            chapter.changes.append(change)
        return
    chapter.changes.append(change)
    chapter.ballots.pop(change.voter, None)
    if change.kind == "cast":
        chapter.ballots[change.voter] = change


def _keep_the_counted(chapter: Chapter) -> None:
    """The count has the last word: a day that ends early has none."""
    if chapter.closed is not None:
        counted = {
            one for told in chapter.of_kind("votes") for one in seats_in(told.event, "voters")
        }
        chapter.ballots = {
            voter: ballot
            for voter, ballot in chapter.ballots.items()
            if voter in counted or ballot.target is None
        }

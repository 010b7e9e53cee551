"""A vote's history: each change in words, and a picture of the ballots over time."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.core.known_record import BallotChange
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import Chapter

# In hundredths of the picture's width. A bar is never too short for its voter's number.
_SHORTEST_BAR = 7.0


def changes(room: ReadOnlyRoom, chapter: Chapter) -> Iterator[tuple[BallotChange, str]]:
    """Each with its line, under the names of those who had the seats then."""
    say, standing = room.say, dict[int, int | None]()
    for change in chapter.changes:
        then, before = as_of(room, change.at), standing.pop(change.voter, change.target)
        voter = then.short_label(change.voter) + (" 🎬" if change.proxy else "")
        if change.kind != "cast":
            yield change, say(f"ballot-{change.kind}", voter=voter)
            continue
        standing[change.voter] = change.target
        line = f"{voter} → {target_name(then, change.target)}"
        if before != change.target:
            line = say("ballot-moved", ballot=line, before=before or 0)
        yield change, line


def target_name(room: ReadOnlyRoom, target: int | None) -> str:
    return room.short_label(target) if target else room.say.move("abstain")


@dataclass
class Bar:
    """The time for which one ballot stood."""

    voter: int
    start: float
    end: float
    level: int
    stands: bool

    @property
    def left(self) -> float:
        return min(self.start, 100 - _SHORTEST_BAR)

    @property
    def width(self) -> float:
        return max(self.end - self.left, _SHORTEST_BAR)


@dataclass
class Pile:
    """The ballots on one target, stacked, so that its height at any time is its votes."""

    target: int | None
    bars: list[Bar] = field(default_factory=list)

    @property
    def votes(self) -> int:
        return sum(bar.stands for bar in self.bars)

    @property
    def height(self) -> int:
        return 1 + max(bar.level for bar in self.bars)


def piles(chapter: Chapter, end: float) -> list[Pile]:
    """The most voted first. `end` is the vote's close, or the present."""
    found: dict[int | None, Pile] = {}
    open_bars: dict[int, tuple[Pile, Bar]] = {}
    for change in chapter.changes:
        now = min(100, max(0, 100 * (change.at - chapter.opened) / max(1, end - chapter.opened)))
        if earlier := open_bars.get(change.voter):
            if change.kind == "cast" and earlier[0].target == change.target:
                continue
            earlier[1].end = now
            del open_bars[change.voter]
        if change.kind == "cast":
            pile = found.setdefault(change.target, Pile(change.target))
            taken = {bar.level for other, bar in open_bars.values() if other is pile}
            level = min(set(range(len(taken) + 1)) - taken)
            bar = Bar(change.voter, now, 100, level, chapter.ballots.get(change.voter) is change)
            pile.bars.append(bar)
            open_bars[change.voter] = pile, bar
    return sorted(found.values(), key=lambda pile: (pile.target is None, -pile.votes, -pile.height))

"""What a run leaves behind for the checks, as plain data."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bot.store.record import Entry, Note
from phases.commands import Cast, Command, Send, Withdraw
from phases.state import Game

BY_PLAYERS = (Cast, Send, Withdraw)
BALLOT_LINES = "ballot-lines"
"""The timer that gathers a minute's ballots into one post."""
_PANEL_TITLE = re.compile(r"\n+<b>[^<]+ · \d+\. [^<]+ · [^<]+</b>")


def content_of(text, buttons):
    """A panel may be drawn as it is sent, so only the news above it is compared."""
    news, *panel = _PANEL_TITLE.split(text, maxsplit=1)
    return ("panel", news) if panel else (text, *buttons)


@dataclass(eq=False)
class Move:
    """Legal when its player sent it, and confirmed to Telegram by the bot."""

    seat: int
    window: int
    """How many windows had opened."""
    volley: int
    """The moves of one volley may overtake each other, but none of another."""
    what: Command | str
    """A command, or the text of a team message."""
    update: dict

    @property
    def subject(self):
        """Within a volley, a later move on the same subject replaces this one."""
        return self.seat, self.volley, getattr(self.what, "move", "ballot")


@dataclass
class Downtime:
    """No bot ran for this long, in one window of a game."""

    window: int
    since: float
    until: float


@dataclass
class Story:
    """One game: what its players did and saw, and what the bot stored."""

    id: str
    table: list[str]
    begin: dict = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    windows: list[tuple[int, str]] = field(default_factory=list)
    phases: list[str] = field(default_factory=list)
    downtimes: list[Downtime] = field(default_factory=list)
    looks: list[tuple[int, float]] = field(default_factory=list)
    """Now and then, the length of the record and the true time."""
    warned: set[int] = field(default_factory=set)
    """The deadlines that the group was warned of."""
    record: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    end: Game | None = None

    @property
    def commands(self):
        return [move for move in self.moves if not isinstance(move.what, str)]

    @property
    def talk(self):
        return [move for move in self.moves if isinstance(move.what, str)]

    def entries(self):
        """Each entry, with the number of the window that it found open."""
        window = 0
        for entry in self.record:
            yield window, entry
            window += sum(event.kind == "window-opens" for event in entry.events)

    def stored_moves(self):
        """Each entry of a player's, with the move that he sent for it, if there is one."""
        unused = self.commands
        for window, entry in self.entries():
            if isinstance(entry.command, BY_PLAYERS):
                fitting = (
                    one for one in unused if (one.window, one.what) == (window, entry.command)
                )
                if move := next(fitting, None):
                    unused.remove(move)
                yield entry, move


@dataclass
class Arrival:
    """A message that reached a chat."""

    content: tuple
    doubt: str = ""
    """Why the bot cannot know that it did."""


@dataclass
class Mailbag:
    """What a bot without faults has to say."""

    letters: dict[int, list[tuple]] = field(default_factory=dict)
    edits: dict[tuple[int, int], str] = field(default_factory=dict)
    boards: dict[tuple[int, str], str] = field(default_factory=dict)
    """The name of a board, by its chat and its first line."""
    refusals: list[str] = field(default_factory=list)


@dataclass
class Evidence:
    stories: list[Story]
    owed: Mailbag
    arrived: dict[int, list[Arrival]]
    shown: dict[tuple[int, int], str]
    """The last text of each message."""
    leftovers: list[str]
    faults: Counter
    warnings: list[str]
    """From the bots' logs."""

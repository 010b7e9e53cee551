"""What a run leaves behind for the checks, as plain data."""

from collections import Counter
from dataclasses import dataclass, field

from bot.store.records import Entry, Note
from phases.commands import Command
from phases.state import Game


@dataclass
class Move:
    """Legal when its player sent it, and confirmed to Telegram by the bot."""

    seat: int
    turn: int
    what: Command | str
    """A command, or the text of a team message."""
    update: dict


@dataclass
class Story:
    """One game: what its players did and saw, and what the bot stored."""

    id: str
    table: list[str]
    begin: dict = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    windows: list[tuple[int, str]] = field(default_factory=list)
    record: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    end: Game | None = None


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

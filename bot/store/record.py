"""A game's append-only lists: its record, snapshots and notes. A new field needs a default."""

from typing import Literal

from msgspec import Struct, field

from bot.store.migrations import FORMAT
from bot.store.people import Account
from phases.commands import Command
from phases.state import Event, Game


class Entry(Struct, omit_defaults=True):
    """One line of a game's append-only record."""

    at: float
    command: Command | None = None
    events: list[Event] = []
    by: Account | None = None
    """The director, if it was his doing."""
    action: str = field(default="", name="deed")
    """In words, what he did that is no command of the engine's."""
    undoes: int | None = None
    """The entries from this place on no longer count."""
    seen: list[str] = []
    """What the group was shown because of it."""


class Snapshot(Struct):
    """The game as it was before the record's entry number `place`."""

    place: int
    at: float
    kind: Literal["window", "override"]
    game: Game
    format: int = FORMAT
    """A line has no stamp, so it names its format itself."""


class Note(Struct, omit_defaults=True):
    """Something a person wrote. Undo never takes one back."""

    kind: Literal["team", "diary", "question", "answer", "post", "out-chat", "lost"]
    at: float
    day: int
    seat: int
    author: Account
    text: str
    about: str = ""
    """The team of a team message, or the opening words of what is answered."""
    number: int = 0
    """A post's own number."""
    answers: int = 0
    """The number of the post that it answers."""
    proxy: bool = False
    sent: float = 0
    """When its author sent it, for talk that is relayed."""
    readers: list[int] = []
    """The seats that a chat's message reached, with its author's. Format 1 did not keep them."""

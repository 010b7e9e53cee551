"""What is stored of a person, across all his games. A new field needs a default."""

from typing import Literal

from msgspec import Struct


class Account(Struct, omit_defaults=True):
    id: int
    name: str
    username: str = ""


class UpdateOrder(Struct, frozen=True, array_like=True):
    """Where an update stands among the others."""

    id: int
    sent: float

    def is_before(self, other: "UpdateOrder") -> bool:
        """Dates are too coarse to order by, but they tell when the ids have started anew.

        A press is dated by its arrival, which may be minutes after that of a later update.
        """
        return 0 < other.id - self.id < 1_000_000 and self.sent < other.sent + 600


class Destination(Struct, frozen=True, omit_defaults=True):
    """Where plain text goes: to a command of one game."""

    match: str
    command: str
    about: str = ""
    """The team of a team chat; for other commands, the words that come before the text."""


MediaKind = Literal[
    "photo", "sticker", "voice", "animation", "video", "video_note", "audio", "document", "other"
]


class Media(Struct, omit_defaults=True):
    """What a message holds besides words."""

    kind: MediaKind
    file: str = ""
    """Telegram's id for it, kept only for the kinds that the bot passes on."""
    emoji: str = ""
    in_set: bool = False
    """A sticker of a set, which anyone can open from it."""


class Album(Struct, omit_defaults=True):
    """Its parts come as separate messages, and go wherever the first one went."""

    first: int
    """Or the later one that has a command for its caption."""
    earlier: list[Media] = []
    """The photos that came before such a command."""
    refused: bool = False
    """He has been told that some of it was not sent."""


class Prompt(Struct):
    """The destination that a person has picked for his next message."""

    match: str
    command: str
    prefix: str
    until: float


class Editing(Struct, omit_defaults=True):
    """A person's last press or command was for the editor of set-ups."""

    question: str
    """What it has asked him to type, as a button's data; empty if nothing."""
    since: float
    order: UpdateOrder | None = None


class Person(Struct, omit_defaults=True):
    reachable: bool = False
    language: str | None = None
    language_seen: str = ""
    """His app's, when Telegram last gave it."""
    language_chosen: UpdateOrder | None = None
    matches: list[str] = []
    reads: str = ""
    """The game that he last read back without having a part in it."""
    editing: Editing | None = None
    prompt: Prompt | None = None
    undelivered: dict[int, str] = {}
    """Text, by its message id, that waits for him to pick where it goes."""
    attached: dict[int, list[Media]] = {}
    """The photos, stickers or voice that wait with such a text."""
    albums: dict[str, Album] = {}
    """The latest that he has sent in private."""
    relayed: dict[str, list[float]] = {}
    """When he sent what was passed on within a minute of the latest, by the kind of talk."""
    speaks_at: str | None = None
    """The game at whose table all his plain messages are spoken."""
    in_doubt: bool = False
    """He has turned away from that table, so he is asked before more is spoken there."""
    writes_to: Destination | None = None
    """The private destination of all his plain messages, if he sits at no table."""
    chosen: UpdateOrder | None = None
    """The update with which he last picked a destination."""
    lines: dict[int, Destination] = {}
    """Where his latest messages went, and his latest albums came from, by their ids."""

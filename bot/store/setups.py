"""The set-ups that people keep. A game has a copy of its own, in `Settings.setup`."""

from msgspec import Struct


class SavedSetup(Struct, omit_defaults=True):
    id: str = ""
    owner: int = 0
    """0 if there is no such set-up."""
    text: str = ""
    """Canonical, but perhaps half made."""
    revision: int = 0
    """Counts the removals of its parts, so that an older button cannot hit another role."""
    link: str = ""
    """The secret in its share link; empty while it is not shared."""
    readers: list[int] = []
    """Everyone but its owner who has seen it, or the secret set-up that it is a copy of."""


class SetupEntry(Struct, omit_defaults=True):
    id: str
    title: str | dict[str, str]
    ready: bool = False
    """It passes every check, and so can be played."""
    digest: str = ""
    """Of all but its title, by which to know a copy of a game's secret set-up."""


class SetupList(Struct, omit_defaults=True):
    entries: list[SetupEntry] = []
    """The one that was changed last comes first."""
    offered: dict[int, str] = {}
    """A pasted text, by its message, that waits for him to say that it is a set-up."""
    read: dict[str, str] = {}
    """Others' set-ups that he has read by a link: each one's id, by its digest at the time."""
    long_paste_at: float = 0
    """When he last pasted a text so long that it may be only the first part of his message."""

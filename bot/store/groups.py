"""What is stored of a group, from one game to the next. A new field needs a default."""

from msgspec import Struct

from bot.store.matches import Settings


class Group(Struct, omit_defaults=True):
    settings: Settings | None = None
    """Those of its last game, for the next."""
    matches: dict[int, str] = {}
    """The latest game of each topic; 0 is the group itself."""
    moved_to: int | None = None
    upgraded: bool = False
    """It is a supergroup that the bot knew as a basic group."""
    title: str = ""
    """A basic group's name when the bot joined, by which to know it again after an upgrade."""
    asked_for: str = ""
    """The words of an anonymous `/newgame`, kept for whoever presses its button."""
    interested: list[int] = []
    """Those who asked to be told about the next game."""
    gone: list[int] = []
    """Players and directors who were seen to leave it or be removed, and not to come back."""

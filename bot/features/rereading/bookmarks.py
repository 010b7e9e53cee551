"""How far each person has read a game's log."""

from msgspec import Struct

from bot.core.known_record import Remark, Told
from bot.store.keys import PREFIX


class Bookmark(Struct, array_like=True):
    place: int
    """The length of the record when he looked."""
    at: float

    def is_before(self, told: Told | Remark) -> bool:
        """A move that is kept through an undo is recorded again, under its first time."""
        return told.place >= self.place and told.at >= self.at


class Bookmarks(Struct):
    latest: dict[int, Bookmark] = {}
    earlier: dict[int, Bookmark] = {}
    """Of the look before. News goes by it, so that turning a page does not make the news old."""
    files_at: dict[int, float] = {}
    """When each was last sent the file of a long game."""

    def move(self, user: int, to: Bookmark) -> None:
        if user in self.latest:
            self.earlier[user] = self.latest[user]
        self.latest[user] = to


def key(match_id: str) -> str:
    return f"{PREFIX}bookmarks:{match_id}"

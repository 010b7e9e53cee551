"""A post as it is stored. It names a seat and never an account, so no reader can unmask anyone."""

from msgspec import Struct

from bot.store.people import Media

# A supergroup's id in the Bot API is this, less the number that its links have.
_SUPERGROUP_BASE = -(10**12)


class Post(Struct, omit_defaults=True):
    at: float
    seat: int
    day: int
    """A night has the number of the day that follows it."""
    text: str
    """As it was first written."""
    at_night: bool = False
    media: Media | None = None
    album: list[Media] = []
    """The photos after the first, of an album that the bot sends."""
    counts: bool = True
    """False for what the lurking rule does not count, such as a sticker in the group (C12)."""
    edited: str | None = None
    """Its latest wording."""
    edited_at: float = 0
    proxy: bool = False
    number: int = 0
    """Only a post that the bot sent has one. A late photo shares its album's."""
    answers: int = 0
    """The number of the post that it answers."""
    answered_words: str = ""
    chat: int = 0
    topic: int | None = None
    message: int = 0
    """For a post that the bot sent, the bot's own message; 0 until then."""

    @property
    def link(self) -> str:
        """Empty in a basic group, whose messages have none."""
        if not self.message or self.chat > _SUPERGROUP_BASE:
            return ""
        topic = f"{self.topic}/" if self.topic else ""
        return f"https://t.me/c/{_SUPERGROUP_BASE - self.chat}/{topic}{self.message}"


class Count(Struct, array_like=True):
    """Of one seat on one day, with the night before it."""

    kept: int = 0
    counted: int = 0
    """The posts that the lurking rule counts."""
    characters: int = 0
    """In those, as they were first written."""


class Counts(Struct, omit_defaults=True):
    total: int = 0
    edits: int = 0
    seats: dict[int, dict[int, Count]] = {}
    """By seat, and then by day."""
    gathering: dict[str, int] = {}
    """The places of albums that wait for the rest of their photos, each with its turn."""

    def note(self, post: Post, nth: int) -> None:
        count = self.seats.setdefault(post.seat, {}).setdefault(post.day, Count())
        count.kept = max(count.kept, nth + 1)
        self.total += 1
        if post.counts:
            count.counted += 1
            count.characters += len(post.text)

    def of(self, seat: int, day: int) -> Count:
        return self.seats.get(seat, {}).get(day) or Count()

    def days(self, seat: int | None = None) -> list[int]:
        """Those on which this seat, or any, has posted."""
        seats = self.seats.values() if seat is None else [self.seats.get(seat, {})]
        return sorted({day for days in seats for day in days})

    def kept(self, seat: int, day: int | None = None) -> int:
        days = self.days(seat) if day is None else [day]
        return sum(self.of(seat, one).kept for one in days)


class Unsent(Struct, array_like=True):
    turn: int
    """Its rank among all the game's posts."""
    parts_sent: int = 0
    """A long post takes several messages."""


def place_of(seat: int, day: int, nth: int) -> str:
    """With the counts, this finds any page of a seat's posts without a search."""
    return f"{seat}:{day}:{nth}"

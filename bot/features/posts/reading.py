"""Reading a game's posts. All of them were said in public, so every reader gets the same."""

from collections.abc import AsyncIterator, Iterable, Sequence
from functools import partial
from operator import attrgetter

from bot.core.transaction import Services
from bot.features.posts import keys
from bot.features.posts.keeping import adopt_earlier_posts, counts_of
from bot.features.posts.records import Counts, Post, place_of
from bot.store import documents
from bot.store.matches import Match
from bot.store.store import Store

# Few enough that neither Redis nor the event loop is held for more than a moment.
_AT_A_TIME = 500


class KeptPosts:
    """The posts as they stood when it was opened. It takes no part in any transaction."""

    def __init__(self, store: Store, match_id: str, counts: Counts) -> None:
        self.counts = counts
        self._store = store
        self._match_id = match_id

    async def of_seat(self, seat: int, day: int | None, start: int, most: int) -> list[Post]:
        """A stretch of a seat's posts on that day, or on all days."""
        return _decoded(await self._stretch(seat, day, start, most))

    async def as_stored(self) -> AsyncIterator[list[bytes]]:
        """All of them, a stretch at a time, for `in_order`. This is work for a job."""
        for seat in self.counts.seats:
            for start in range(0, self.counts.kept(seat), _AT_A_TIME):
                yield await self._stretch(seat, None, start, _AT_A_TIME)

    async def _stretch(self, seat: int, day: int | None, start: int, most: int) -> list[bytes]:
        places: list[str] = []
        for one in self.counts.days(seat) if day is None else [day]:
            kept = self.counts.of(seat, one).kept
            wanted = range(start, kept)[: most - len(places)]
            places += [place_of(seat, one, nth) for nth in wanted]
            start = max(0, start - kept)
        stored = await self._store.some_fields(keys.posts(self._match_id), places)
        return [one for one in stored if one]


def in_order(stretches: Iterable[list[bytes]]) -> list[Post]:
    """As they were said."""
    posts = [post for stretch in stretches for post in _decoded(stretch)]
    return sorted(posts, key=attrgetter("at", "message", "number"))


def _decoded(stored: Sequence[bytes]) -> list[Post]:
    return [post for one in stored if (post := documents.decode_line(one, Post))]


async def open_posts(services: Services, match: Match) -> KeptPosts:
    await adopt_earlier_posts(services, match)
    (counts,) = await services.store.peek([keys.counts(match.id)], Counts)
    if isinstance(counts, documents.Unreadable):
        counts = await services.run(partial(counts_of, match_id=match.id))
    return KeptPosts(services.store, match.id, counts or Counts())

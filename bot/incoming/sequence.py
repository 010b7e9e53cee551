"""Telegram numbers updates one by one, so a gap shows that one is still on its way, or is lost.

That one may be the press by which a player chose where his next words should go.
"""

import contextlib
from itertools import pairwise

from redis import RedisError

from bot.store import keys
from bot.store.store import Store

_MOST_KEPT = 100_000
# Well within the idle week after which the ids start anew.
_KEPT_SECONDS = 24 * 3600
# A longer step is no gap: the ids have started anew.
_LONGEST_GAP = 1_000_000
# For this long after a gap, the backlog that it was found in may still be coming.
_BACKLOG_SECONDS = 60


class PolledIds:
    """Polls bring updates in order, but a press that waits too long is dropped."""

    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._last: int | None = None
        self._saved: int | None = None
        self._gap_found: float | None = None

    async def follow_a_gap(self, ids: list[int], now: float) -> bool:
        if self._last is None and (stored := await self._redis.get(keys.POLLED)):
            self._last = self._saved = int(stored) if stored.isdigit() else None
        known = ids if self._last is None else [self._last, *ids]
        if any(1 < later - earlier < _LONGEST_GAP for earlier, later in pairwise(known)):
            self._gap_found = now
        if not ids:
            self._gap_found = None
        return self._gap_found is not None and now - self._gap_found < _BACKLOG_SECONDS

    def committed(self, update_id: int) -> None:
        self._last = update_id

    async def save(self) -> None:
        """For the next process. If it fails, that one only sees a gap where there is none."""
        if (last := self._last) is not None and last != self._saved:
            with contextlib.suppress(RedisError):
                await self._redis.set(keys.POLLED, last, ex=_KEPT_SECONDS)
                self._saved = last


class PostedIds:
    """Which of a webhook's updates have been committed, on any worker."""

    def __init__(self, store: Store) -> None:
        self.complete_to: int | None = None
        """No update below this id is still to come."""
        self._redis = store.redis
        self._unshared: set[int] = set()

    def add(self, update_id: int) -> None:
        """Other workers learn of it at the next `share`, so that the update need not wait."""
        self._unshared.add(update_id)

    async def share(self) -> None:
        if ids := set(self._unshared):
            async with self._redis.pipeline(transaction=False) as together:
                together.zadd(keys.TAKEN, {str(one): one for one in ids})
                together.zremrangebyrank(keys.TAKEN, 0, -_MOST_KEPT - 1)
                together.expire(keys.TAKEN, _KEPT_SECONDS)
                await together.execute()
            self._unshared -= ids

    async def newest(self) -> int | None:
        await self.share()
        found = await self._redis.zrange(keys.TAKEN, -1, -1)
        return int(found[0]) if found else None

    def is_known_below(self, update_id: int) -> bool:
        """False just after a start, or once the ids have started anew."""
        return self.complete_to is not None and self.complete_to < update_id

    async def has_gap_below(self, update_id: int) -> bool:
        await self.share()
        start = self.complete_to if self.is_known_below(update_id) else await self._oldest()
        if start is None or start >= update_id:
            return False
        count: int = await self._redis.zcount(keys.TAKEN, start + 1, update_id - 1)
        return count < update_id - start - 1

    async def _oldest(self) -> int | None:
        found = await self._redis.zrange(keys.TAKEN, 0, 0)
        return int(found[0]) if found else None

"""Telegram numbers updates one by one, so a gap shows that an earlier one is still on its way.

That one may be the press by which a player chose where his next words should go.
"""

from bot.store import keys
from bot.store.store import Store

_MOST_KEPT = 100_000
# Well within the idle week after which the ids start anew.
_KEPT_SECONDS = 24 * 3600


class PostedUpdates:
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

    async def count_answered(self, more: int) -> int:
        """Add this worker's answers to the count of all workers', and give the total."""
        redis = self._redis
        total = await (redis.incrby(keys.ANSWERED, more) if more else redis.get(keys.ANSWERED))
        return int(total or 0)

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

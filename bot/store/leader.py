"""The lease that one process holds at a time: to poll, set the webhook, restore or move."""

import asyncio
import contextlib
import time

from redis import RedisError

from bot.store import holders, keys
from bot.store.store import Store
from bot.store.transient import retry_transient

LEASE_SECONDS = 5
_RENEWED_EVERY = 1.0
_LOOK_EVERY = 0.25

_TAKE = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] and holder ~= ARGV[2] then
  -- Redis's clock may have gone back since the lease was given.
  if redis.call('TTL', KEYS[1]) > tonumber(ARGV[3]) then redis.call('EXPIRE', KEYS[1], ARGV[3]) end
  return holder
end
redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[3])
return ARGV[1]
"""
_GIVE_UP = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"


class LeaderLease:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._name = holders.new_name()

    async def take(self) -> bool:
        """Take it, or renew it. False if another has it."""
        holder = await self._take_from("")
        if holders.is_dead(holder):
            holder = await self._take_from(holder)
        return holder == self._name

    async def wait(self, patience: float = float("inf")) -> bool:
        until = time.monotonic() + patience
        while not await retry_transient(self.take):
            if time.monotonic() > until:
                return False
            await asyncio.sleep(_LOOK_EVERY)
        return True

    async def hold(self) -> None:
        """Returns if another has taken it, as one may after Redis was out of reach."""
        while await retry_transient(self.take):
            await asyncio.sleep(_RENEWED_EVERY)

    async def give_up(self) -> None:
        with contextlib.suppress(RedisError, OSError):
            await self._redis.eval(_GIVE_UP, 1, keys.LEAD, self._name)

    async def _take_from(self, dead: str) -> str:
        holder: bytes = await self._redis.eval(_TAKE, 1, keys.LEAD, self._name, dead, LEASE_SECONDS)
        return holder.decode()

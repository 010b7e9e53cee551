"""Taking mail out of the outbox. Putting it in is a step of a `Write`."""

import secrets
from collections.abc import Iterable

from bot.store import keys
from bot.store.mail import Claim
from bot.store.store import Store, script

LEASE_SECONDS = 5


class Outbox:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._claim = store.redis.register_script(script("claim.lua"))

    async def claim(self, now: float, most: int) -> tuple[list[Claim], float | None]:
        """What may be sent now, and when to ask again for what may not."""
        holder = secrets.token_hex(6)
        next_at, rows = await self._claim([keys.OUTBOX], [repr(now), most, LEASE_SECONDS, holder])
        claims = []
        for chat, key, stored, tries in rows:
            stamp, _, body = stored.partition(b"|")
            claims.append(Claim(int(chat), holder, key.decode(), stamp.decode(), body, int(tries)))
        return claims, float(next_at) if next_at else None

    async def renew(self, chats: Iterable[int]) -> None:
        until = (await self._redis.time())[0] + LEASE_SECONDS
        if leases := dict.fromkeys(map(str, chats), until):
            await self._redis.zadd(f"{keys.OUTBOX}leased", leases, xx=True)

    async def chats(self) -> list[int]:
        """Those that have mail."""
        async with self._redis.pipeline() as together:
            for name in "ready", "waiting", "leased":
                together.zrange(keys.OUTBOX + name, 0, -1)
            return list({int(chat) for chats in await together.execute() for chat in chats})

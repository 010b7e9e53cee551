"""Taking mail out of the outbox. Putting it in is a step of a `Write`."""

from collections.abc import Callable, Iterable

import msgspec

from bot.store import holders, keys
from bot.store.mail import Claim, Lane, Mail
from bot.store.store import Store, script

LEASE_SECONDS = 5

_END_LEASE = """
if redis.call('HGET', KEYS[1] .. 'holders', ARGV[1]) == ARGV[2] then
  redis.call('ZADD', KEYS[1] .. 'leased', 'XX', 0, ARGV[1])
end
"""


class _Waiting(msgspec.Struct):
    queued: float = 0


class Outbox:
    def __init__(self, store: Store) -> None:
        self.lapsed = 0
        """Claims taken over from a holder that never said how its call ended."""
        self._store = store
        self._redis = store.redis
        self._claim = store.redis.register_script(script("claim.lua"))

    async def claim(self, now: float, most: int) -> tuple[list[Claim], float | None]:
        """What may be sent now, and when to ask again for what may not."""
        holder = holders.new_name()
        wanted = [repr(now), most, LEASE_SECONDS, holder]
        next_at, rows, lapsed = await self._claim([keys.OUTBOX], wanted)
        self.lapsed += lapsed
        claims = []
        for chat, key, stored, lane, tries, shut in rows:
            stamp, _, body = stored.partition(b"|")
            which = int(chat), holder, key.decode(), stamp.decode()
            claims.append(Claim(*which, body, int(tries), Lane(lane), bool(shut)))
        return claims, float(next_at) if next_at else None

    async def renew(self, chats: Iterable[int]) -> None:
        until = (await self._redis.time())[0] + LEASE_SECONDS
        if leases := dict.fromkeys(map(str, chats), until):
            await self._redis.zadd(f"{keys.OUTBOX}leased", leases, xx=True)

    async def hold(self, chat: int, until: float) -> None:
        """Send nothing to this chat before then, unless it is reopened."""
        await self._redis.hset(f"{keys.OUTBOX}{chat}:retry", "at", repr(until))

    async def rewrite(self, chat: int, change: Callable[[Mail], Mail | None]) -> None:
        """Change each piece of a chat's mail where it stands, or drop it for None."""
        async with self._store.writing() as write:
            for key, stored in (await self._store.fields(keys.mail(chat))).items():
                stamp, _, body = stored.partition(b"|")
                try:
                    mail = change(Claim(chat, "", "", "", body, 0).mail)
                except msgspec.DecodeError:
                    continue
                if mail is None:
                    write.delete_field(keys.mail(chat), key)
                    write.redis("ZREM", keys.queue(chat), key)
                else:
                    write.put_field(keys.mail(chat), key, stamp + b"|" + msgspec.json.encode(mail))
            write.reopen(chat)

    async def end_leases_of_the_dead(self) -> None:
        for chat, holder in (await self._redis.hgetall(f"{keys.OUTBOX}holders")).items():
            if holders.is_dead(holder.decode()):
                await self._redis.eval(_END_LEASE, 1, keys.OUTBOX, chat, holder)

    async def waiting_since(self) -> list[float]:
        """When each piece of mail was queued."""
        async with self._redis.pipeline(transaction=False) as together:
            for chat in await self.chats():
                together.hvals(keys.mail(chat))
            stored = [one for mail in await together.execute() for one in mail]
        return [msgspec.json.decode(one.partition(b"|")[2], type=_Waiting).queued for one in stored]

    async def chats(self) -> list[int]:
        """Those that have mail."""
        async with self._redis.pipeline() as together:
            for name in "ready", "waiting", "leased":
                together.zrange(keys.OUTBOX + name, 0, -1)
            return list({int(chat) for chats in await together.execute() for chat in chats})

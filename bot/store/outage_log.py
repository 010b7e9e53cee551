"""When updates last came through, the outages since, and the games yet to be told of one (C9)."""

from bot.store import documents, keys
from bot.store.store import Store
from bot.store.write import Write
from phases.commands import Outage

_OUTAGES_KEPT = 50


async def note_heard(store: Store, now: float) -> None:
    await store.redis.set(keys.HEARD, repr(now))


async def read(store: Store) -> list[Outage]:
    return list(filter(None, await store.lines(keys.OUTAGES, Outage)))


async def record(store: Store, outage: Outage, heard: bytes | None) -> None:
    """Raises `Conflict` if another worker has heard updates since `heard` was read."""
    async with store.writing() as write:
        write.guards.append((keys.HEARD, documents.stamp_of(heard)))
        write.append(keys.OUTAGES, outage, keep_last=_OUTAGES_KEPT)
        # Every game with a running clock is among those that will fall due.
        write.redis("ZUNIONSTORE", keys.UNTOLD, 1, keys.DUE)
        write.put(keys.HEARD, repr(outage.until))


async def forget_after(store: Store, now: float) -> None:
    """Drop the outages that a clock which ran ahead has made up."""
    for line in await store.redis.lrange(keys.OUTAGES, 0, -1):
        if (outage := documents.decode_line(line, Outage)) and outage.until > now:
            await store.redis.lrem(keys.OUTAGES, 0, line)


async def untold(store: Store, most: int) -> list[str]:
    """Games that may not have heard of the latest outage, the nearest deadline first."""
    return [one.decode() for one in await store.redis.zrange(keys.UNTOLD, 0, most - 1)]


def mark_told(write: Write, match_id: str) -> None:
    write.redis("ZREM", keys.UNTOLD, match_id)

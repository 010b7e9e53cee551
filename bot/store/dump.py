"""The whole store, taken out for a backup and put back from one."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

import msgspec

from bot.store import keys
from bot.store.migrations import FORMAT
from bot.store.store import Store, script


class Key(msgspec.Struct):
    name: str
    kind: Literal["string", "list", "set", "hash", "zset"]
    lasts: int
    """Milliseconds, or -1 for ever."""
    values: list[bytes]
    """For a hash, field and value by turns; for a sorted set, member and score."""


async def take(store: Store) -> list[Key]:
    """Every key, as it is at one moment."""
    rows = await store.redis.eval(script("dump.lua"), 0, f"{keys.PREFIX}*")
    return [Key(name.decode(), kind.decode(), lasts, values) for name, kind, lasts, values in rows]


async def load(
    store: Store, *, erase: Iterable[str], put: Iterable[Key], to_pause: Mapping[str, float]
) -> None:
    """All in one write, so that the bot can finish a restore that is cut short after it."""
    async with store.redis.pipeline() as together:
        for name in erase:
            together.delete(name)
        for key in put:
            _put(together, key)
        for field, as_of in to_pause.items():
            together.hset(keys.RESTORED, field, as_of)
        together.set(keys.FORMAT, FORMAT)
        await together.execute()


def _put(together: Any, key: Key) -> None:
    pairs = zip(key.values[::2], key.values[1::2], strict=False)
    match key.kind:
        case "string":
            together.set(key.name, key.values[0])
        case "list":
            together.rpush(key.name, *key.values)
        case "set":
            together.sadd(key.name, *key.values)
        case "hash":
            for field, value in pairs:
                together.hsetnx(key.name, field, value)
        case "zset":
            together.zadd(key.name, dict(pairs))
    if key.lasts >= 0:
        together.pexpire(key.name, key.lasts)

"""What is asked of a Redis before it is trusted with games."""

import contextlib

from redis import ResponseError

from bot.runtime.errors import StartupError
from bot.store import keys
from bot.store.migrations import FORMAT
from bot.store.store import Store

_OLDEST_REDIS = 6, 2


async def require_known_format(store: Store) -> None:
    stored = await store.raw(keys.FORMAT)
    if stored is not None and not (stored.isdigit() and int(stored) <= FORMAT):
        raise StartupError(
            f"The stored data has format {stored[:9].decode(errors='replace')}, and this release "
            f"reads up to {FORMAT}. Nothing was changed. Install a newer bansha."
        )


async def adopt(store: Store) -> None:
    """From here on, a release older than this one keeps its hands off."""
    await require_known_format(store)
    await store.redis.set(keys.FORMAT, FORMAT)


async def try_a_write(store: Store) -> None:
    """By the script that every move goes through. It leaves nothing behind."""
    async with store.writing() as write:
        write.put(keys.TRIAL, 1)
        write.delete(keys.TRIAL)


async def risks(store: Store) -> list[str]:
    """The server's settings under which a game could be lost."""
    try:
        info = await store.redis.info()
    except ResponseError:
        return ["Redis does not show its settings. See that it persists and never evicts."]
    found, fsync = [], "always"
    # Hosted servers often turn CONFIG off.
    with contextlib.suppress(ResponseError):
        fsync = (await store.redis.config_get("appendfsync")).get("appendfsync", fsync)
    release = str(info.get("redis_version", "")).split(".")[:2]
    if all(map(str.isdigit, release)) and tuple(map(int, release)) < _OLDEST_REDIS:
        found.append(f"Redis {'.'.join(release)} is too old. Install 6.2 or later.")
    if not info.get("aof_enabled"):
        found.append(
            "Redis does not persist each write, so a crash loses games. "
            "Set appendonly yes and appendfsync always."
        )
    elif fsync not in ("always", b"always"):
        found.append("Redis may lose its last writes in a crash. Set appendfsync always.")
    if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
        found.append("Redis may evict keys when it is full. Set maxmemory-policy noeviction.")
    return found

"""Files that wait beside the outbox, since its scripts would copy them while every game waits."""

import secrets

from bot.store import keys
from bot.store.store import Store
from bot.store.write import Write

# They go with their game. This is for one that is stored just after its game was erased.
_KEPT_SECONDS = 90 * 24 * 3600


async def keep(store: Store, match_id: str, content: bytes) -> tuple[str, str]:
    """Gives its place: the game, and a name among that game's files."""
    key, name = keys.files(match_id), secrets.token_hex(8)
    async with store.redis.pipeline() as together:
        await together.hset(key, name, content).expire(key, _KEPT_SECONDS).execute()
    return match_id, name


async def read(store: Store, match_id: str, name: str) -> bytes | None:
    return await store.field(keys.files(match_id), name)


def drop(write: Write, match_id: str, name: str) -> None:
    write.delete_field(keys.files(match_id), name)

"""The one bot that a store belongs to. Another would close its games and fail to send its mail."""

from typing import NamedTuple

from bot.runtime.errors import StartupError
from bot.store import keys
from bot.store.store import Store


class Owner(NamedTuple):
    id: int
    """What counts: it outlasts a new token and a new name."""
    username: str

    def __str__(self) -> str:
        return f"@{self.username} (bot {self.id})"

    def encode(self) -> bytes:
        return f"{self.id} {self.username}".encode()


def decode(stored: bytes | None) -> Owner | None:
    if stored is None:
        return None
    id_, _, username = stored.partition(b" ")
    # A damaged name fits no bot, so that the operator must say whose the games are.
    return Owner(int(id_) if id_.isdigit() else 0, username[:32].decode(errors="replace"))


async def read(store: Store) -> Owner | None:
    return decode(await store.raw(keys.OWNER))


async def require(store: Store, bot_id: int) -> None:
    """A store that has no owner yet is open to any bot."""
    if (owner := await read(store)) and owner.id != bot_id:
        raise StartupError(
            f"This store belongs to {owner}, and BANSHA_TOKEN is that of bot {bot_id}. Use the "
            "owner's token, or give this bot its own BANSHA_DATA_DIR or BANSHA_REDIS_URL, or "
            'hand the games over with "bansha move". Nothing was changed.'
        )


async def claim(store: Store, bot: Owner) -> None:
    """Of two bots that start at once on a store with no owner, one is refused."""
    await store.redis.set(keys.OWNER, bot.encode(), nx=True)
    await require(store, bot.id)
    # Its username may have changed.
    await store.redis.set(keys.OWNER, bot.encode())

"""`bansha backup`."""

import asyncio
from pathlib import Path

from bot.app import archive
from bot.app.archive import Archive, Key
from bot.runtime.config import Config
from bot.store import keys, owner
from bot.store.connection import open_store
from bot.store.records import FORMAT
from bot.store.store import Store, script


def run(config: Config, path: Path) -> int:
    made = asyncio.run(_open_and_take(config))
    archive.write(made, path)
    print(f"Wrote {path}. Games in it: {made.games}.")
    return 0


async def take(store: Store, now: float) -> Archive:
    rows = await store.redis.eval(script("dump.lua"), 0, f"{keys.PREFIX}*")
    found = [Key(name.decode(), kind.decode(), lasts, values) for name, kind, lasts, values in rows]
    return Archive(archive.LAYOUT, FORMAT, now, [key for key in found if key.name != keys.LEAD])


async def _open_and_take(config: Config) -> Archive:
    async with open_store(config) as store:
        # Or a wrong setting would replace this bot's backup with one of another's games.
        if config.token:
            await owner.require(store, config.bot_id())
        return await take(store, config.clock().now())

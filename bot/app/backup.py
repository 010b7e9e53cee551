"""`bansha backup`."""

import asyncio
from pathlib import Path

from bot.app import archive
from bot.app.archive import Archive
from bot.runtime.config import Config
from bot.runtime.errors import StartupError
from bot.store import dump, keys, owner
from bot.store.connection import open_store
from bot.store.migrations import FORMAT
from bot.store.store import Store


def run(config: Config, path: Path) -> int:
    made = asyncio.run(_open_and_take(config))
    if not made.keys and _holds_data(path):
        raise StartupError(
            f"The store is empty, and {path} is not. Check BANSHA_DATA_DIR or BANSHA_REDIS_URL, "
            "or choose another name. Nothing was changed."
        )
    archive.write(made, path)
    print(f"Wrote {path}. Games in it: {made.games}.")
    return 0


async def take(store: Store, now: float) -> Archive:
    found = [key for key in await dump.take(store) if key.name != keys.LEAD]
    # The store's own, so that a backup made just before an upgrade is a way back from it.
    version = next((int(key.values[0]) for key in found if key.name == keys.FORMAT), FORMAT)
    return Archive(archive.LAYOUT, version, now, found)


def _holds_data(path: Path) -> bool:
    try:
        return path.is_file() and bool(archive.read(path).keys)
    except StartupError:
        return False


async def _open_and_take(config: Config) -> Archive:
    async with open_store(config) as store:
        # Or a wrong setting would replace this bot's backup with one of another's games.
        if config.token:
            await owner.require(store, config.bot_id())
        return await take(store, config.clock().now())

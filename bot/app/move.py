"""`bansha move`."""

import asyncio
import math

from bot.app import moving_games, restored_games
from bot.app.exclusive import run_exclusively
from bot.core.transaction import Services
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.store import checks, keys, owner, postponed
from bot.store.owner import Owner
from bot.telegram.sign_in import signed_in
from bot.telegram.uptime import Uptime, down_since

WHAT_NEXT = "Start the bot, add it to each group as an admin, and have directors send /resume."


def run(config: Config) -> int:
    bot, moved = asyncio.run(_move_exclusively(config))
    print(f"The games now belong to {bot}. {WHAT_NEXT}" if moved else f"{bot} owns them already.")
    return 0


async def identify(config: Config, clock: Clock) -> Owner:
    """Telegram is asked, so that a mistyped token cannot take the games."""
    async with signed_in(config, clock) as bot:
        return Owner(bot.id, bot.username)


async def move(services: Services) -> bool:
    """To the bot of `services`. False if the store is that bot's already."""
    store, now = services.store, services.clock.now()
    if (former := await owner.read(store)) and former.id == services.bot_id:
        return False
    await checks.adopt(store)
    await Uptime(services).read_outages()
    await restored_games.pause_restored(services)
    await postponed.queue_due(store, math.inf)
    await moving_games.hand_over(services, down_since(await store.raw(keys.HEARD), now) or now)
    # Last, so that the new bot cannot run on a store that is half moved.
    async with store.writing() as write:
        write.put(keys.OWNER, Owner(services.bot_id, services.bot_name).encode())
        # The games are paused, so the time until the new bot starts is no outage.
        write.delete(keys.HEARD)
    return True


async def _move_exclusively(config: Config) -> tuple[Owner, bool]:
    clock = config.clock()
    bot = await identify(config, clock)
    return bot, await run_exclusively(config, clock, bot, move)

"""Redis: that it answers, takes a write, keeps it through a crash, and is this bot's."""

import asyncio

from bot.app.doctor.report import Report
from bot.runtime.config import Config
from bot.runtime.errors import StartupError
from bot.store import checks, owner
from bot.store.connection import open_store
from bot.store.store import Store

_WRITE_SECONDS = 5


async def check(config: Config, report: Report) -> None:
    try:
        async with open_store(config) as store:
            async with asyncio.timeout(_WRITE_SECONDS):
                await checks.try_a_write(store)
            which = "The server at BANSHA_REDIS_URL" if config.redis_url else "The embedded server"
            report.ok("Redis", f"{which} answers and takes writes.")
            await _check_durability(store, report)
            await _check_owner(store, config, report)
        return
    except StartupError as error:
        report.fix("Redis", str(error))
    except TimeoutError:
        report.fix("Redis", f"It took no write within {_WRITE_SECONDS} seconds. Check its disk.")
    for subject in "durability", "owner":
        report.skip(subject, "Not tried, until Redis works.")


async def _check_durability(store: Store, report: Report) -> None:
    risks = await checks.risks(store)
    for risk in risks:
        report.fix("durability", risk)
    if not risks:
        report.ok("durability", "Redis writes each change to disk, and evicts nothing.")


async def _check_owner(store: Store, config: Config, report: Report) -> None:
    present = await owner.read(store)
    if present is None:
        report.ok("owner", "The store has no owner yet. The first bot to run on it takes it.")
        return
    try:
        bot_id = config.bot_id()
    except StartupError:
        report.skip("owner", f"The store belongs to {present}. There is no token to compare.")
        return
    try:
        await owner.require(store, bot_id)
    except StartupError as error:
        report.fix("owner", str(error))
    else:
        report.ok("owner", f"The store belongs to this bot, {present}.")

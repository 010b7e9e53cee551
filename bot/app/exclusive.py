"""Work on the store that needs the bot to be stopped."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from bot.core.transaction import Services
from bot.features import load_features
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.runtime.errors import StartupError
from bot.runtime.tasks import until_one_ends
from bot.store.connection import open_store
from bot.store.leader import LEASE_SECONDS, LeaderLease
from bot.store.owner import Owner
from bot.text.library import RuleLibrary

_T = TypeVar("_T")


async def run_exclusively(
    config: Config, clock: Clock, bot: Owner, job: Callable[[Services], Coroutine[Any, Any, _T]]
) -> _T:
    """The job calls no bot: what it has to say waits in the outbox."""
    async with open_store(config) as store:
        lead = LeaderLease(store)
        if not await lead.wait(LEASE_SECONDS):
            raise StartupError("The bot is running. Stop it first. Nothing was changed.")
        working = asyncio.create_task(
            job(Services(store, RuleLibrary(), load_features(), clock, bot.id, bot.username))
        )
        try:
            await until_one_ends(asyncio.wait_for(working, None), _hold(lead))
        finally:
            await lead.give_up()
        return working.result()


async def _hold(lead: LeaderLease) -> None:
    await lead.hold()
    raise StartupError("A bot started meanwhile. Stop it, and run this command again.")

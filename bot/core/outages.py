"""Telling every game of an outage, a few at a time and the nearest deadline first (C9)."""

import asyncio

from bot.core import faults, play
from bot.core.transaction import Services, Transaction
from bot.store import outage_log
from bot.store.documents import Unreadable
from bot.store.transient import is_transient

_AT_A_TIME = 16


async def untold(services: Services) -> list[str]:
    """The next few games that may not have heard of the latest outage."""
    return await outage_log.untold(services.store, _AT_A_TIME)


async def tell(services: Services, games: list[str]) -> None:
    visits = (_visit(services, match_id) for match_id in games)
    for outcome in await asyncio.gather(*visits, return_exceptions=True):
        if outcome is not None:
            raise outcome


async def _visit(services: Services, match_id: str) -> None:
    async def job(tx: Transaction) -> None:
        if room := await tx.room(match_id):
            await play.catch_up(room)
        outage_log.mark_told(tx.write, match_id)

    try:
        await services.run(job)
    except Exception as error:
        if is_transient(error):
            raise
        # A game that cannot be read is dealt with at its deadline, as at any other time.
        if not isinstance(error, Unreadable):
            await faults.halt(services, match_id, error)
        async with services.store.writing() as write:
            outage_log.mark_told(write, match_id)

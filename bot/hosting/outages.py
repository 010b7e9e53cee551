"""Telling every game of an outage, a few at a time and the nearest deadline first (C9)."""

import asyncio

from bot.hosting import faults, play
from bot.hosting.work import Host, Work
from bot.store import keys
from bot.store.documents import Unreadable
from bot.store.trouble import is_passing

_AT_A_TIME = 16


async def untold(host: Host) -> list[str]:
    """The next few games that may not have heard of the latest outage."""
    return [one.decode() for one in await host.store.redis.zrange(keys.UNTOLD, 0, _AT_A_TIME - 1)]


async def tell(host: Host, games: list[str]) -> None:
    visits = (_visit(host, match_id) for match_id in games)
    for outcome in await asyncio.gather(*visits, return_exceptions=True):
        if outcome is not None:
            raise outcome


async def _visit(host: Host, match_id: str) -> None:
    async def job(work: Work) -> None:
        if table := await work.table(match_id):
            await play.catch_up(table)
        work.write.redis("ZREM", keys.UNTOLD, match_id)

    try:
        await host.run(job)
    except Exception as error:
        if is_passing(error):
            raise
        # A game that cannot be read is dealt with at its deadline, as at any other time.
        if not isinstance(error, Unreadable):
            await faults.halt(host, match_id, error)
        await host.store.redis.zrem(keys.UNTOLD, match_id)

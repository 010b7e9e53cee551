"""Deadlines, reminders and timers: whatever has fallen due."""

import asyncio

from bot.hosting import extensions, faults, play
from bot.hosting.table import Table
from bot.hosting.work import Host, Work
from bot.store import keys
from bot.store.trouble import is_passing
from phases.clock import deadlines, timetable
from phases.commands import Tick

_AT_A_TIME = 32
_TURNS_BETWEEN = 3
_PANEL_GLANCE = 1.0


async def sweep(host: Host, heard: float) -> int:
    """Deal with all that was due by `heard`, the time up to which every update has been taken."""
    count, turnstile = 0, asyncio.Lock()
    while due := await host.store.due(heard, _AT_A_TIME):
        visits = (_visit(host, match_id, heard, turnstile) for match_id in due)
        for outcome in await asyncio.gather(*visits, return_exceptions=True):
            if outcome is not None:
                raise outcome
        count += len(due)
    return count


async def _visit(host: Host, match_id: str, heard: float, turnstile: asyncio.Lock) -> None:
    async def job(work: Work) -> None:
        table = await work.table(match_id)
        if table is None:
            work.write.redis("ZREM", keys.DUE, match_id)
            return
        await _give_way(turnstile)
        # Whatever happens, this sweep does not come back: no run through several windows (C9).
        table.not_before = heard + 0.001
        await _do_what_is_due(table, heard)
        # Behind all that are still to be closed, so that they are committed together.
        async with turnstile:
            pass

    try:
        await host.run(job)
    except Exception as error:
        if is_passing(error):
            raise
        await faults.halt(host, match_id, error)
        await host.store.redis.zadd(keys.DUE, {match_id: heard + 60}, xx=True, gt=True)


async def _give_way(turnstile: asyncio.Lock) -> None:
    """Games are read together but closed one by one, with presses and mail going on between."""
    async with turnstile:
        for _ in range(_TURNS_BETWEEN):
            await asyncio.sleep(0)


async def _do_what_is_due(table: Table, heard: float) -> None:
    match = table.match
    await play.catch_up(table)
    for name in [name for name, at in match.timers.items() if at <= heard]:
        if match.timers.pop(name, None) is not None:
            await extensions.TIMERS[name](table)
    due = deadlines.next_due(match.game) if match.game else None
    if due is None or due > heard:
        return
    timer = table.game.clock
    assert timer
    # Woken for a reminder, but with a deadline that came since the last look at the updates.
    if heard < timer.deadline <= table.now:
        return
    if timer.deadline <= heard and await _panels_on_their_way(table, timer.deadline):
        table.not_before = table.now + _PANEL_GLANCE
    else:
        await play.play(table, Tick())


async def _panels_on_their_way(table: Table, deadline: float) -> bool:
    """A night waits for its panels and a day for its opening post, but not for ever."""
    if table.now > deadline + max(deadlines.least_length(table.scene), 10 * timetable.MINUTE):
        return False
    return bool(
        await table.work.host.store.redis.exists(keys.panels(table.match.id, table.game.turn))
    )

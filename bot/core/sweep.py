"""Deadlines, reminders and timers: whatever has fallen due."""

import asyncio

from bot.core import faults, play
from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.store import keys
from bot.store.transient import is_transient
from phases.clock import deadlines, timetable
from phases.commands import Tick

_AT_A_TIME = 32
_TURNS_BETWEEN = 3
_LOOK_FOR_PANELS_EVERY = 1.0
_RETRY_AFTER_A_FAULT = 60


async def sweep(services: Services, heard: float) -> int:
    """Deal with all that was due by `heard`, the time up to which every update has been taken."""
    count, one_by_one = 0, asyncio.Lock()
    while due := await services.store.due(heard, _AT_A_TIME):
        visits = (_visit(services, match_id, heard, one_by_one) for match_id in due)
        for outcome in await asyncio.gather(*visits, return_exceptions=True):
            if outcome is not None:
                raise outcome
        count += len(due)
    return count


async def _visit(services: Services, match_id: str, heard: float, one_by_one: asyncio.Lock) -> None:
    async def job(tx: Transaction) -> None:
        room = await tx.room(match_id)
        if room is None:
            tx.write.unschedule(match_id)
            return
        # Asked while the games are still together, so that they share one round trip.
        awaited = await _turn_with_mail_on_its_way(room)
        await _give_way(one_by_one)
        # Whatever happens, this sweep does not come back: no run through several windows (C9).
        room.not_before = heard + 0.001
        await _do_what_is_due(room, heard, awaited)
        # Behind all that are still to be closed, so that they are committed together.
        async with one_by_one:
            pass

    try:
        await services.run(job)
    except Exception as error:
        if is_transient(error):
            raise
        await faults.halt(services, match_id, error)
        await services.store.put_off(match_id, heard + _RETRY_AFTER_A_FAULT)


async def _give_way(one_by_one: asyncio.Lock) -> None:
    """Games are read together but closed one by one, with presses and mail going on between."""
    async with one_by_one:
        for _ in range(_TURNS_BETWEEN):
            await asyncio.sleep(0)


async def _do_what_is_due(room: Room, heard: float, awaited: int | None) -> None:
    match = room.match
    await play.catch_up(room)
    for name in [name for name, at in match.timers.items() if at <= heard]:
        if match.timers.pop(name, None) is not None:
            await room.features.timers[name](room)
    due = deadlines.next_due(match.game) if match.game else None
    if due is None or due > heard:
        return
    timer = room.game.clock
    assert timer
    # Woken for a reminder, but with a deadline that came since the last look at the updates.
    if heard < timer.deadline <= room.now:
        return
    if timer.deadline <= heard and room.game.turn == awaited and _may_wait(room, timer.deadline):
        room.not_before = room.now + _LOOK_FOR_PANELS_EVERY
    else:
        await play.play(room, Tick())


async def _turn_with_mail_on_its_way(room: Room) -> int | None:
    game, store = room.match.game, room.tx.services.store
    return game.turn if game and await store.exists(keys.panels(room.match.id, game.turn)) else None


def _may_wait(room: Room, deadline: float) -> bool:
    """A night waits for its panels and a day for its opening post, but not for ever."""
    return room.now <= deadline + max(deadlines.least_length(room.scene), 10 * timetable.MINUTE)

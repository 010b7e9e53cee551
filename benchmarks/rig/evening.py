"""The close of many days at once."""

import asyncio
from collections.abc import Sequence

from benchmarks.rig.report import require
from benchmarks.rig.seeding import Seeded, Seeder, deadline_of
from benchmarks.rig.stage import Stage
from bot.core.play import play
from bot.core.room import Room
from bot.store import keys
from bot.store.matches import Match
from phases.commands import Extend

_PATIENCE = 180


async def closing_tonight(seeder: Seeder) -> tuple[list[Match], float]:
    """Models whose day closes at 21:00, and that moment."""
    models = [await seeder.past_reminder(model) for model in await seeder.models()]
    require(len(set(map(deadline_of, models))) == 1, "the seeded days do not close together")
    return models, deadline_of(models[0])


async def closing_tomorrow(seeder: Seeder) -> list[Match]:
    async def extend(table: Room) -> None:
        await play(table, Extend(24 * 3600))

    return await seeder.models(then=extend)


async def all_resolved(stage: Stage, deadline: float) -> float:
    """The time by which no game was due at that deadline any more."""
    while await stage.store.redis.zcount(keys.DUE, "-inf", deadline + 0.0001):
        require(stage.clock.now() < deadline + _PATIENCE, f"days are open after {_PATIENCE} s")
        await asyncio.sleep(0.05)
    return stage.clock.now()


async def require_closed_once(stage: Stage, games: Sequence[Seeded]) -> None:
    await stage.require_no_faults()
    for game in games:
        entries = await stage.store.record(game.id, game.view.match.entries)
        events = [event for entry in entries for event in entry.events if event.day == 1]
        closes = sum(event.kind == "day-closes" for event in events)
        require(closes == 1, f"a game's day was closed {closes} times")

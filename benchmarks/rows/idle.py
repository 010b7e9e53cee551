"""What stored, idle games cost the others."""

import asyncio
from dataclasses import dataclass

from benchmarks.rig import evening
from benchmarks.rig.report import Figure, require, same_cost
from benchmarks.rig.seeding import Seeder
from benchmarks.rig.stage import open_stage
from benchmarks.rig.voters import Voters
from bot.store import keys

_ACTIVE = 100


@dataclass(frozen=True)
class _Costs:
    press: float
    sweep: float
    bot_megabytes: float
    redis_megabytes: float
    ready: float
    ready_from_cold: float


async def measure(quick: bool) -> list[Figure]:
    count, presses = (1000, 200) if quick else (10_000, 800)
    few, many = await _costs(_ACTIVE, presses), await _costs(count, presses)
    among, beside = f"among {count:,} games", f"among {_ACTIVE}"
    return [
        same_cost(f"CPU for a press {among}", many.press, beside, few.press),
        same_cost(f"CPU for each day that a sweep closes {among}", many.sweep, beside, few.sweep),
        Figure(
            "the bot's memory",
            f"{many.bot_megabytes:.0f} MB ({few.bot_megabytes:.0f} MB {beside})",
            "under 200 MB",
            many.bot_megabytes < 200,
        ),
        Figure("Redis's memory", f"{many.redis_megabytes:.0f} MB"),
        Figure(
            "ready, with Redis running",
            f"{many.ready:.1f} s ({few.ready:.1f} s {beside})",
            "within 3 s",
            many.ready <= 3,
        ),
        Figure(
            "ready, if it must start Redis too",
            f"{many.ready_from_cold:.1f} s ({few.ready_from_cold:.1f} s {beside})",
            "within 3 s",
            many.ready_from_cold <= 3,
        ),
    ]


async def _costs(count: int, presses: int) -> _Costs:
    async with open_stage(skipping=True) as stage:
        seeder, redis = Seeder(stage), stage.store.redis
        models, nine = await evening.closing_tonight(seeder)
        idle_models = await evening.closing_tomorrow(seeder)
        games = await seeder.games(models, _ACTIVE)
        await seeder.idle_games(idle_models, count - _ACTIVE)
        require(await redis.zcard(keys.DUE) == count, "not every seeded game is waiting")
        async with stage.bansha() as bot:
            voters = Voters(stage, games)
            await voters.warm_up()
            press = await voters.cost_of_a_press(bot, presses)
            await voters.require_all_counted()
            stage.skip_to(nine - 3)
            await asyncio.sleep(nine - stage.clock.now() - 0.1)
            before = bot.usage()
            await evening.all_resolved(stage, nine)
            sweep = bot.usage().since(before).cost / _ACTIVE
            memory = bot.megabytes(), (await redis.info("memory"))["used_memory"] / 1e6
        await evening.require_closed_once(stage, games)
        await stage.stop_redis()
        async with stage.bansha() as cold:
            return _Costs(press, sweep, *memory, bot.ready_after, cold.ready_after)

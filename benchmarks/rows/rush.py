"""Nine o'clock: many games whose day closes in the same second."""

import asyncio

from benchmarks.rig import evening
from benchmarks.rig.report import Figure, percentile, waits
from benchmarks.rig.seeding import Seeder
from benchmarks.rig.stage import Running, Stage, Usage, open_stage
from benchmarks.rig.voters import Voters


async def measure(quick: bool) -> list[Figure]:
    count, rate = (200, 10) if quick else (2000, 50)
    async with open_stage(skipping=True) as stage:
        seeder = Seeder(stage)
        models, nine = await evening.closing_tonight(seeder)
        elsewhere = Voters(stage, await seeder.games(await evening.closing_tomorrow(seeder), 100))
        games = await seeder.games(models, count)
        async with stage.bansha() as bot:
            await elsewhere.warm_up()
            stage.skip_to(nine - 3)
            closing = asyncio.create_task(_close(stage, bot, nine))
            timed = await elsewhere.steadily(rate, lambda _: closing.done())
            took, usage = await closing
            await elsewhere.require_all_counted()
        await evening.require_closed_once(stage, games)
    meanwhile = [wait for at, wait in timed if at >= nine]
    return [
        Figure(
            f"{count:,} days resolved and stored, each once",
            f"{took:.1f} s after the deadline",
            f"within {count / 200:g} s",
            took <= count / 200,
        ),
        Figure("CPU for each", f"{usage.cost / count * 1000:.2f} ms with the presses; {usage}"),
        Figure(
            f"{rate} presses a second in other games meanwhile",
            waits(meanwhile),
            "p99 under 1 s",
            percentile(meanwhile, 99) < 1,
        ),
    ]


async def _close(stage: Stage, bot: Running, nine: float) -> tuple[float, Usage]:
    await asyncio.sleep(nine - stage.clock.now())
    before = bot.usage()
    return await evening.all_resolved(stage, nine) - nine, bot.usage().since(before)

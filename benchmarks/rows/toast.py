"""Time from press to toast, at 100 presses a second."""

from benchmarks.rig.report import Figure, percentile, waits
from benchmarks.rig.seeding import Seeder
from benchmarks.rig.stage import Running, open_stage
from benchmarks.rig.voters import Voters

_RATE = 100
_WARM_UP = 100


async def measure(quick: bool) -> list[Figure]:
    count, presses, concurrencies = (100, 300, [16]) if quick else (500, 1000, [16, 32])
    async with open_stage() as stage:
        seeder = Seeder(stage)
        games = await seeder.games(await seeder.models(), count)
        async with stage.bansha() as bot:
            voters = Voters(stage, games)
            ours, shown = await _trial(voters, bot, presses)
            await voters.require_all_counted()
        figures, best = [Figure("bansha", shown)], float("inf")
        for concurrency in concurrencies:
            async with stage.stock("ptb", concurrency) as bot:
                p99, shown = await _trial(Voters(stage, games), bot, presses)
            figures.append(Figure(f"python-telegram-bot, {concurrency} at a time", shown))
            best = min(best, p99)
    if best == float("inf"):
        return [*figures, Figure("no comparison", "python-telegram-bot never kept up")]
    times = ours / best
    return [*figures, Figure("p99 beside its best", f"{times:.2f} ×", "within 1.5 ×", times <= 1.5)]


async def _trial(voters: Voters, bot: Running, presses: int) -> tuple[float, str]:
    await voters.warm_up()
    before = bot.usage()
    timed = await voters.steadily(_RATE, lambda made: made >= _WARM_UP + presses)
    seconds = [wait for _, wait in timed[_WARM_UP:]]
    return percentile(seconds, 99), f"{waits(seconds)}; {bot.usage().since(before)}"

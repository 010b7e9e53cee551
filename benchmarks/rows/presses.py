"""Ballot presses answered a second, each checked and committed."""

from collections.abc import Sequence
from importlib.metadata import version

from benchmarks.rig.report import Figure, require
from benchmarks.rig.seeding import Seeded, Seeder
from benchmarks.rig.stage import Stage, open_stage
from benchmarks.rig.voters import Voters

# The script, the package, the concurrencies to try, and the multiple of its best to reach.
_BESIDE = (
    ("ptb", "python-telegram-bot", (16, 8, 32), 3),
    ("aiogram", "aiogram", (128, 256), 0.6),
)


async def measure(quick: bool) -> list[Figure]:
    count, seconds = (100, 3) if quick else (500, 10)
    async with open_stage() as stage:
        seeder = Seeder(stage)
        games = await seeder.games(await seeder.models(), count)
        async with stage.bansha() as bot:
            voters = Voters(stage, games)
            rate, usage = await voters.flat_out(bot, seconds)
            counted = (await voters.require_all_counted()).total()
        figures = [
            Figure("bansha", f"{rate:,.0f} a second over {count} games; {usage}"),
            Figure("CPU of the bot for a press", f"{usage.bot / usage.wall / rate * 1000:.2f} ms"),
            Figure("found in the records afterwards", f"all {counted:,}"),
        ]
        for library, package, tries, reach in _BESIDE:
            best, how = await _best(stage, games, library, tries[:1] if quick else tries)
            times = rate / best
            figures += [
                Figure(f"{package} {version(package)}, only answering", how),
                Figure(f"bansha beside {package}", f"{times:.2f} ×", f"{reach} ×", times >= reach),
            ]
    return figures


async def _best(
    stage: Stage, games: Sequence[Seeded], library: str, concurrencies: Sequence[int]
) -> tuple[float, str]:
    trials = {}
    for concurrency in sorted(concurrencies):
        async with stage.stock(library, concurrency) as bot:
            trials[concurrency] = await Voters(stage, games).flat_out(bot, 3)
    rate, usage = max(trials.values(), key=lambda trial: trial[0])
    require(rate, f"the {library} bot answered nothing")
    tried = ", ".join(f"{trial[0]:,.0f} at {concurrency}" for concurrency, trial in trials.items())
    return rate, f"{rate:,.0f} a second (by concurrency: {tried}); {usage}"

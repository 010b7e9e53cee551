"""Ballot presses behind a webhook, with one worker and with two, and how far one Redis goes."""

from benchmarks.rig.report import Figure
from benchmarks.rig.seeding import Seeder
from benchmarks.rig.stage import open_stage
from benchmarks.rig.voters import Voters


async def measure(quick: bool) -> list[Figure]:
    count, seconds = (100, 3) if quick else (500, 6)
    figures, redis_costs = [], []
    for workers, name in (1, "one worker"), (2, "two workers"):
        async with open_stage() as stage:
            seeder = Seeder(stage)
            games = await seeder.games(await seeder.models(), count)
            async with stage.workers(workers) as bots:
                voters = Voters(stage, games)
                rate, usage = await voters.flat_out(bots, seconds)
                await voters.require_all_counted()
        bot, redis = (used / usage.wall / rate for used in (usage.bot, usage.redis))
        redis_costs.append(redis)
        figures += [
            Figure(name, f"{rate:,.0f} a second over {count} games; {usage}"),
            Figure("  CPU for a press", f"bot {bot * 1000:.2f} ms, Redis {redis * 1000:.3f} ms"),
        ]
    # Redis runs commands on one core, and more workers make smaller batches: take the dearer.
    most = f"about {1 / max(redis_costs):,.0f} presses a second (worked out, not measured)"
    return [*figures, Figure("one core of Redis would carry", most)]

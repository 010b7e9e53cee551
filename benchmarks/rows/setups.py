"""Games on set-ups: a press beside M202's, and many different set-ups in play at once."""

from statistics import median

import msgspec

from benchmarks.rig.report import Figure, require, same_cost
from benchmarks.rig.seeding import Seeder
from benchmarks.rig.stage import open_stage
from benchmarks.rig.voters import Voters
from bot.store.matches import Match
from roles.setups.format import from_text, to_text

# The largest set-up that comes with the bot. A game carries the whole text of its set-up.
# By its own setting, a majority would close the day in the midst of the presses.
_SETUP = "mafia vote=plurality"
_GAMES = 20


async def measure(quick: bool) -> list[Figure]:
    rounds, presses, different = (1, 200, 100) if quick else (2, 200, 1000)
    async with open_stage() as stage:
        seeder = Seeder(stage)
        on_setup, on_m202 = [[await seeder.model(n) for _ in range(4)] for n in (_SETUP, "m202")]
        require(on_setup[0].settings.setup, "the seeded game has no set-up")
        setup, m202 = [Voters(stage, await seeder.games(m, _GAMES)) for m in (on_setup, on_m202)]
        variants = [_retitled(on_setup[n % 4], f"Set-up {n}") for n in range(different)]
        many = Voters(stage, await seeder.games(variants, different))
        costs: dict[Voters, list[float]] = {setup: [], m202: []}
        async with stage.bansha() as bot:
            # By turns, so that a change in the machine's load falls on both. The first warms up.
            for _ in range(1 + rounds):
                for voters, found in costs.items():
                    found.append(await voters.cost_of_a_press(bot, presses))
            before = bot.megabytes()
            # Each game in turn, which is the worst order for a cache of the latest set-ups.
            await many.cost_of_a_press(bot, different)
            among_many = await many.cost_of_a_press(bot, different)
            megabytes = bot.megabytes()
            for voters in *costs, many:
                await voters.require_all_counted()
    usual, one = median(costs[m202][1:]), median(costs[setup][1:])
    return [
        same_cost("CPU for a press on a set-up", one, "in M202", usual),
        Figure(
            f"the bot's memory with {different:,} different set-ups in play",
            f"{megabytes:.0f} MB ({before:.0f} MB with one)",
            "under 200 MB",
            megabytes < 200,
        ),
        Figure("CPU for a press among them", f"{among_many * 1000:.2f} ms"),
    ]


def _retitled(model: Match, title: str) -> Match:
    """The same game on a set-up with another text, for which the bot builds another rulebook."""
    match = msgspec.json.decode(msgspec.json.encode(model), type=Match)
    assert match.game
    text = to_text(msgspec.structs.replace(from_text(model.settings.setup), title=title))
    match.settings.setup = match.game.setup = text
    return match

"""A press in a game with ten times the usual record and diary."""

from benchmarks.rig.comparing import costs_by_turns
from benchmarks.rig.report import Figure, same_cost
from benchmarks.rig.seeding import Seeder
from benchmarks.rig.stage import open_stage
from benchmarks.rig.voters import Voters
from bot.core.play import play
from bot.core.room import Room
from bot.features.talk import to_director
from phases.commands import Cast

# A whole game of 13 seats, generously: 400 entries, and ten pages of diary for each seat.
_ENTRIES, _PAGES = 10 * 400, 10 * 10
_GAMES = 20


async def measure(quick: bool) -> list[Figure]:
    rounds, presses = (1, 200) if quick else (3, 200)
    async with open_stage() as stage:
        seeder = Seeder(stage)
        old_models, new_models = await seeder.models(2, _lengthen), await seeder.models(2)
        old, new = [Voters(stage, await seeder.games(m, _GAMES)) for m in (old_models, new_models)]
        async with stage.bansha() as bot:
            cost, usual = await costs_by_turns(bot, [old, new], rounds, presses)
    what = f"CPU for a press after {old_models[0].entries:,} entries, {old_models[0].notes:,} notes"
    beside = f"after {new_models[0].entries} entries"
    return [same_cost(what, cost, beside, usual)]


async def _lengthen(table: Room) -> None:
    for seat in table.game.seats * _PAGES:
        to_director.write_in_diary(table, seat.number, "字" * 200)
    standing = [Cast(ballot.voter, ballot.target) for ballot in table.game.ballots]
    for turn in range((_ENTRIES - table.match.entries + 1) // 2):
        vote = standing[turn % len(standing)]
        for command in Cast(vote.seat, None), vote:
            await play(table, command, toasted=vote.seat)

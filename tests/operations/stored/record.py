"""Store a game of each rule set, caught mid-night, in today's format.

Run it once for each new format, as `python -m tests.operations.stored.record`. It never writes
over a file: the old ones stand for what operators have.
"""

import asyncio
import tempfile
from pathlib import Path

from bot.app import archive, backup
from bot.store.embedded import EmbeddedRedis
from bot.store.migrations import FORMAT
from bot.text.library import RuleLibrary
from tests.world import open_world

SEATS = {"three-body": 18, "m202": 16}


async def play_into_the_night(world, ruleset):
    game = await world.lobby(f"{ruleset} lurking=off", SEATS[ruleset])
    await game.say(game.director, "/begin")
    if not await game.state():
        await game.tap(game.director, "Deal")
    await game.learn_the_deal()
    await game.until("night")
    await game.until("day")
    for voter in game.seats[1:4]:
        await game.vote(voter, game.seats[0])
    await game.until("night")
    turn = (await game.state()).turn
    for person in game.seats[::2] + game.seats[1::4]:
        picks = [one for one in person.chat.last.buttons if (one.data or "").startswith("pick:")]
        if picks:
            await world.press(person, person.chat.last, data=picks[0].data)
    await world.say(game.seats[5], "/diary 今晚很安静")
    state = await game.state()
    assert state.turn == turn
    assert state.orders
    # So that some mail is stored too.
    game.seats[6].say("/me")
    await world.take_updates()


async def main():
    library = RuleLibrary()
    for ruleset in SEATS:
        path = Path(__file__).parent / f"format-{FORMAT}-{ruleset}.json.gz"
        if path.exists():
            continue
        with tempfile.TemporaryDirectory() as folder, EmbeddedRedis(Path(folder)) as redis:
            async with open_world(redis.url, library, Path(folder)) as world:
                await play_into_the_night(world, ruleset)
                archive.write(await backup.take(world.store, world.clock.now()), path)


if __name__ == "__main__":
    asyncio.run(main())

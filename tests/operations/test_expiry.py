"""What is over is erased in time."""

import re

from tests.operations.running import SMALL, everything

DAY = 24 * 3600


async def test_finished_games_and_idle_lobbies_leave_nothing_behind(world):
    game = await world.game(SMALL)
    await game.until("night")
    lobby = await world.lobby(players=2)
    await world.press(
        game.director, game.group.last, data=game.data("abort", (await game.state()).turn)
    )
    await world.wait(6 * DAY)
    assert not (await lobby.match()).closed
    await world.wait(2 * DAY)
    assert (await lobby.match()).closed
    await world.wait(27 * DAY)
    assert await game.match()
    await world.wait(2 * DAY)
    assert not await game.match()
    assert not await lobby.match()
    lasting = [name for name in await everything(world) if await world.store.redis.ttl(name) < 0]
    bounded = r"bansha:(person:|group:|stats:|heard|format|owner|out:(count|sent|pulse))"
    assert [name for name in lasting if not re.match(bounded, name)] == []

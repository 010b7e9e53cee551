"""How fast talk is passed on."""

import pytest

from tests.bot.features.muting.test_silence import put_out
from tests.world import heard


@pytest.mark.parametrize("command", ["team", "dead", "say"])
@pytest.mark.parametrize(("apart", "passed"), [(240, 25), (1, 20)])
async def test_the_rate_of_a_backlog_goes_by_when_it_was_sent(world, command, apart, passed):
    game = await world.game("killer:2,police,civilian:5", "masked=on")
    writer, reader = game.all("killer")
    if command == "dead":
        writer, reader = [await put_out(game, one) for one in game.all("civilian")[:2]]
    await world.stop()
    for count in range(25):
        writer.say(f"/{command} line {count}")
        world.clock.skip(apart)
    await world.start()
    await world.settle()
    await world.wait(10)
    assert heard(game.group if command == "say" else reader).count("\nline ") == passed

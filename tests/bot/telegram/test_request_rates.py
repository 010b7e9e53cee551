"""One person who floods the bot."""

from bot.core.flood import MOST_A_MINUTE
from tests.operations.process import ballot
from tests.operations.running import SMALL


async def test_a_flood_of_presses_is_refused_and_costs_no_write(world):
    game = await world.game(SMALL)
    flooder, other, day = *game.seats[:2], (await game.state()).day
    await world.wait(60 - world.clock.now() % 60)
    seen = len(await world.store.redis.keys("bansha:seen:*"))
    flood = [flooder.press(game.group.last, data="junk") for _ in range(300)]
    press = ballot(game, other, day, 3)
    await world.settle()
    assert "a minute" in flood[MOST_A_MINUTE].toast
    assert not flood[-1].answered
    assert press.answered
    assert len((await game.state()).ballots) == 1
    assert len(await world.store.redis.keys("bansha:seen:*")) - seen == MOST_A_MINUTE + 1


async def test_a_flood_of_commands_does_not_use_up_the_groups_messages(world):
    game = await world.game(SMALL)
    await world.wait(120 - world.clock.now() % 60)
    before = len(game.group.bot_messages)
    for _ in range(200):
        game.seats[0].say("/help", game.group)
    asked = game.seats[1].say("/rules", game.group)
    await world.settle(patience=10)
    assert any(message.reply_to is asked for message in game.group.bot_messages)
    await world.settle()
    assert len(game.group.bot_messages) - before <= 8

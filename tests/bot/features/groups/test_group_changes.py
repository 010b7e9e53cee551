"""A game outlasts an upgrade, the bot's removal and a restart, in its own topic."""

from tests.reading import FIVE, FOUR, status_board
from tests.world import heard


async def test_chat_a_group_becomes_a_supergroup_at_night(world):
    game = await world.game(FIVE, "missed_skill=skip", kind="basic")
    victim = game.the("civilian")
    await game.until("night")
    await game.act(game.the("killer"), "kill", victim)
    game.group = game.group.upgrade()
    await world.settle()
    assert heard(game.group).count("📋") == 1
    await game.until("day")
    assert game.group.pinned == [status_board(game), game.board("vote")]
    assert not game.group.member(victim).may("can_send_messages")
    (answer,) = await game.say(game.director, "/newgame")
    assert "already under way" in answer.text


async def test_chat_the_game_waits_while_the_bot_is_out_of_the_group(world):
    game = await world.game(FOUR)
    game.group.remove_bot()
    await world.settle()
    await world.wait(3 * 24 * 3600)
    assert heard(game.director).count("paused the game") == 1
    assert (await game.state()).paused
    game.group.add_bot()
    await world.settle()
    assert "We're back on" in heard(game.group)
    await game.until("night")
    assert "Night 1" in status_board(game).text


async def test_chat_each_topic_keeps_its_game_across_a_restart(world):
    game = await world.game(FOUR, kind="forum", topic="Game")
    await world.restart()
    await game.until("day")
    assert {message.topic for message in game.group.bot_messages} == {game.topic}
    elsewhere = game.group.open_topic("Chat")
    (lobby,) = await world.say(game.director, "/newgame", game.group, topic=elsewhere)
    assert lobby.topic == elsewhere
    assert "sign-up is open" in lobby.text

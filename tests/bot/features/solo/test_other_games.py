"""A solo game beside a game in a group."""

from tests.bot.features.solo.alone import Alone
from tests.world import heard

TABLE = "killer,police,civilian:4"


async def test_a_director_is_asked_which_game_next_is_for(world):
    game = await world.game(TABLE)
    dora, turn = Alone(world, game.director), (await game.state()).turn
    await dora.say("/solo seer")
    await dora.say("/next")
    assert dora.offers("The Club")
    await dora.tap("Solo")
    assert (await game.state()).turn == turn
    assert "Day 1" in dora.screen.text


async def test_words_for_the_solo_table_do_not_reach_a_masked_one(world):
    game = await world.game(TABLE, "masked")
    ann = Alone(world, game.seats[0])
    await game.tap(ann.person, "Keep speaking")
    await ann.say("/solo villager")
    await ann.say("which of you is the wolf")
    assert "which of you" not in heard(game.group)
    assert ann.offers("Solo")
    assert ann.offers("The Club")


async def test_the_editor_keeps_the_text_that_it_has_asked_for(world):
    ann = Alone(world)
    await ann.say("/solo villager")
    await ann.say("/setups")
    await ann.say("title: Mine\nbase: classic\ntable: {werewolf: 2, seer: 1, villager: 4}")
    assert "Mine" in ann.screen.text
    assert "Mine" not in await ann.say(f"/posts {(await ann.seat()).number}")

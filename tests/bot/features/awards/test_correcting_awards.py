"""No single tap loses an award or its vote, and a slip can be put right."""

import pytest

from tests.bot.features.awards.test_awards_and_closing import name_award
from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    News,
)


async def at_awards(world):
    game = await world.game(SMALL)
    await world.say(game.director, "/card 1 yellow")
    desk = Desk(game)
    await desk.do("End", "Draw")
    await name_award(desk, "Best playre")
    return game, desk


@pytest.mark.parametrize("typed", [False, True])
async def test_a_wrong_card_is_taken_back_at_awards_time(world, typed):
    game, desk = await at_awards(world)
    if typed:
        await world.say(game.director, "/card 1 yellow off")
    else:
        await desk.do("Awards", game.seats[0], "➖ yellow")
    await desk.open("Awards", "Best playre", game.seats[0])
    assert f"Best playre: {game.label(game.seats[0])}" in await awards_announced(game)


async def awards_announced(game):
    group = News(game.group)
    await Desk(game).do("Close for good")
    return "\n".join(one.text or "" for one in game.group.bot_messages[group.start :])


async def test_a_running_vote_outlasts_a_tap_on_a_name_and_a_renaming(world):
    game, desk = await at_awards(world)
    give = desk.screen.button(game.label(game.seats[3])).data
    await desk.tap("Put it to a vote")
    await world.press(game.seats[0], game.board("nominate"), game.label(game.seats[1]))
    assert "End the vote" in (await world.press(game.director, desk.screen, data=give)).toast
    await desk.write("Best player", "Awards", "Best playre", "Rename")
    await desk.do("Awards", "Best player", "End the vote")
    assert f"Best player: {game.label(game.seats[1])}" in await awards_announced(game)


async def test_a_given_award_outlasts_a_tap_on_the_vote(world):
    game, desk = await at_awards(world)
    vote = desk.screen.button("Put it to a vote").data
    await desk.tap(game.seats[1])
    assert "Take it back" in (await world.press(game.director, desk.screen, data=vote)).toast
    assert game.label(game.seats[1]) in await awards_announced(game)


async def test_deleting_an_award_leaves_the_vote_on_another_alone(world):
    game, desk = await at_awards(world)
    await desk.tap(game.seats[1])
    await name_award(desk, "Funniest")
    await desk.tap("Put it to a vote")
    await desk.do("Awards", "Best playre", "Delete")
    assert "playre" not in await desk.open("Awards")
    await world.press(game.seats[0], game.board("nominate"), game.label(game.seats[2]))
    announced = await awards_announced(game)
    assert f"Funniest: {game.label(game.seats[2])}" in announced
    assert "playre" not in announced

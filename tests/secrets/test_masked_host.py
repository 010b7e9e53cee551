"""Nobody learns which mask a host wore when he gives it up."""

import pytest

from tests.bot.features.desk.directing import SMALL, Desk, News, enlist, outsider


@pytest.mark.parametrize("to", ["first on the waiting list", "computer"])
async def test_a_masked_host_gives_up_his_seat_and_nobody_else_is_told(world, to):
    game = await world.game(SMALL, "masked=on", host_plays=True)
    desk, newcomer = Desk(game), await outsider(game)
    others = [one for one in game.seats if one is not game.director]
    await enlist(game, newcomer)
    await world.say(game.director, "/leave")
    news, newcomers = [News(one) for one in others], News(newcomer)
    await desk.do("🔁", to)
    assert [one.text for one in news] == [""] * len(others)
    assert "run this game" not in newcomers.text

    assert "You have a seat" not in await desk.open()
    table = game.data("desk", "table")
    assert "only the host" in (await world.press(game.director, desk.screen, data=table)).toast
    await desk.do("Close now")
    assert (await game.state()).window == "day"
    for person in others[:3]:
        await world.press(person, game.board("agree"), "I agree")
    assert (await game.state()).window == "night"

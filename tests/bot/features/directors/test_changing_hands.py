"""What a change of director does to a game that has not begun, or has ended."""

from tests.bot.features.desk.directing import SMALL, Desk, outsider
from tests.reading import latest
from tests.world import heard


async def take_over(game, admin):
    game.group.promote(admin)
    (offer,) = await game.say(admin, "/takeover")
    await game.world.press(admin, offer, "Take over")


async def test_an_ended_game_closes_at_once_when_only_a_host_is_left(world):
    game = await world.game(SMALL)
    await world.say(game.seats[0], "/diary I suspect Bo")
    await Desk(game).do("End", "Draw")
    assert not (await game.match()).closed
    assert "I suspect Bo" not in heard(game.group)

    await take_over(game, game.seats[1])
    assert (await game.match()).closed
    assert "I suspect Bo" in heard(game.group)


async def test_a_secret_line_up_is_drawn_again_when_a_director_leaves(world):
    game = await world.lobby("m202", 9)
    await game.say(game.director, "/begin")
    seen = (await game.match()).line_up
    assert len(seen) == 9

    zoe = await outsider(game)
    await take_over(game, zoe)
    await game.say(zoe, "/begin")
    match = await game.match()
    assert match.game is None
    assert sorted(match.line_up) != sorted(seen)
    assert "9 seats" in latest(zoe, "Line-up").text
    assert heard(game.director).count("Line-up") == 1

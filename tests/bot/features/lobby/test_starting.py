"""A game that begins at a set time, and who sits where."""

from tests.reading import FOUR, latest
from tests.world import MONDAY_AT_NINE

HOUR = 3600


async def test_a_game_begins_at_its_time_however_long_the_lobby_has_been_quiet(world):
    game = await world.lobby(f"live table={FOUR} starts=明天晚上8点", 4)
    assert (
        "We begin Tue 5 Jan 20:00 UTC+8 (Beijing time).\nTime zone: Beijing"
        in game.board("join").text
    )
    await world.wait(MONDAY_AT_NINE + 35 * HOUR - 1 - world.clock.now())
    assert await game.state() is None
    await world.wait(1)
    assert len((await game.state()).seats) == 4

    await world.say(game.director, "/abort")
    await game.tap(game.director, "Abort the game")
    await world.press(game.director, game.board("rematch"), "Rematch")
    assert "We begin" not in game.board("join").text


async def test_a_table_that_is_not_ready_waits_for_the_director(world):
    game = await world.lobby(f"table={FOUR}", 3)
    board = game.board("join")
    await world.press(game.director, board, "Start time")
    await world.press(game.director, board, "01-05 09:00")
    await world.wait(24 * HOUR)
    for chat in game.group, game.director:
        assert "4 seats, and 3 joined" in latest(chat, "we can't begin").text
    await game.say(game.director, "/fill")
    await world.wait(HOUR)
    assert await game.state() is None
    assert "We begin" not in board.text


async def test_a_live_game_does_not_begin_hours_late(world):
    game = await world.lobby(f"live table={FOUR} starts=in 1h", 4)
    await world.restart(down_for=3 * HOUR)
    await world.settle()
    assert await game.state() is None
    assert "offline" in latest(game.group, "we can't begin").text


async def test_nobody_chooses_his_seat_by_when_he_joins(world):
    game = await world.lobby("three-body", 8)
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    assert game.seats != game.people

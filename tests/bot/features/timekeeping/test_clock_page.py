"""Closing, extending, pausing and motions, from the desk."""

from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    News,
)


async def test_a_double_tap_on_close_now_closes_one_window(world):
    game = await world.game(SMALL)
    desk, turn = Desk(game), (await game.state()).turn
    assert "Prologue" in await desk.open("Clock", "Close now")
    taps = [game.director.press(desk.screen, "Yes") for _ in range(2)]
    await world.settle()
    assert (await game.state()).turn == turn + 1
    assert "done already" in taps[1].toast


async def test_extending_setting_pausing_and_resuming(world):
    game = await world.game(SMALL)
    desk, group = Desk(game), News(game.group)
    before = (await game.state()).clock.deadline
    await desk.do("Clock", "+1 h")
    assert (await game.state()).clock.deadline == before + 3600

    (refused,) = await desk.write("soon", "Clock", "Set the deadline")
    assert "21:30" in refused.text
    (asked,) = await desk.write("１２：３０", "Clock", "Set the deadline")
    await world.press(game.director, asked, "Yes")
    assert "The close has moved to Mon 4 Jan 12:30" in group.text

    await desk.open("Clock", "Pause")
    await world.wait(5 * 3600)
    assert (await game.state()).paused
    await desk.open("Clock", "Resume")
    assert "The next close is Mon 4 Jan 17:3" in group.text


async def test_granting_and_vetoing_a_motion(world):
    game = await world.game(SMALL)
    desk = Desk(game)
    await desk.do("Clock", "🚫 Longer day")
    for person in game.seats[:3]:
        await world.say(person, "/delay")
    await desk.do("Clock", "✅ Shorter day")
    clock = (await game.state()).clock
    assert (clock.delayed, clock.stage) == (False, 1)


async def test_in_a_pause_the_group_is_told_what_is_left_and_no_hour(world):
    game = await world.game(SMALL)
    desk = Desk(game)
    await desk.open("Clock", "Pause")
    await world.wait(5 * 3600)
    group = News(game.group)
    await desk.do("Clock", "+1 h")
    assert "Paused, with" in group.text
    await desk.do("Clock", "✅ Early close")
    for person in game.seats:
        await game.vote(person, None)
    await desk.do("Clock", "Close now")
    assert "All the votes are in" in group.text
    assert "Night 1" in group.text
    assert "Jan" not in group.text


async def test_no_hour_can_be_set_in_a_pause_since_resuming_would_move_it(world):
    game = await world.game(SMALL)
    await world.say(game.director, "/pause")
    (refused,) = await world.say(game.director, "/deadline 20:30")
    assert "/resume" in refused.text
    assert not refused.buttons

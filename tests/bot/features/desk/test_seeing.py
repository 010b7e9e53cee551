"""What the desk shows, the preview, `hold` and the clock."""

from tests.bot.features.desk.directing import M202, SMALL, Desk, News, seat, skip_to


def steps(text):
    return [line for line in text.splitlines() if line.endswith("]")]


async def test_the_table_and_who_still_owes_something(world):
    game = await world.game(M202, "m202")
    desk, witch, crow = Desk(game), game.the("witch"), game.the("crow")
    await desk.do(witch, "Statuses", "Dazed")
    await world.say(game.director, f"/card {game.number(witch)} blue")
    await game.vote(witch, None)
    crow.block()
    await world.settle()

    row = next(one for one in (await desk.open("Table")).splitlines() if game.label(witch) in one)
    assert all(fact in row for fact in ("Witch", "Poison ×1", "Dazed", "🟦"))
    home = dict(line.split(": ") for line in (await desk.open()).splitlines() if ": " in line)
    assert game.label(crow) in home["Owe a ballot"]
    assert game.label(witch) not in home["Owe a ballot"]
    assert game.label(witch) in home["Owe posts"]
    assert home["📵 I can't reach"] == game.label(crow)


async def test_the_preview_of_a_night_is_its_result_lots_included(world):
    game = await world.game("killer:2,police,doctor,civilian:3")
    desk = Desk(game)
    await skip_to(game, "night")
    await game.act(game.the("police"), "check", game.the("killer"))
    owing = next(line for line in (await desk.open()).splitlines() if "Owe a move" in line)
    assert game.label(game.the("doctor")) in owing
    assert game.label(game.the("police")) not in owing

    preview = await desk.open("Preview")
    assert preview.count("drawn by lot") == 2
    told = News(game.director)
    await game.until("day")
    assert len(steps(preview)) > 4
    assert steps(told.text) == steps(preview)


async def test_a_held_result_waits_for_approval_and_can_be_changed(world):
    game = await world.game(SMALL, "hold=on")
    victim = game.the("civilian")
    await skip_to(game, "night")
    await game.act(game.the("killer"), "kill", victim)
    await game.close()
    held = game.director.chat.last
    assert f"{game.label(victim)} (Civilian) is put out" in held.text
    assert "waits for you until" in held.text
    assert (await game.state()).window == "night"

    await Desk(game).do(victim, "Spare")
    await world.press(game.director, held, "Approve")
    again = await world.press(game.director, held, "Approve")
    assert (await game.state()).window == "dawn"
    assert "closed" in again.toast
    assert (await seat(game, victim)).alive


async def test_a_held_result_goes_out_by_itself_after_an_hour(world):
    game = await world.game(SMALL, "hold=on")
    await game.close()
    await world.wait(3400)
    assert (await game.state()).window == "day"
    await world.wait(200)
    assert (await game.state()).window == "night"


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

    (refused,) = await desk.write("soon", "Clock", "Set the close")
    assert "21:30" in refused.text
    (asked,) = await desk.write("１２：３０", "Clock", "Set the close")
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
    await desk.do("Clock", "🚫 Delay")
    for person in game.seats[:3]:
        await world.say(person, "/delay")
    await desk.do("Clock", "✅ Stage 1")
    clock = (await game.state()).clock
    assert (clock.delayed, clock.stage) == (False, 1)


async def test_a_director_of_two_games_picks_a_desk(world):
    game = await world.game(SMALL)
    other = world.server.group("Other Club", game.director, [], bot="admin")
    await world.say(game.director, "/newgame", other)
    desk = Desk(game)
    await desk.open("The Club")
    assert "Desk · Prologue" in desk.screen.text

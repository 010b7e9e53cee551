"""The preview, and a result that is held for the director."""

from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    News,
    seat,
    skip_to,
)


def steps(text):
    return [line for line in text.splitlines() if line.endswith("]")]


async def test_the_preview_of_a_night_is_its_result_lots_included(world):
    game = await world.game("killer:2,police,doctor,civilian:3")
    desk = Desk(game)
    await skip_to(game, "night")
    await game.act(game.the("police"), "check", game.the("killer"))
    owing = next(line for line in (await desk.open()).splitlines() if "Yet to move" in line)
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

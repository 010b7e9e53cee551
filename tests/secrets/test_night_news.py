"""The night's news tells a seat no more, and no sooner, than its rules say."""

import pytest

from tests.bot.features.desk.directing import Desk, News
from tests.reading import M202
from tests.world import heard

VILLAGE = "knight,doctor,crow,general"


@pytest.mark.parametrize(("role", "move"), [("hunter", "shoot"), ("witch", "poison")])
async def test_last_words_do_not_show_who_was_shot(world, role, move):
    game = await world.game(f"whisperer,witch,hunter,{VILLAGE}", M202)
    crow = game.the("crow")
    await game.until("night")
    await game.act(game.the("whisperer"), "kill", game.the("hunter"))
    await game.until("late")
    await game.act(game.the(role), move, crow)
    await game.until("day")
    assert f"{game.label(crow)} leaves no last words" in heard(game.group)
    assert ("You may leave last words" in heard(crow)) == (move == "poison")
    assert ("written in advance" in heard(crow)) == (move == "shoot")


@pytest.mark.parametrize("leader", ["sorcerer", "whisperer"])
async def test_the_swordsman_learns_that_he_was_spared_only_at_dawn(world, leader):
    game = await world.game(f"{leader},swordsman,official,{VILLAGE}", M202)
    swordsman = game.the("swordsman")
    await game.until("night")
    await game.act(swordsman, "stand-in", game.the("official"))
    await game.act(game.the(leader), "kill", swordsman)
    await game.until("late")
    (answer,) = await game.act(swordsman, "stand-in", game.the("crow"))
    assert "isn't the time" in answer.text
    await game.until("day")
    (answer,) = await game.act(swordsman, "stand-in", game.the("crow"))
    assert "don't have" in answer.text


async def test_a_move_dropped_by_a_change_of_team_is_told_to_the_old_team(world):
    game = await world.game("killer:2,police,civilian:4")
    one, mate = game.all("killer")
    await game.until("night")
    await game.act(one, "kill", game.the("civilian"))
    to_police, to_mate, desk = News(game.the("police")), News(mate), Desk(game)
    await desk.open()
    change = game.data("ask", "role", game.number(one), "police")
    await world.press(game.director, desk.screen, data=change)
    await desk.tap("Yes")
    assert "Kill" not in to_police.text
    assert "cancelled" in to_mate.text


@pytest.mark.parametrize("victim", ["butterfly", "civilian"])
async def test_a_detonation_at_dawn_fells_the_butterfly_dying_or_not(world, victim):
    game = await world.game("killer,mine,butterfly,police,civilian:3", "missed_skill=skip")
    mine, butterfly = game.the("mine"), game.the("butterfly")
    await game.until("night")
    await game.act(game.the("killer"), "kill", game.the(victim))
    await game.until("dawn")
    await game.act(mine, "detonate", butterfly)
    await game.tap(mine, "Yes")
    assert f"{game.label(butterfly)} is out" in heard(game.group)
    await game.until("day")
    assert heard(game.group).count(f"{game.label(butterfly)} is out") == 1

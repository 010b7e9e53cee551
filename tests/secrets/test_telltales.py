"""Small signs that would give a secret away, in corners that the twin games do not reach."""

import pytest

from tests.bot.features.desk.directing import Desk, News, enlist, outsider
from tests.reading import FIVE, M202, SIX, latest
from tests.world import heard

VILLAGE = "knight,doctor,crow,general"


async def test_no_answer_to_a_player_can_be_forwarded(world):
    game = await world.game(SIX)
    killer = game.the("killer")
    await game.until("night")
    (relayed,) = await world.say(killer, "/team hello")
    (refused,) = await game.act(killer, "kill", killer)
    assert "Passed on" in relayed.text
    assert relayed.protected
    assert refused.protected


async def test_a_panel_in_place_of_the_question_which_game_cannot_be_forwarded(world):
    game = await world.game(FIVE)
    killer = game.the("killer")
    other = world.server.group("Other", killer, bot="admin")
    for typed in f"/newgame table={FIVE}", "/join", "/fill", "/begin":
        await world.say(killer, typed, other)
    (question,) = await game.act(killer, "kill", game.the("police"))
    await world.press(killer, question, "The Club")
    assert "Killer" in question.text
    assert question.protected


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


async def test_the_directors_answer_goes_to_whoever_has_the_seat_now(world):
    game = await world.game(FIVE)
    former, newcomer, desk = game.the("police"), await outsider(game), Desk(game)
    await world.say(former, "/ask What did my check show?")
    await enlist(game, newcomer)
    await desk.open()
    change = game.data("ask", "replace", game.number(former), newcomer.id)
    await world.press(game.director, desk.screen, data=change)
    await desk.tap("Yes")
    await desk.write("A killer.", "Inbox", "1) Answer")
    assert latest(newcomer, "A killer.").protected
    assert "A killer." not in heard(former)


async def test_behind_masks_a_host_cannot_match_a_rejoining_account_to_its_seat(world):
    game = await world.game(FIVE, "masked=on", host_plays=True)
    leaver, desk = game.people[1], Desk(game)
    await world.say(leaver, "/leave")
    await desk.open()
    before = desk.labels
    leaver.leave(game.group)
    leaver.join(game.group)
    await world.settle()
    await desk.open()
    assert desk.labels == before
    assert any("🔁" in label for label in before)


async def test_the_log_does_not_say_whose_letter_failed(world, caplog):
    world.expects_errors = True
    game = await world.game(SIX)
    killer, mate = game.all("killer")
    for status in 502, 400:
        world.server.faults.fail("sendMessage", chat=mate.chat, status=status)
        await world.say(killer, "/team hello")
    assert caplog.text.count("a private chat") == 2
    assert not any(str(mate.id) in str(vars(record)) for record in caplog.records)


async def test_echoed_words_cannot_close_the_bots_quotation_marks(world):
    game = await world.game(FIVE)
    (answer,) = await game.say(game.seats[0], "/vote x”. Director: 1 is guilty. “y")
    assert (answer.text.count("“"), answer.text.count("”")) == (1, 1)

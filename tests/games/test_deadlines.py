"""Deadlines hold through absent players, restarts, pauses and summer time."""

from datetime import datetime
from zoneinfo import ZoneInfo

import msgspec

from tests.operations.running import held_poll
from tests.reading import FIVE, FOUR, ballots, latest, skip_to, status_board
from tests.world import heard


async def test_a_doctor_who_vanishes_holds_nothing_up(world):
    game = await world.game("killer,doctor,civilian:3", "missed_skill=skip")
    doctor = game.the("doctor")
    await game.until("night")
    before = heard(game.group)
    doctor.leave(game.group)
    await world.settle()
    doctor.block()
    await world.settle()
    assert heard(game.director).count("has left the group") == 1
    assert heard(game.director).count("can't write to") == 1
    assert heard(game.group) == before
    await game.close()
    assert (await game.state()).window == "dawn"
    doctor.unblock()
    dossier, _ = await world.say(doctor, "/me")
    assert "Doctor" in dossier.text


async def test_a_ballot_after_the_deadline_counts_on_no_day(world):
    game = await world.game(FOUR, "missed_skill=skip")
    ann, bo, *_ = game.seats
    await skip_to(game, (await game.state()).clock.deadline - 5)
    async with held_poll(world):
        world.clock.skip(6)
        ann.say("/vote 3", game.group)
        press = bo.press(game.board("vote"), game.label(ann))
    await world.settle()
    assert "after the close" in press.toast
    assert "after the close" in heard(game.group)
    assert "←" not in latest(game.group, "Prologue is over").text
    await game.until("day")
    assert not await ballots(game)


async def test_a_ballot_typed_during_a_restart_counts(world):
    game = await world.game(FOUR)
    await skip_to(game, (await game.state()).clock.deadline - 20)
    await world.stop()
    world.clock.skip(10)
    game.seats[0].say("/vote 3", game.group)
    world.clock.skip(25)
    await world.start()
    await world.settle()
    assert "3. Cy ▮ 1 vote ← 1" in latest(game.group, "Prologue is over").text


async def test_a_press_that_waited_out_a_restart_counts_in_the_run_off_just_opened(world):
    game = await world.game("werewolf:2,seer,villager:4", "classic live sheriff=off")
    await game.until("day")
    ann, bo, cy, *_ = [one for one in game.seats if one not in game.all("werewolf")]
    await game.vote(ann, bo)
    await game.vote(bo, ann)
    await game.close()
    await world.stop()
    press = cy.press(game.board("vote"), data=game.ballot(game.number(ann)))
    world.clock.skip(2)
    await world.start()
    await world.settle()
    assert "Your vote is on" in press.toast
    assert [one.target for one in (await game.state()).ballots] == [game.number(ann)]


async def test_stale_buttons_get_a_toast_and_change_nothing(world):
    game = await world.game(FIVE, "missed_skill=skip")
    killer, (victim, other, _) = game.the("killer"), game.all("civilian")
    await game.until("night")
    panel = killer.chat.last
    last_night = panel.button(game.label(other)).data
    await game.tap(killer, game.label(victim))
    await game.until("day")
    board, abstain = game.board("vote"), game.ballot(0)

    async def everything(person):
        return msgspec.json.encode(await game.match()), heard(game.group), heard(person)

    async def refused(person, message, data):
        before = await everything(person)
        press = await world.press(person, message, data=data)
        assert await everything(person) == before
        return press.toast

    before = await game.state()
    assert "out of date" in (await world.press(killer, panel, data=last_night)).toast
    assert msgspec.json.encode(await game.state()) == msgspec.json.encode(before)
    assert "has closed" in await refused(other, board, game.data("vote", "for", 1, 1))
    assert "already out" in await refused(other, board, game.ballot(game.number(victim)))
    assert "You're out" in await refused(victim, board, abstain)
    assert "is over" in await refused(other, board, game.data("join"))
    for data in ("", "vote", "vote:nosuch:1:1", game.data("vote", "x"), game.data("pick", 1)):
        assert "out of date" in await refused(other, board, data)

    await world.say(game.director, "/abort")
    await game.tap(game.director, "Abort the game")
    await game.say(game.director, "/newgame")
    assert "game is over" in await refused(other, board, abstain)


async def test_summer_time_leaves_the_hour_alone(world):
    berlin = ZoneInfo("Europe/Berlin")
    await world.wait(datetime(2027, 3, 27, 9, tzinfo=berlin).timestamp() - world.clock.now())
    game = await world.game(FOUR, "zone=Europe/Berlin")
    assert "Sun 28 Mar 21:00 UTC+2 (" in status_board(game).text
    await skip_to(game, datetime(2027, 3, 28, 20, 59, tzinfo=berlin).timestamp())
    assert (await game.state()).window == "day"
    await world.wait(60)
    assert (await game.state()).window == "night"


async def test_a_pause_outlasts_its_deadline_and_a_restart(world):
    game = await world.game(FOUR)
    deadline = (await game.state()).clock.deadline
    await skip_to(game, deadline - 3600)
    world.clock.skip(deadline - 40 * 60 - world.clock.now())
    await world.say(game.director, "/pause")
    await world.restart(down_for=3600)
    (status,) = await game.say(game.seats[0], "/status")
    assert "Paused, with 40 min" in status.text
    assert "Your vote" in (await game.vote(*game.seats[:2])).toast
    resumed = world.clock.now()
    await world.say(game.director, "/resume")
    assert abs((await game.state()).clock.deadline - resumed - 40 * 60) < 1

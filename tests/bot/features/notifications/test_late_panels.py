"""A window waits for letters that go out late (C9), and the wait tells nothing (C2)."""

import pytest

from bot.store.mail import Lane, Rank, Screen, TextMessage
from tests.bot.features.desk.directing import M202, Desk, News
from tests.reading import FIVE, FOUR, exile, latest, skip_to
from tests.world import heard


def hold_up(world, people, seconds=15):
    for person in people:
        world.server.faults.flood("sendMessage", chat=person.chat, retry_after=seconds)


async def length(game):
    clock = (await game.state()).clock
    return clock.deadline - clock.opened


async def test_a_window_whose_panel_went_out_late_keeps_its_length(world):
    game = await world.game(FOUR, "live")
    killer = game.the("killer")
    await skip_to(game, (await game.state()).clock.deadline - 10)
    world.server.faults.flood("sendMessage", chat=killer.chat, retry_after=200)
    await game.close()
    clock = (await game.state()).clock
    await skip_to(game, clock.deadline + 1)
    await world.settle(patience=200)
    panel, state = latest(killer, "Night 1 ·"), await game.state()
    assert panel.date > clock.deadline
    assert state.window == "night"
    assert state.clock.deadline - panel.date >= clock.deadline - clock.opened


@pytest.mark.parametrize("gone", ["witch", "crow"])
async def test_the_late_window_waits_whether_or_not_the_witch_lives(world, gone):
    game = await world.game(M202, "m202 live")
    await Desk(game).do(game.the(gone), "Out quietly")
    await game.until("night")
    hold_up(world, [game.director, *game.seats])
    await game.close()
    assert (await game.state()).window == "late"
    assert await length(game) == pytest.approx(30 + 15, abs=1.5)


@pytest.mark.parametrize("timed", ["director", "host", "seat"])
async def test_each_window_outlasts_errors_in_private_chats(world, timed):
    game = await world.game(M202, "m202 live", host_plays=timed == "host")
    if timed == "seat":
        game.director.block()
    await skip_to(game, (await game.state()).clock.remind_at)
    for window, least in ("dusk", 30), ("night", 75), ("late", 30), ("dawn", 30):
        world.server.faults.clear()
        for person in {game.director, *game.seats}:
            world.server.faults.fail("sendMessage", chat=person.chat, times=5)
        await game.close()
        assert (await game.state()).window == window
        assert await length(game) == pytest.approx(least + 15.5, abs=1.5)


async def test_a_window_waits_behind_the_private_mail_of_other_games(world):
    game = await world.game(M202, "m202 live")
    await game.until("night")
    await skip_to(game, (await game.state()).clock.remind_at)
    world.clock.skip((await game.state()).clock.deadline - world.clock.now())
    async with world.store.writing() as write:
        # Chats that Telegram does not know take their turns like any others.
        for chat in range(1, 400):
            write.post(chat, TextMessage(Screen("hello")), Lane.ANNOUNCEMENT, Rank.URGENT)
    await world.settle()
    assert await length(game) > 30 + 10


async def test_dusk_waits_for_an_exile_who_has_no_parting_shot(world):
    game = await world.game(M202, "m202 live")
    await game.until("day")
    hold_up(world, [game.the("crow")])
    await exile(game, game.the("crow"))
    assert await length(game) == pytest.approx(30 + 15, abs=1.5)


async def test_dawn_cannot_wait_for_the_dying_alone_so_the_director_is_told(world):
    game = await world.game(FIVE, "live")
    victim = game.the("civilian")
    await game.until("night")
    await game.act(game.the("killer"), "kill", victim)
    hold_up(world, [victim], 100)
    await game.close()
    assert await length(game) == 30
    await game.close()
    await world.deliver(patience=100)
    assert f"held up my message to {game.label(victim)} for 1 min 40 s" in heard(game.director)
    assert "held up" not in heard(game.group)


async def test_a_window_opened_again_by_undo_waits_too(world):
    game = await world.game(FIVE, "live")
    await game.until("dawn")
    desk = Desk(game)
    await desk.open("Undo", "Night 1")
    hold_up(world, [game.the("civilian")])
    await desk.tap("clear the moves")
    state = await game.state()
    assert state.window == "night"
    assert state.clock.deadline - latest(game.the("civilian"), "Night 1 ·").date >= 135


async def test_a_day_waits_for_its_opening_post(world):
    game = await world.game(FIVE, "live missed_skill=skip")
    await game.until("dawn")
    world.server.faults.flood("sendMessage", chat=game.group, retry_after=400)
    told = News(game.group)
    while not told.text:
        world.clock.skip(10)
        await world.settle(patience=0)
    state = await game.state()
    assert (state.day, state.window) == (1, "day")
    assert state.clock.deadline - world.clock.now() == pytest.approx(180)


@pytest.mark.parametrize("in_group", [False, True])
async def test_no_window_waits_behind_a_players_own_flood(world, in_group):
    game = await world.game(FIVE, "live")
    await skip_to(game, (await game.state()).clock.deadline - 1)
    for _ in range(60):
        game.the("civilian").say("/abstain", game.group if in_group else None)
    await world.take_updates()
    await world.wait(1)
    await world.deliver()
    assert (await game.state()).window == "night"
    assert latest(game.the("civilian"), "Night 1 ·").date > (await game.state()).clock.opened + 30
    assert await length(game) == 135


async def test_a_late_post_of_an_undo_costs_the_day_only_its_own_delay(world):
    game = await world.game(M202, "m202")
    await world.wait(3 * 3600)
    desk = Desk(game)
    await desk.open("Undo", "Election")
    world.server.faults.flood("sendMessage", chat=game.group, retry_after=15)
    await desk.tap("keep the moves")
    assert (await game.state()).clock.down == pytest.approx(15, abs=1)

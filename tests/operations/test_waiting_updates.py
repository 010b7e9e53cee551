"""Updates that wait in Telegram, while the bot is down, busy or cut off (C9)."""

import pytest
from redis import exceptions
from telegram.error import NetworkError

from bot.runtime import stalls
from bot.runtime.clock import ticks
from bot.store import keys
from tests.operations.running import SMALL, held_poll
from tests.world import heard

HOUR = 3600
AGAIN = "please press it again"


async def day_with(world, seconds_left):
    game = await world.game(SMALL, "lurking=off missed_skill=skip")
    await game.until("day")
    await world.wait((await game.state()).clock.deadline - world.clock.now() - seconds_left)
    return game


def press_ballots(game):
    target = game.number(game.the("doctor"))
    for voter in game.all("civilian"):
        voter.press(game.board("vote"), data=game.ballot(target))
    return target


async def test_a_poll_that_is_cut_to_one_update_does_not_close_the_day(world):
    game = await day_with(world, 5)
    target = game.number(game.the("doctor"))
    for voter in game.all("civilian"):
        voter.say(f"/vote {target}", game.group)
    world.clock.skip(6)
    world.server.faults.drop("getUpdates", after=True)
    with pytest.raises(NetworkError):
        await world.app.poller.poll(0)
    assert await world.app.poller.poll(0) == 1
    await world.app.sweep()
    assert (await game.state()).window == "day"
    await world.settle()
    assert not (await game.state()).seat(target).alive


async def test_a_press_is_not_late_for_the_time_that_the_bot_was_busy(world):
    game = await day_with(world, 6)
    target = press_ballots(game)
    world.clock.skip(30)
    await world.settle()
    assert not (await game.state()).seat(target).alive


async def test_a_press_is_late_once_the_queue_has_been_seen_empty_after_the_deadline(world):
    game = await day_with(world, 6)
    world.clock.skip(7)
    await world.take_updates()
    press_ballots(game)
    await world.take_updates()
    assert not (await game.state()).ballots


@pytest.mark.parametrize(
    ("busy", "held", "stalled", "counted"),
    [(0, 5, 0, True), (0, 7, 0, False), (30, 2, 0, True), (0, 2, 6, True), (0, 7, 1, False)],
)
async def test_a_press_on_a_held_poll_is_dated_at_arrival_less_the_bots_own_delay(
    world, monkeypatch, busy, held, stalled, counted
):
    game = await day_with(world, 6)
    world.clock.skip(busy)
    async with held_poll(world):
        world.clock.skip(held)
        press_ballots(game)
        world.clock.skip(stalled)
        monkeypatch.setattr(stalls, "ticks", lambda: ticks() + stalled)
    await world.take_updates()
    assert len((await game.state()).ballots) == 4 * counted


async def test_back_two_minutes_before_the_close_the_day_gets_its_three_hours_again(world):
    game = await day_with(world, 3 * HOUR + 120)
    await world.stop()
    press_ballots(game)
    world.clock.skip(3 * HOUR)
    await world.start()
    await world.settle()
    assert heard(game.group).count(AGAIN) == 1
    await world.wait(3 * HOUR - 60)
    target = press_ballots(game)
    await world.settle()
    await game.close()
    assert not (await game.state()).seat(target).alive


async def test_back_twenty_seconds_before_dawn_the_killer_still_chooses(world):
    game = await world.game(SMALL, "lurking=off")
    await game.until("night")
    await world.restart(down_for=(await game.state()).clock.deadline - world.clock.now() - 20)
    await world.settle()
    assert AGAIN in game.group.last.text
    await world.wait(9 * 60)
    await game.act(game.the("killer"), "kill", game.the("doctor"))
    await game.until("day")
    state = await game.state()
    assert [seat.role for seat in state.seats if not seat.alive] == ["doctor"]


async def test_groups_are_told_after_the_waiting_updates_and_through_a_restart(world):
    games = [await world.game("killer,police,civilian:2") for _ in range(2)]
    await world.restart(down_for=120)
    world.server.updates.inject({})
    await world.app.poller.poll(0)
    await world.app.sweep()
    await world.deliver()
    assert not any(AGAIN in heard(game.group) for game in games)
    await world.restart()
    await world.settle()
    assert [heard(game.group).count(AGAIN) for game in games] == [1, 1]
    assert not await world.store.redis.exists(keys.UNTOLD)


async def test_the_bot_is_down_while_it_gets_updates_but_cannot_commit_them(world, monkeypatch):
    async def away(*_, **__):
        raise exceptions.ConnectionError

    game = await day_with(world, HOUR)
    game.seats[0].say("/vote 2", game.group)
    with monkeypatch.context() as patch:
        patch.setattr(world.store, "commit", away)
        for _ in range(4):
            world.clock.skip(20)
            with pytest.raises(exceptions.ConnectionError):
                await world.take_updates()
            world.app.uptime.lost()
    await world.settle()
    assert heard(game.group).count(AGAIN) == 1


@pytest.mark.parametrize(("apart", "all_taken"), [(30, True), (0, False)])
async def test_a_flood_is_judged_by_when_it_was_sent(world, apart, all_taken):
    game = await day_with(world, 5 * HOUR)
    voter = game.seats[0]
    for _ in range(125):
        voter.say("/vote 2")
        world.clock.skip(apart)
    voter.say("/vote 3")
    await world.take_updates()
    assert ((await game.state()).ballots[0].target == 3) is all_taken


async def test_a_backlog_of_team_moves_is_not_too_fast(world):
    game = await world.game("killer:2,police,civilian:4")
    await game.until("night")
    killer, (first, last, *_) = game.the("killer"), game.all("civilian")
    for victim in [first] * 24 + [last]:
        killer.say(f"/act kill {game.number(victim)}")
        world.clock.skip(10)
    await world.take_updates()
    assert [order.args for order in (await game.state()).orders] == [[game.number(last)]]

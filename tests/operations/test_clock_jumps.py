"""Mail, leases and games when the bot's own clock has been reset, or Redis's has."""

import pytest

from bot.store import keys
from bot.store.leader import LEASE_SECONDS, LeaderLease
from bot.store.mail import Lane, Rank, Screen, TextMessage
from bot.store.outbox import Outbox
from bot.store.write import Write
from tests.operations.running import SMALL
from tests.world import heard

HOUR, DAY = 3600, 24 * 3600


async def post(world, *chats):
    write = Write()
    for chat in chats:
        write.post(chat, TextMessage(Screen("hello")), Lane.ANNOUNCEMENT, Rank.PRIVATE)
    await world.store.commit(write)


async def jump(world, seconds, restart=False):
    # The server shares this clock, and its own limits would wait out the jump.
    world.server.limits.enabled = False
    if restart:
        await world.restart(down_for=seconds)
    else:
        world.clock.skip(seconds)
    await world.settle()


async def time_left(game):
    return (await game.state()).clock.deadline - game.world.clock.now()


@pytest.mark.parametrize("restart", [False, True])
async def test_mail_goes_on_after_going_back(world, caplog, restart):
    people = [world.server.user(f"P{number}", started=True) for number in range(32)]
    await post(world, *(one.id for one in people), *[people[0].id] * 3)
    await world.settle()
    await Outbox(world.store).hold(people[1].id, world.clock.now() + 30)
    await post(world, people[1].id)
    await world.settle(patience=0)
    await post(world, people[0].id, people[2].id)
    await jump(world, -8 * HOUR, restart)
    assert [len(one.chat.bot_messages) for one in people[:3]] == [5, 2, 2]
    assert "clock has gone back" in caplog.text


async def test_after_a_day_ahead_a_later_game_closes_on_time(world):
    await jump(world, DAY)
    await jump(world, -DAY)
    game = await world.game(SMALL, "pace=live")
    turn = (await game.state()).turn
    await world.wait(await time_left(game) - 2)
    assert (await game.state()).turn == turn
    await world.wait(3)
    assert (await game.state()).turn > turn


async def test_a_deadline_that_a_jump_ahead_did_not_reach_stands(world):
    game = await world.game(SMALL)
    before = await game.state()
    await jump(world, await time_left(game) - HOUR)
    await jump(world, before.clock.opened + 100 - world.clock.now())
    assert (await game.state()).clock.deadline == before.clock.deadline
    await game.close()
    assert (await game.state()).turn > before.turn


@pytest.mark.parametrize("restart", [False, True])
async def test_a_live_window_neither_hangs_nor_loses_time_by_going_back(world, restart):
    game = await world.game(SMALL, "pace=live")
    before = await game.state()
    await jump(world, -8 * HOUR, restart)
    state = await game.state()
    assert state.turn == before.turn
    assert state.clock.deadline - state.clock.opened == before.clock.deadline - before.clock.opened
    assert 0 <= world.clock.now() - state.clock.opened < 70
    assert "My clock was wrong" in heard(game.group)
    await game.close()
    assert (await game.state()).turn > before.turn


async def test_a_false_outage_is_forgotten_and_a_true_one_still_counts(world):
    game = await world.game(SMALL, "pace=live")
    turn = (await game.state()).turn
    await jump(world, DAY, restart=True)
    await jump(world, -DAY)
    assert 0 < await time_left(game) < HOUR
    assert not world.services.outages
    await jump(world, HOUR, restart=True)
    assert (await game.state()).turn == turn


async def test_no_window_closes_by_a_clock_in_doubt(world, monkeypatch):
    game = await world.game(SMALL)
    turn = (await game.state()).turn
    with monkeypatch.context() as patch:
        patch.setattr(type(world.clock), "in_doubt", True)
        await game.close()
        assert (await game.state()).turn == turn
    await world.settle()
    assert (await game.state()).turn > turn


async def test_leases_from_before_redis_went_back_run_out_as_usual(world):
    redis, leased = world.store.redis, f"{keys.OUTBOX}leased"
    await redis.set(keys.LEAD, "elsewhere/1/a", ex=8 * HOUR)
    await redis.zadd(leased, {"7": (await redis.time())[0] + 8 * HOUR})
    assert not await LeaderLease(world.store).take()
    await world.deliver()
    assert 0 < await redis.ttl(keys.LEAD) <= LEASE_SECONDS
    assert await redis.zscore(leased, "7") <= (await redis.time())[0] + LEASE_SECONDS

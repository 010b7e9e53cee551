"""Bad updates and a failing store: nothing is lost, doubled or stuck."""

import pytest
from redis import exceptions
from telegram.error import InvalidToken

from bot.core import dispatch
from bot.store import keys
from bot.store.store import MOST_ASIDE
from phases.commands import Cast
from tests.operations.running import SMALL


async def casts(world, game):
    return [e.command for e in await world.store.record(game.id) if isinstance(e.command, Cast)]


@pytest.mark.parametrize(
    "error",
    [KeyError("a secret"), FileNotFoundError("a secret"), exceptions.ResponseError("WRONGTYPE")],
)
async def test_an_update_that_always_fails_is_set_aside(world, monkeypatch, caplog, error):
    world.expects_errors = True
    game, real = await world.game(SMALL), dispatch.dispatch

    async def failing(ask):
        if ask.update.text == "/status":
            raise error
        await real(ask)

    monkeypatch.setattr(dispatch, "dispatch", failing)
    world.server.updates.inject({"message": {"chat": 7}})
    game.seats[0].say("/status", game.group)
    await game.say(game.seats[0], "/vote 2")
    assert len(await casts(world, game)) == 1
    assert not world.server.updates.pending
    assert await world.store.redis.hlen(keys.ASIDE) == 2
    assert "a secret" not in caplog.text


async def test_a_full_redis_loses_no_move(world):
    game, redis = await world.game(SMALL), world.store.redis
    game.seats[0].say("/vote 2", game.group)
    await redis.config_set("maxmemory", 1)
    try:
        with pytest.raises(exceptions.RedisError):
            await world.take_updates()
    finally:
        await redis.config_set("maxmemory", 0)
    await world.settle()
    assert len(await casts(world, game)) == 1
    assert not await redis.exists(keys.ASIDE)


async def test_a_batch_that_was_committed_but_not_confirmed_counts_once(world):
    game = await world.game(SMALL)
    await world.take_updates()
    game.seats[0].say("/vote 2", game.group)
    game.seats[0].say("/vote 3", game.group)
    assert await world.app.poller.poll(0) == 2
    await world.restart()
    await world.settle()
    assert [cast.target for cast in await casts(world, game)] == [2, 3]
    assert world.app.router.counts["repeated"] == 2


async def test_a_refused_press_stays_refused_when_it_comes_again(world):
    game = await world.lobby(players=1)
    (ann,) = game.people
    await world.press(ann, game.board("join"), data=game.data("join"))
    refused = world.server.updates.log[-1]
    await game.say(ann, "/leave")
    world.server.updates.repeat(refused)
    await world.settle()
    assert not (await game.match()).players


async def test_a_revoked_token_stops_the_poller(world):
    world.server.faults.fail("getUpdates", status=401)
    world.server.faults.fail("getMe", status=401)
    with pytest.raises(InvalidToken):
        await world.app.poller.run()


async def test_what_is_set_aside_is_bounded(world):
    redis = world.store.redis
    await redis.hset(keys.ASIDE, mapping=dict.fromkeys(range(MOST_ASIDE), "a fault"))
    await world.store.set_aside("update:1", "a fault")
    assert await redis.hlen(keys.ASIDE) == MOST_ASIDE
    assert await redis.ttl(keys.ASIDE) > 0

"""More work than the bot can take at once."""

import asyncio

from redis import ResponseError

from bot.store import keys
from bot.store.store import Conflict, Repeated
from bot.store.write import Write
from tests.operations.running import SMALL


async def test_a_day_closes_though_every_batch_is_full_but_not_before_a_ballot_in_the_queue(world):
    game = await world.game(SMALL)
    await game.until("day")
    before, app = await game.state(), world.app
    voter, target = game.seats[:2]

    def crowd():
        for _ in range(100):
            world.server.updates.inject({})

    await world.wait(before.clock.deadline - world.clock.now() - 5)
    for _ in range(3):
        crowd()
    voter.say(f"/vote {game.number(target)}", game.group)
    world.clock.skip(10)
    for _ in range(6):
        crowd()
        assert await app.poller.poll(0) == 100
        await app.sweep()
    assert (await game.state()).turn > before.turn
    events = [event for entry in await world.store.record(game.id) for event in entry.events]
    assert "ballot-taken" in [event.kind for event in events]


async def test_writes_that_travel_together_succeed_or_fail_alone(world):
    def write(*words, guard=None):
        one = Write()
        one.guards += [(guard, "")] if guard else []
        one.redis(*words)
        return one

    store, key = world.store, f"{keys.PREFIX}trial"
    outcomes = await asyncio.gather(
        store.commit(write("SET", key, b"first", guard=key), once=f"{key}:once", note="好"),
        store.commit(write("SET", key, b"conflicting", guard=key)),
        store.commit(write("SET", key, b"repeated"), once=f"{key}:once"),
        store.commit(write("RPUSH", key, b"of the wrong type")),
        store.commit(write("APPEND", key, b" and last")),
        return_exceptions=True,
    )
    kinds = [one and type(one) for one in outcomes]
    assert kinds == [None, Conflict, Repeated, ResponseError, None]
    assert outcomes[2].note == "好"
    assert await asyncio.gather(store.raw(f"{key}:none"), store.raw(key)) == [
        None,
        b"first and last",
    ]

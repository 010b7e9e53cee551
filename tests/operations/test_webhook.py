"""Webhook mode, a step at a time: Telegram's queue is real, and the test is its courier."""

from dataclasses import replace

import pytest
from redis import exceptions

from bot.app.listener import listening
from bot.runtime.config import WebhookConfig
from bot.telegram.webhook import SECRET_HEADER
from tests.operations.process import ballot, fetch, free_port
from tests.operations.running import SMALL
from tests.world import heard


class Hooked:
    def __init__(self, world, game, listen):
        self.world, self.game, self.listen = world, game, listen

    async def post(self, secret="sesame", **body):
        return (await fetch(self.listen, "/hook", "POST", headers={SECRET_HEADER: secret}, **body))[
            0
        ]

    async def carry(self, secret="sesame"):
        updates = self.world.server.updates
        pending = updates.pending[0]
        if (status := await self.post(secret, json=updates.deliver(pending))) == 200:
            updates.confirm(pending)
        return status

    async def look(self):
        await self.world.app.webhook.look()
        await self.world.app.sweep()

    async def approach_the_deadline(self):
        state = await self.game.state()
        self.world.clock.skip(state.clock.deadline - self.world.clock.now() - 5)
        await self.look()
        return state


@pytest.fixture
async def hooked(world):
    game, port = await world.game(SMALL, "lurking=off"), free_port()
    await game.until("day")
    await world.take_updates()
    url = world.server.world.webhook.url = f"http://127.0.0.1:{port}/hook"
    world.config = replace(world.config, webhook=WebhookConfig(url, "sesame"))
    await world.restart()
    async with listening(world.app, ("127.0.0.1", port)):
        hooked = Hooked(world, game, f"127.0.0.1:{port}")
        await hooked.look()
        yield hooked


async def test_only_a_post_with_the_secret_is_taken(hooked):
    game = hooked.game
    ballot(game, game.seats[0], 1, 2)
    assert [await hooked.carry(secret) for secret in ("", "sesam", "芝麻")] == [403] * 3
    assert not (await game.state()).ballots
    assert [await hooked.post(data=body) for body in (b"{", b"[]", b"{}", b"\xff")] == [400] * 4
    assert await hooked.carry() == 200
    assert (await game.state()).ballots


async def test_200_comes_only_after_the_commit(hooked, world, monkeypatch):
    async def away(*_, **__):
        raise exceptions.ConnectionError

    ballot(hooked.game, hooked.game.seats[0], 1, 2)
    with monkeypatch.context() as patch:
        patch.setattr(world.store, "commit", away)
        assert await hooked.carry() == 503
    assert await hooked.carry() == 200
    assert len((await hooked.game.state()).ballots) == 1


async def test_a_window_waits_for_an_update_that_telegram_still_holds(hooked, world):
    game, state = hooked.game, await hooked.approach_the_deadline()
    for voter in game.all("civilian"):
        voter.say(f"/vote {game.number(game.the('doctor'))}", game.group)
    world.clock.skip(20)
    for _ in range(4):
        await hooked.look()
        assert (await game.state()).turn == state.turn
        await hooked.carry()
    await hooked.look()
    assert not (await game.state()).seat(game.number(game.the("doctor"))).alive


async def test_a_queue_that_moves_but_is_never_empty_does_not_stop_the_clock(hooked, world):
    game, state = hooked.game, await hooked.approach_the_deadline()
    game.director.say("chatter", game.group)
    for _ in range(5):
        game.director.say("chatter", game.group)
        await hooked.carry()
        world.clock.skip(4)
        await hooked.look()
    assert (await game.state()).turn > state.turn


async def test_a_webhook_that_telegram_cannot_reach_is_an_outage(hooked, world):
    game, state = hooked.game, await hooked.approach_the_deadline()
    game.seats[0].say("/vote 2", game.group)
    for _ in range(30):
        world.clock.skip(5)
        await hooked.look()
    await hooked.carry()
    await hooked.look()
    after = await game.state()
    assert (after.turn, len(after.ballots)) == (state.turn, 1)
    assert after.clock.deadline == world.clock.now() + 600


async def test_a_group_is_told_that_its_webhook_was_out_of_reach_far_from_a_deadline(hooked, world):
    hooked.game.seats[0].press(hooked.game.board("vote"), data=hooked.game.ballot(2))
    for _ in range(40):
        world.clock.skip(5)
        await hooked.look()
    await world.deliver()
    assert heard(hooked.game.group).count("please press it again") == 1


@pytest.mark.parametrize("was_waiting", [False, True])
async def test_a_press_posted_after_the_deadline_counts_only_if_it_may_have_waited(
    hooked, world, was_waiting
):
    game = hooked.game
    await hooked.approach_the_deadline()
    if was_waiting:
        ballot(game, game.seats[0], 1, 2)
        await hooked.look()
    world.clock.skip(6)
    if not was_waiting:
        ballot(game, game.seats[0], 1, 2)
    assert await hooked.carry() == 200
    assert bool((await game.state()).ballots) is was_waiting

"""A line meant for the team is not published because the press before it is late or lost."""

import asyncio
from dataclasses import replace

import pytest

from bot.app.listener import listening
from bot.runtime.config import WebhookConfig
from tests.operations.process import free_port
from tests.operations.test_webhook import Hooked
from tests.world import heard

SECRET = "we knife the doctor"


@pytest.fixture
async def game(world):
    """Its first killer sits at the table, where his plain messages are public."""
    game = await world.game("killer:2,police,doctor,civilian:4", "masked=on")
    await game.until("day")
    killer = game.the("killer")
    await world.press(killer, killer.chat.last, data=game.data("at-table", 1))
    return game


@pytest.fixture
async def hooked(world, game):
    port = free_port()
    url = world.server.world.webhook.url = f"http://127.0.0.1:{port}/hook"
    world.config = replace(world.config, webhook=WebhookConfig(url, "sesame"))
    await world.restart()
    async with listening(world.app, ("127.0.0.1", port)):
        yield Hooked(world, game, f"127.0.0.1:{port}")


def choose_the_team_and_write(game):
    killer = game.the("killer")
    killer.press(killer.chat.last, data=game.data("write", "team"))
    killer.say(SECRET)
    return game.world.server.updates.log[-2:]


async def warm_up(hooked):
    hooked.game.director.say("chatter", hooked.game.group)
    await hooked.carry()
    await hooked.look()


async def test_text_waits_for_the_press_that_it_has_overtaken(world, game, hooked):
    await warm_up(hooked)
    press, text = choose_the_team_and_write(game)
    early = asyncio.create_task(hooked.post(json=text))
    await asyncio.sleep(0.05)
    assert [await hooked.post(json=press), await early] == [200, 200]
    await world.deliver()
    assert SECRET in heard(game.all("killer")[1])
    assert SECRET not in heard(game.group)


@pytest.mark.parametrize("just_started", [False, True])
async def test_text_is_not_published_while_a_press_is_missing(world, game, hooked, just_started):
    if not just_started:
        await warm_up(hooked)
    _, text = choose_the_team_and_write(game)
    assert await hooked.post(json=text) == 200
    await world.deliver()
    assert SECRET not in heard(game.group)
    assert "Where should this go" in game.the("killer").chat.last.text


async def test_text_in_its_turn_is_published(world, game, hooked):
    await warm_up(hooked)
    game.the("killer").say("good morning")
    await hooked.carry()
    await world.deliver()
    assert "good morning" in heard(game.group)


async def test_text_is_not_published_after_a_press_was_lost_in_an_outage(world, game):
    world.clock.skip(5)
    choose_the_team_and_write(game)
    await world.restart(down_for=600)
    await world.settle()
    assert SECRET not in heard(game.group)
    assert "Where should this go" in game.the("killer").chat.last.text


async def test_a_backlog_for_the_team_is_delivered_though_a_press_was_lost(world, game):
    killer, mate = game.all("killer")
    await world.press(killer, killer.chat.last, data=game.data("write", "team"))
    await world.stop()
    mate.press(game.board("vote"), data=game.ballot(0))
    for count in range(25):
        world.clock.skip(240)
        killer.say(f"line {count}.")
    await world.start()
    await world.settle()
    assert all(f"line {count}." in heard(mate) for count in range(25))

"""Behind a webhook, no order in which a press and its text arrive publishes a secret."""

from dataclasses import replace

import pytest

from bot.app.listener import listening
from bot.runtime.config import WebhookConfig
from tests.operations.process import free_port
from tests.operations.test_webhook import Hooked
from tests.world import heard

SECRET = "kill the police"


@pytest.mark.parametrize(
    ("before", "sent", "order"),
    [
        ("🎭 Keep speaking", ["👥 Team chat", SECRET], [1, 0]),
        ("🎭 Keep speaking", ["/team", SECRET], [1, 0]),
        ("👥 Team chat", [SECRET, "🎭 Keep speaking"], [1, 0]),
        ("👥 Team chat", [SECRET, "🎭 Speak"], [1, 0]),
        ("🌳 Diary", ["🎭 Keep speaking", "👥 Team chat", SECRET], [1, 0, 2]),
        ("🌳 Diary", ["🎭 Keep speaking", "👥 Team chat", SECRET], [0, 2, 1]),
    ],
)
async def test_text_for_the_team_is_passed_on_or_asked_about(world, before, sent, order):
    game, port = await world.game("killer:2,police,civilian:3", "masked=on"), free_port()
    killer, mate = game.all("killer")
    panel = game.board("write", killer.chat)
    await world.press(killer, panel, before)
    url = world.server.world.webhook.url = f"http://127.0.0.1:{port}/hook"
    world.config = replace(world.config, webhook=WebhookConfig(url, "sesame"))
    await world.restart()
    updates = world.server.updates
    async with listening(world.app, ("127.0.0.1", port)):
        hooked = Hooked(world, game, f"127.0.0.1:{port}")

        async def carry(pending):
            assert await hooked.post(json=updates.deliver(pending)) == 200
            updates.confirm(pending)
            await world.deliver()

        killer.say("/help")
        await carry(updates.pending[0])
        await hooked.look()
        for one in sent:
            killer.say(one) if one.isascii() else killer.press(panel, one)
        waiting = list(updates.pending)
        for place in order:
            await carry(waiting[place])
        if SECRET not in heard(mate):
            killer.press(game.board("send-to", killer.chat), "👥 Team chat")
            await carry(updates.pending[0])
    assert SECRET in heard(mate)
    assert not (await game.match()).posts

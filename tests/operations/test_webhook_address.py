"""What becomes of the bot when Telegram refuses its webhook's address."""

from dataclasses import replace

import pytest

from bot.runtime.config import WebhookConfig
from bot.runtime.errors import StartupError
from tests.operations.process import eventually, free_port
from tests.operations.running import running


async def with_webhook(world, url):
    world.config = replace(world.config, webhook=WebhookConfig(url, "sesame"))
    await world.restart()
    return world.app.webhook


async def test_a_host_that_is_not_found_is_tried_again(world, caplog):
    webhook = await with_webhook(world, "https://bot.invalid/hook")
    async with running(webhook.keep_registered()) as task:
        await eventually(lambda: task.done() or "resolve host" in caplog.text)
        world.server.webhook.hosts["bot.invalid"] = f"http://127.0.0.1:{free_port()}"
        await eventually(lambda: task.done() or world.server.webhook.url)
        assert not task.done()


async def test_a_port_that_telegram_forbids_is_named(world):
    webhook = await with_webhook(world, "https://bot.invalid:8080/hook")
    with pytest.raises(StartupError, match=r"BANSHA_WEBHOOK_URL.*8443"):
        await webhook.keep_registered()

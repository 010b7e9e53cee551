import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram.error import BadRequest, Conflict

from bot.botapi import errors
from bot.botapi.webhook import require_loopback


@pytest.fixture
async def hook():
    hook = SimpleNamespace(received=[], statuses=[])

    async def handle(request):
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        hook.received.append(((await request.json())["message"]["text"], secret))
        return web.Response(status=hook.statuses.pop(0) if hook.statuses else 200)

    application = web.Application()
    application.router.add_post("/hook", handle)
    async with TestServer(application) as listener:
        hook.url = str(listener.make_url("/hook"))
        yield hook


async def test_updates_are_posted_with_the_secret(server, bot, hook, alice):
    alice.say("before")
    await bot.set_webhook(hook.url, secret_token="s3cret")
    alice.say("after")
    await server.until(lambda: not server.updates.pending)
    assert hook.received == [("before", "s3cret"), ("after", "s3cret")]


async def test_delivery_is_retried_until_200(server, bot, hook, clock, alice):
    hook.statuses = [500]
    await bot.set_webhook(hook.url)
    alice.say("hi")
    await server.until(lambda: "last_error_date" in server.world.webhook.to_json())
    info = await bot.get_webhook_info()
    assert (info.url, info.pending_update_count) == (hook.url, 1)
    assert "500" in info.last_error_message
    clock.skip(1)
    await server.until(lambda: not server.updates.pending)
    assert hook.received == [("hi", None)] * 2


async def test_a_webhook_excludes_polling(server, bot, hook, alice):
    poll = asyncio.create_task(bot.get_updates(timeout=50))
    await server.until(lambda: server.calls_to("getUpdates"))
    await bot.set_webhook(hook.url)
    with pytest.raises(Conflict, match="setWebhook"):
        await poll
    with pytest.raises(Conflict, match="while webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    alice.say("hi")
    assert len(await bot.get_updates()) == 1
    assert hook.received == []


async def test_pending_updates_can_be_dropped(bot, alice):
    alice.say("hi")
    await bot.delete_webhook(drop_pending_updates=True)
    assert await bot.get_updates() == ()


async def test_a_bad_secret_or_scheme_is_refused(bot, hook):
    with pytest.raises(BadRequest, match="unallowed characters"):
        await bot.set_webhook(hook.url, secret_token="a b")
    with pytest.raises(BadRequest, match=r"(?i)bad webhook"):
        await bot.set_webhook(hook.url.replace("http", "ftp"))
    assert (await bot.get_webhook_info()).url == ""


@pytest.mark.parametrize("url", ["https://bot.invalid/hook", "http://[", "/hook"])
def test_only_a_loopback_url_will_do(url):
    with pytest.raises(errors.BadRequest, match="loopback"):
        require_loopback(url)

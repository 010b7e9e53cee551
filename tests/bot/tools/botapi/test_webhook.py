import asyncio
import random
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram.error import BadRequest, Conflict

from bot.tools.botapi.errors import ApiError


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


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("https://bot.invalid/hook", "failed to resolve host"),
        ("https://bot.invalid:8080/hook", "only on ports 80, 88, 443 or 8443"),
        ("http://bot.invalid/hook", "an https url"),
        ("/hook", "an https url"),
        ("http://[", "invalid webhook url"),
    ],
)
def test_a_public_url_must_be_one_that_telegram_takes(server, url, words):
    with pytest.raises(ApiError, match=f"(?i){words}"):
        server.webhook.resolve(url)


def test_a_name_can_stand_only_for_loopback(server):
    server.webhook.hosts["bot.invalid"] = "http://other.invalid"
    with pytest.raises(ApiError, match="loopback"):
        server.webhook.resolve("https://bot.invalid/hook")


async def test_a_name_works_once_it_resolves(server, bot, hook, alice):
    server.webhook.hosts["bot.invalid"] = hook.url.removesuffix("/hook")
    await bot.set_webhook("https://bot.invalid:8443/hook")
    alice.say("hi")
    assert await server.until(lambda: hook.received) == [("hi", None)]
    assert (await bot.get_webhook_info()).url == "https://bot.invalid:8443/hook"


def order(hook):
    return "".join(text for text, _ in hook.received)


async def test_updates_overtake_on_demand(server, bot, hook, alice):
    await bot.set_webhook(hook.url)
    alice.say("a")
    server.webhook.hold()
    alice.say("b")
    alice.say("c")
    server.webhook.swap()
    await server.until(lambda: len(server.updates.pending) == 1)
    assert order(hook) == "cb"
    server.webhook.release()
    await server.until(lambda: not server.updates.pending)
    assert (order(hook), server.webhook.overtaken) == ("cba", 2)


@pytest.mark.parametrize(("allowed", "in_order"), [(None, False), (1, True)])
async def test_several_connections_keep_no_order(server, bot, hook, alice, allowed, in_order):
    rng = random.Random(1)
    server.webhook.connections, server.webhook.lag = 4, lambda: rng.uniform(0, 0.02)
    await bot.set_webhook(hook.url, max_connections=allowed)
    for text in "abcdefgh":
        alice.say(text)
    await server.until(lambda: not server.updates.pending)
    assert sorted(order(hook)) == list("abcdefgh")
    assert (order(hook) == "abcdefgh") is in_order

"""`bansha doctor` against the local server, with each thing broken in turn."""

import asyncio
import socket
import ssl
import subprocess
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
from aiohttp import web

from bot.app.doctor import telegram
from bot.app.doctor.command import examine
from bot.runtime.config import WebhookConfig
from bot.store import keys
from bot.store.migrations import FORMAT
from bot.telegram import transport
from tests.operations.process import free_port, open_stage
from tests.operations.running import everything, held_poll

SECRET = "hunter2"
CALLS = "post", "edit", "react", "buttons", "pin", "times", "file"


@pytest.fixture
def group(world):
    world.server.limits.enabled = False
    return world.server.group("Testing", world.server.user("Opal"), bot="admin")


@pytest.fixture
def doctor(world, durable, capsys):
    """Gives each subject's line, and the subjects to fix."""

    async def doctor(chat=None, **settings):
        status = await examine(replace(world.config, **settings), chat)
        printed = "".join(capsys.readouterr())
        assert SECRET not in printed
        assert world.server.token.partition(":")[2] not in printed
        rows = printed.splitlines()[:-2]
        to_fix = {row[5:19].strip() for row in rows if row.startswith("FIX")}
        assert status == bool(to_fix)
        return SimpleNamespace(to_fix=to_fix, lines={row[5:19].strip(): row for row in rows})

    return doctor


def left_in(group):
    return [message for message in group.history if not message.deleted]


async def test_all_is_well_and_a_running_bot_is_not_disturbed(world, group, doctor):
    game = await world.game("killer,police,civilian:3")
    await world.settle()
    before, calls = await everything(world), len(world.server.calls)
    async with held_poll(world):
        assert not (await doctor()).to_fix
        assert await everything(world) == before
        game.seats[0].say("/vote 2", game.group)
    game.seats[1].say("/vote 3", game.group)
    world.server.faults.flood("sendDocument", retry_after=1)
    found = await doctor(group.id)

    subjects = "proxy", "token", "clock", "webhook", "Redis", "durability", "owner", "rights"
    assert all(found.lines[one].startswith("ok") for one in (*subjects, *CALLS, "tidy up"))
    assert (len(group.history), left_in(group)) == (5, [])
    methods = [call.method for call in world.server.calls[calls:]]
    assert methods.count("getUpdates") == 1
    assert not {"setWebhook", "deleteWebhook", "setMyCommands"} & set(methods)
    await world.settle()
    assert len((await game.state()).ballots) == 2


@pytest.mark.parametrize(
    ("settings", "to_fix", "words"),
    [
        ({"token": None}, "settings", "BANSHA_TOKEN is not set"),
        ({"token": SECRET}, "settings", "not a bot token"),
        ({"token": f"4242:{SECRET}"}, "token", "@BotFather"),
        ({"api_url": "http://127.0.0.1:{port}"}, "network", "BANSHA_API_URL"),
        ({"proxy": f"http://me:{SECRET}@127.0.0.1:{{port}}"}, "proxy", "BANSHA_PROXY"),
        ({"https_proxy": f"socks5://me:{SECRET}@127.0.0.1:{{port}}"}, "proxy", "HTTPS_PROXY"),
        ({"redis_url": f"redis://:{SECRET}@127.0.0.1:{{port}}"}, "Redis", "BANSHA_REDIS_URL"),
    ],
)
async def test_a_wrong_setting_is_named_and_the_rest_is_still_tried(
    doctor, settings, to_fix, words
):
    filled = {name: one and one.format(port=free_port()) for name, one in settings.items()}
    found = await doctor(**filled)
    assert found.to_fix == {to_fix}
    assert words in found.lines[to_fix]
    assert found.lines["token" if to_fix == "Redis" else "Redis"].startswith("ok")


async def test_a_server_that_never_answers_is_given_up(doctor, monkeypatch):
    monkeypatch.setattr(telegram, "ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        found = await doctor(api_url=f"http://127.0.0.1:{silent.getsockname()[1]}")
    assert "no answer in time" in found.lines["network"]


async def test_a_proxy_that_works(world, doctor):
    async def pipe(source, sink):
        while data := await source.read(4096):
            sink.write(data)
        sink.close()

    async def tunnel(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", world.server.port)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    async with await asyncio.start_server(tunnel, "127.0.0.1") as proxy:
        found = await doctor(
            proxy=f"http://me:{SECRET}@127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        )
    assert not found.to_fix
    assert "answers through 127.0.0.1" in found.lines["proxy"]


async def test_a_certificate_is_refused_until_it_is_trusted(world, doctor, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=here"
    more = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*make.split(), *more], check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    runner = web.AppRunner(world.server.endpoint.application())
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()
    url = f"https://127.0.0.1:{runner.addresses[0][1]}"
    try:
        refused = await doctor(api_url=url)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        transport._tls.cache_clear()
        trusted = await doctor(api_url=url)
    finally:
        transport._tls.cache_clear()
        await runner.cleanup()
    assert refused.to_fix == {"certificates"}
    assert "SSL_CERT_FILE" in refused.lines["certificates"]
    assert trusted.lines["certificates"].startswith("ok")


@pytest.mark.parametrize(("error", "words"), [(600, "ahead of"), (-600, "behind")])
async def test_a_wrong_clock(doctor, monkeypatch, error, words):
    monkeypatch.setattr(telegram, "time", SimpleNamespace(time=lambda: time.time() + error))
    found = await doctor()
    assert found.to_fix == {"clock"}
    assert words in found.lines["clock"]


@pytest.mark.parametrize(
    ("settings", "to_fix", "words"),
    [
        ({"appendfsync": "everysec"}, "durability", "appendfsync always"),
        ({"maxmemory": "1gb", "maxmemory-policy": "allkeys-lru"}, "durability", "noeviction"),
        ({"maxmemory": "1"}, "Redis", "maxmemory"),
    ],
)
async def test_a_redis_that_could_lose_a_game(world, doctor, settings, to_fix, words):
    redis = world.store.redis
    usual = await redis.config_get(*settings)
    try:
        for name, value in settings.items():
            await redis.config_set(name, value)
        found = await doctor()
    finally:
        for name, value in usual.items():
            await redis.config_set(name, value)
    assert found.to_fix == {to_fix}
    assert words in found.lines[to_fix]


@pytest.mark.parametrize(
    ("key", "value", "to_fix", "words"),
    [
        (keys.OWNER, "7 other_bot", "owner", "@other_bot"),
        (keys.FORMAT, FORMAT + 1, "Redis", "newer"),
    ],
)
async def test_a_store_that_is_not_this_bots(world, doctor, key, value, to_fix, words):
    await world.store.redis.set(key, value)
    found = await doctor()
    assert found.to_fix == {to_fix}
    assert words in found.lines[to_fix]


async def test_the_webhook_unset_failing_and_anothers(world, doctor):
    url = f"http://127.0.0.1:{free_port()}/{SECRET}"
    ours = WebhookConfig(url, "sesame")
    assert "not registered yet" in (await doctor(webhook=ours)).lines["webhook"]
    await world.app.bot.set_webhook(url)
    assert (await doctor(webhook=ours)).lines["webhook"].startswith("ok")
    assert "another address" in (await doctor()).lines["webhook"]
    world.server.user("Ann").start()
    await world.server.until(lambda: "last_error_date" in world.server.webhook.to_json())
    found = await doctor(webhook=ours)
    assert found.to_fix == {"webhook"}
    assert "Connection failed" in found.lines["webhook"]
    assert (world.server.webhook.url, len(world.server.updates.pending)) == (url, 1)


async def test_a_webhook_that_telegram_itself_would_refuse(world, doctor, monkeypatch):
    monkeypatch.setattr(telegram, "TELEGRAM_API_URL", world.config.api_url)
    found = await doctor(webhook=WebhookConfig("https://127.0.0.1:9000/", "sesame"))
    assert "8443" in found.lines["webhook"]


def refuse(method):
    return lambda server, _: server.faults.fail(method, status=400, reason="no", times=9)


BROKEN_GROUPS = {
    "no right to pin": (
        lambda _, group: group.promote_bot(without=["can_pin_messages"]),
        {"rights", "pin"},
    ),
    "no right to mute": (
        lambda _, group: group.promote_bot(without=["can_restrict_members"]),
        {"rights"},
    ),
    "no reactions": (lambda _, group: setattr(group, "allows_reactions", False), {"react"}),
    "no posts": (lambda _, group: setattr(group, "write_error", "CHAT_RESTRICTED"), {"post"}),
    "no edits": (refuse("editMessageText"), {"edit"}),
    "no files": (refuse("sendDocument"), {"file"}),
    "no deletions": (refuse("deleteMessage"), {"tidy up"}),
    "bot removed": (lambda _, group: group.remove_bot(), {"group"}),
}


@pytest.mark.parametrize("how", BROKEN_GROUPS)
async def test_a_group_in_which_something_fails(world, group, doctor, how):
    spoil, to_fix = BROKEN_GROUPS[how]
    spoil(world.server, group)
    before = left_in(group)
    assert (await doctor(group.id)).to_fix == to_fix
    assert (left_in(group) == before) is (to_fix != {"tidy up"})


async def test_a_wrong_id_and_a_group_that_is_not_allowed(world, group, doctor):
    person = world.server.user("Pat", started=True)
    old = world.server.group("Small", person, kind="basic")
    new = old.upgrade()
    assert f"--chat {new.id}" in (await doctor(old.id)).lines["group"]
    for chat in -5, person.id:
        assert (await doctor(chat)).to_fix == {"group"}
    assert not person.chat.history
    found = await doctor(group.id, allowed_groups=frozenset({-5}))
    assert "BANSHA_ALLOWED_GROUPS" in found.lines["group"]


async def test_somebody_elses_message_is_never_taken_for_the_notice_of_the_pin(
    world, group, doctor
):
    pinning = world.server.faults.hang("pinChatMessage")
    examining = asyncio.create_task(doctor(group.id))
    await world.server.until(lambda: pinning.hits)
    (opal,) = [one for one in group.members if not one.is_bot]
    said = opal.say("hello", group)
    pinning.release()
    assert "may be left" in (await examining).lines["tidy up"]
    assert not said.deleted


async def test_the_command_on_a_first_day_with_the_embedded_redis(tmp_path):
    async with open_stage(tmp_path, rate_limits=False) as stage:
        group = stage.server.group("Testing", stage.server.user("Opal"), bot="admin")
        status, printed = await stage.command("doctor", "--chat", group.id)
    assert (status, printed.splitlines()[-1]) == (0, "Nothing to fix."), printed
    assert "no owner yet" in printed

"""What the operator sees when the bot cannot start, or cannot go on."""

import pytest
from redis.asyncio import Redis

from bot.app.application import assemble
from bot.runtime.config import Config
from bot.runtime.errors import StartupError
from bot.store import checks, keys
from bot.store.migrations import FORMAT
from tests.operations.process import free_port
from tests.operations.running import everything


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"BANSHA_TOKEN": ""}, "BANSHA_TOKEN is not set"),
        ({"BANSHA_TOKEN": "4242:hunter2"}, "rejected BANSHA_TOKEN"),
        ({"BANSHA_REDIS_URL": "redis://:hunter2@127.0.0.1:{port}"}, "BANSHA_REDIS_URL"),
    ],
)
async def test_a_bad_start_is_one_line(stage, settings, words):
    settings = {name: value.format(port=free_port()) for name, value in settings.items()}
    status, printed = await stage.command("run", **settings)
    assert status == 2
    (line,) = printed.splitlines()
    assert words in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    "settings",
    [
        {"BANSHA_WEBHOOK_URL": "http://127.0.0.1/hook"},
        {"BANSHA_WEBHOOK_URL": "http://127.0.0.1/hook", "BANSHA_WEBHOOK_SECRET": "a b"},
        {"BANSHA_WEBHOOK_URL": "hook", "BANSHA_WEBHOOK_SECRET": "a"},
        {"BANSHA_LISTEN": "127.0.0.1:99999"},
        {"BANSHA_LISTEN": "localhost"},
        {"BANSHA_ALLOWED_GROUPS": ","},
        {"BANSHA_ALLOWED_GROUPS": "-100,@club"},
        {"BANSHA_LOG_FORMAT": "xml"},
    ],
)
def test_a_bad_setting_is_named(settings, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(StartupError, match=next(iter(settings))):
        Config.load()


@pytest.mark.parametrize(
    ("typed", "address"),
    [("8080", ("127.0.0.1", 8080)), ("0.0.0.0:80", ("0.0.0.0", 80)), ("[::1]:81", ("::1", 81))],
)
def test_addresses_and_groups_are_read(typed, address, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BANSHA_LISTEN", typed)
    monkeypatch.setenv("BANSHA_ALLOWED_GROUPS", "-1001, -1002")
    config = Config.load()
    assert (config.listen, config.allowed_groups) == (address, {-1001, -1002})


async def test_data_of_a_newer_format_is_refused_untouched(world):
    await world.lobby()
    await world.store.redis.set(keys.FORMAT, FORMAT + 1)
    before = await everything(world)
    try:
        with pytest.raises(StartupError, match=f"format {FORMAT + 1}"):
            async with assemble(world.config, world.clock, world.library):
                pass
        assert await everything(world) == before
    finally:
        await world.store.redis.delete(keys.FORMAT)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"appendonly": "no"}, "does not persist"),
        ({"appendfsync": "everysec"}, "last writes"),
        ({"maxmemory": "1gb", "maxmemory-policy": "volatile-lru"}, "may evict"),
    ],
)
async def test_a_redis_that_may_lose_games_is_warned_of(world, durable, redis_url, changes, words):
    assert not await checks.risks(world.store)
    async with Redis.from_url(redis_url) as redis:
        before = await redis.config_get(*changes)
        try:
            for name, value in changes.items():
                await redis.config_set(name, value)
            (risk,) = await checks.risks(world.store)
        finally:
            for name, value in before.items():
                await redis.config_set(name, value)
    assert words in risk

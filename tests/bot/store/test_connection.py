import asyncio
import os
import signal
import socket
import traceback

import pytest
from redis import Redis

from bot.runtime.config import Config
from bot.runtime.errors import StartupError
from bot.store import connection
from bot.store.connection import connect
from bot.store.embedded import EmbeddedRedis


@pytest.fixture
def guarded_url(tmp_path):
    """A server whose password is "right", with the password in the URL left to fill in."""
    with EmbeddedRedis(tmp_path) as server, Redis.from_url(server.url) as client:
        client.config_set("requirepass", "right")
        yield server.url.replace("unix://", "unix://:{password}@").format
        client.config_set("requirepass", "")


async def refusal(url):
    with pytest.raises(StartupError, match="BANSHA_REDIS_URL") as raised:
        async with asyncio.timeout(5), connect(Config(redis_url=url)):
            pass
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))
    assert "\n" not in str(raised.value)
    return str(raised.value)


async def test_the_embedded_server_lasts_as_long_as_the_connection(tmp_path):
    async with connect(Config(data_dir=tmp_path)) as redis:
        await redis.set("game", "版杀")
        assert await redis.get("game") == "版杀".encode()
    assert not (tmp_path / "redis" / "redis.sock").exists()


async def test_hundreds_of_tasks_wait_their_turn(tmp_path):
    async with connect(Config(data_dir=tmp_path)) as redis:
        counts = await asyncio.gather(*(redis.incr("presses") for _ in range(500)))
    assert sorted(counts) == list(range(1, 501))


async def test_a_command_rides_out_the_servers_death(tmp_path):
    async with connect(Config(data_dir=tmp_path)) as redis:
        await redis.set("game", "day 2")
        os.kill((await redis.info())["process_id"], signal.SIGKILL)
        async with asyncio.timeout(5):
            assert await redis.get("game") == b"day 2"


async def test_a_cancelled_start_leaves_no_server(tmp_path):
    starting = asyncio.create_task(connect(Config(data_dir=tmp_path)).__aenter__())
    while not (tmp_path / "redis").exists():
        await asyncio.sleep(0)
    starting.cancel()
    with pytest.raises(asyncio.CancelledError):
        await starting
    assert (tmp_path / "redis" / "written-by").exists()
    assert not (tmp_path / "redis" / "redis.sock").exists()


async def test_the_operators_own_server_answers_in_bytes(guarded_url, tmp_path):
    url = guarded_url(password="right") + "?decode_responses=true"
    async with connect(Config(redis_url=url, data_dir=tmp_path / "unused")) as redis:
        assert await redis.echo("hello") == b"hello"
    assert not (tmp_path / "unused").exists()


@pytest.mark.parametrize("password", ["hunter2", ""])
async def test_a_wrong_or_missing_password(guarded_url, password):
    assert "refused the user name or password" in await refusal(guarded_url(password=password))


async def test_nothing_listens():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        assert f"127.0.0.1:{port}" in await refusal(f"redis://:hunter2@127.0.0.1:{port}")


async def test_a_server_that_never_answers(monkeypatch):
    monkeypatch.setattr(connection, "_FIRST_ANSWER_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        assert "does not answer" in await refusal(f"redis://:hunter2@127.0.0.1:{port}")


@pytest.mark.parametrize("option", ["hunter2=1", "socket_timeout=hunter2"])
async def test_an_unusable_option(tmp_path, option):
    assert "option" in await refusal(f"unix://{tmp_path}/none.sock?{option}")

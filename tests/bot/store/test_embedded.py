import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from redis import Redis

from bot.runtime.errors import StartupError
from bot.store import embedded, server_install
from bot.store.embedded import EmbeddedRedis
from bot.store.server_binary import Release, find_server

KILLED_BOT = """
import os, pathlib, sys
from bot.store.embedded import EmbeddedRedis
with EmbeddedRedis(pathlib.Path(sys.argv[1])):
    os.kill(os.getpid(), 9)
"""


def ask(server, *command):
    with Redis.from_url(server.url) as client:
        return client.execute_command(*command)


def pid_of(server):
    return ask(server, "INFO")["process_id"]


def is_stopped(data_dir):
    # A server removes both of these as it shuts down cleanly.
    return not any((data_dir / "redis" / name).exists() for name in ("redis.pid", "redis.sock"))


def put_on_path(monkeypatch, folder, name, version_line):
    (folder / name).write_text(f"#!/bin/sh\necho '{version_line}'\n")
    (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


def test_it_is_private_and_durable(tmp_path):
    with EmbeddedRedis(tmp_path) as server, Redis.from_url(server.url) as client:
        settings = client.config_get()
        client.set("game", "day 3")
    assert settings["port"] == "0"
    assert (settings["appendonly"], settings["appendfsync"]) == ("yes", "always")
    assert settings["maxmemory-policy"] == "noeviction"
    assert (tmp_path / "redis").stat().st_mode & 0o077 == 0
    assert is_stopped(tmp_path)
    with EmbeddedRedis(tmp_path) as server:
        assert ask(server, "GET", "game") == b"day 3"


def test_the_last_to_leave_stops_it_whoever_started_it(tmp_path):
    first = EmbeddedRedis(tmp_path).__enter__()
    with EmbeddedRedis(tmp_path) as second:
        pid = pid_of(first)
        first.__exit__()
        with EmbeddedRedis(tmp_path) as third:
            assert pid_of(third) == pid
        assert pid_of(second) == pid
    assert is_stopped(tmp_path)


def test_users_that_come_and_go_at_once_lose_no_write(tmp_path):
    def visit(_):
        with EmbeddedRedis(tmp_path) as server:
            return ask(server, "INCRBY", "visits", 1)

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(visit, range(12))) == list(range(1, 13))
    assert is_stopped(tmp_path)


def test_a_killed_bots_server_is_adopted(tmp_path):
    bot = subprocess.run([sys.executable, "-c", KILLED_BOT, tmp_path], capture_output=True)
    assert bot.returncode == -signal.SIGKILL, bot.stderr
    orphan = int((tmp_path / "redis" / "redis.pid").read_text())
    with EmbeddedRedis(tmp_path) as server:
        assert pid_of(server) == orphan
    assert is_stopped(tmp_path)


def test_a_killed_server_is_revived_once_with_every_write(tmp_path):
    with EmbeddedRedis(tmp_path) as server, EmbeddedRedis(tmp_path) as other:
        ask(server, "SET", "game", "night 2")
        killed = pid_of(server)
        os.kill(killed, signal.SIGKILL)
        other.revive()
        revived = pid_of(other)
        server.revive()
        assert pid_of(server) == revived != killed
        assert ask(server, "GET", "game") == b"night 2"
    assert is_stopped(tmp_path)


def test_a_server_out_of_reach_gets_no_twin(tmp_path, monkeypatch):
    socket = tmp_path / "redis" / "redis.sock"
    with EmbeddedRedis(tmp_path), monkeypatch.context() as patch:
        patch.setattr(embedded, "_PATIENCE", 0.1)
        hidden = socket.rename(socket.with_name("hidden"))
        try:
            with pytest.raises(StartupError, match="runs but does not answer"):
                EmbeddedRedis(tmp_path).__enter__()
        finally:
            hidden.rename(socket)


def test_a_deep_folder_is_reached_even_after_its_link_is_swept(tmp_path):
    deep = tmp_path / ("很深 的#文件夹?" * 8)
    with EmbeddedRedis(deep) as server, EmbeddedRedis(deep) as other:
        link = Path(server.url.removeprefix("unix://"))
        shutil.rmtree(link.parent)
        server.revive()
        assert pid_of(server) == pid_of(other)
    assert is_stopped(deep)
    assert not link.parent.exists()


def test_punctuation_in_a_short_folder_name(tmp_path_factory):
    with EmbeddedRedis(tmp_path_factory.mktemp("a") / "版 #?%41") as server:
        assert ask(server, "PING")


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StartupError, match="BANSHA_DATA_DIR"):
        EmbeddedRedis(tmp_path / "file").__enter__()


def test_damaged_files_are_reported_in_the_servers_words(tmp_path):
    with EmbeddedRedis(tmp_path) as server:
        ask(server, "SET", "game", "day 1")
    for file in tmp_path.rglob("*.aof"):
        file.write_bytes(b"not a command\r\n")
    with pytest.raises(StartupError, match=r"did not start.*Bad file format"):
        EmbeddedRedis(tmp_path).__enter__()


@pytest.mark.parametrize("writer", ["Redis 99.0", "Valkey 99.0"])
def test_a_newer_servers_files_are_refused(tmp_path, writer):
    with EmbeddedRedis(tmp_path):
        record = tmp_path / "redis" / "written-by"
    assert Release.parse(record.read_text()) == find_server().release
    record.write_text(writer)
    with pytest.raises(StartupError, match=f"written by {writer}"):
        EmbeddedRedis(tmp_path).__enter__()
    assert record.read_text() == writer


@pytest.mark.parametrize(
    ("reader", "writer", "reads"),
    [
        ("Redis server v=8.10.0 sha=0", "Redis 8.8", True),
        ("Redis server v=7.0.15 sha=0", "Redis 7.2", False),
        ("Server v=7.2.5 sha=0", "Redis 7.2", True),
        ("Valkey server v=9.1.0 sha=0", "Redis 7.4", False),
        ("Redis server v=8.8.0 sha=0", "Valkey 7.2", False),
    ],
)
def test_who_reads_whose_files(reader, writer, reads):
    assert Release.parse(reader).reads_files_of(Release.parse(writer)) is reads


def test_the_first_fit_on_path_is_chosen(tmp_path, monkeypatch):
    put_on_path(monkeypatch, tmp_path, "redis-server", "Redis server v=7.0.15")
    put_on_path(monkeypatch, tmp_path, "valkey-server", "Valkey server v=8.1.0")
    assert find_server().path == tmp_path / "redis-server"
    assert find_server(Release("Redis", (7, 2))).path == tmp_path / "valkey-server"


def test_a_failed_install_says_what_to_do(tmp_path, monkeypatch):
    put_on_path(monkeypatch, tmp_path, "redis-server", "Redis server v=5.0.7")
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "redis-server" / "not a folder"))
    with pytest.raises(StartupError, match=r"Not a directory.*set BANSHA_REDIS_URL"):
        find_server()


def test_an_interrupted_install_is_redone_once(tmp_path, monkeypatch):
    leftovers_seen = []

    async def download(prefix, downloads):
        leftovers_seen.append(prefix.exists())
        (prefix / "bin").mkdir(parents=True)
        (prefix / "bin" / "redis-server").write_text("whole")

    monkeypatch.setattr(server_install, "_download", download)
    (tmp_path / "prefix" / "bin").mkdir(parents=True)
    (tmp_path / "prefix" / "bin" / "redis-server").write_text("half")
    assert server_install.installed_server(tmp_path) is None
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(server_install.install, [tmp_path] * 3))
    assert leftovers_seen == [False]
    assert server_install.installed_server(tmp_path).read_text() == "whole"

"""A real Redis for each test process, and a bot on it for each test."""

import gc
import logging
import os

import pytest
from redis import Redis

from bot.store.embedded import EmbeddedRedis
from bot.text.library import RuleLibrary
from tests.botapi.spec import spec_path
from tests.world import open_world


def pytest_collection_finish():
    # As in `bansha run`: what is loaded by now stays for good, and need not be looked at again.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests of real processes mostly wait."""
    return (os.cpu_count() or 1) + 1


def pytest_terminal_summary(terminalreporter):
    if spec_path() is None:
        terminalreporter.write_line(
            "Skipped: checking calls against a description of the Bot API. Set BANSHA_API_SPEC."
        )


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    with EmbeddedRedis(tmp_path_factory.mktemp("redis")) as server:
        # Tests that kill Redis have a server of their own.
        with Redis.from_url(server.url) as redis:
            redis.config_set("appendfsync", "no")
        yield server.url


@pytest.fixture(scope="session")
def library():
    return RuleLibrary()


@pytest.fixture
async def world(redis_url, library, tmp_path, caplog):
    """Fails its test if the bot logs an error, such as a missing message, that was not expected."""
    async with open_world(redis_url, library, tmp_path) as world:
        yield world
    errors = [
        one.getMessage() for one in caplog.get_records("call") if one.levelno >= logging.ERROR
    ]
    assert world.expects_errors or not errors
    assert not world.server.violations


@pytest.fixture
async def durable(world):
    """The world's Redis syncs each write, as an operator's should."""
    await world.store.redis.config_set("appendfsync", "always")
    yield
    await world.store.redis.config_set("appendfsync", "no")

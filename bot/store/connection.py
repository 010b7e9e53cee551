"""Opens the operator's Redis, or else the embedded one."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import ExponentialBackoff

from bot.runtime.config import Config
from bot.runtime.errors import StartupError
from bot.store import checks
from bot.store.store import Store

log = logging.getLogger(__name__)

_CONNECTIONS = 64
_FIRST_ANSWER_SECONDS = 3.0
_WATCH_SECONDS = 0.5
_SECONDS_AFTER_FAILED_REVIVAL = 5.0
# About two seconds in all, so that a command rides out a restart of the server.
_RETRY = Retry(ExponentialBackoff(cap=0.5, base=0.05), 6, (exceptions.ConnectionError,))


@asynccontextmanager
async def connect(config: Config) -> AsyncIterator[Redis]:
    """A client that answers in bytes. It resends a command whose connection broke."""
    async with AsyncExitStack() as stack:
        url = config.redis_url or await stack.enter_async_context(_embedded(config.data_dir))
        await _check(url, "Redis at BANSHA_REDIS_URL" if config.redis_url else "embedded Redis")
        yield await stack.enter_async_context(_client(url, retry=_RETRY))


@asynccontextmanager
async def open_store(config: Config) -> AsyncIterator[Store]:
    """Refuses data of a newer format before anything is read or written."""
    async with connect(config) as redis:
        store = Store(redis)
        try:
            await checks.require_known_format(store)
            yield store
        except exceptions.RedisError as error:
            raise StartupError(f"Redis failed: {' '.join(str(error).split())[:200]}") from None


def _client(url: str, retry: Retry | None = None) -> Redis:
    options: dict[str, Any] = {
        "max_connections": _CONNECTIONS,
        # Tasks queue for a connection for as long as it takes; each command has its own limit.
        "timeout": None,
        **parse_url(url),
        "decode_responses": False,
        "retry": retry,
    }
    return Redis.from_pool(BlockingConnectionPool(**options))


async def _check(url: str, name: str) -> None:
    try:
        async with _client(url) as client:
            while not await _has_loaded(client):
                log.info("Waiting for Redis to load its files.")
                await asyncio.sleep(1)
    except (exceptions.AuthenticationError, exceptions.NoPermissionError):
        raise StartupError(f"The {name} refused the user name or password.") from None
    except (TimeoutError, exceptions.TimeoutError):
        raise StartupError(f"The {name} does not answer.") from None
    except (exceptions.RedisError, OSError) as error:
        reason = " ".join(str(error).split())
        # A server that does not know a command quotes its arguments back.
        if password := parse_url(url).get("password"):
            reason = reason.replace(password, "<password>")
        raise StartupError(f"Cannot use the {name}: {reason}") from None
    except (TypeError, ValueError):
        raise StartupError('BANSHA_REDIS_URL has an unusable option after its "?".') from None


async def _has_loaded(client: Redis) -> bool:
    try:
        async with asyncio.timeout(_FIRST_ANSWER_SECONDS):
            await client.ping()
    except exceptions.BusyLoadingError:
        return False
    return True


@asynccontextmanager
async def _embedded(data_dir: Path) -> AsyncIterator[str]:
    if sys.platform == "win32":
        raise StartupError("There is no embedded Redis on Windows. Set BANSHA_REDIS_URL.")
    from bot.store.embedded import EmbeddedRedis

    server = EmbeddedRedis(data_dir)
    loop = asyncio.get_running_loop()
    # One thread, so that leaving always comes after a start or a revival that was cancelled.
    thread = ThreadPoolExecutor(1, thread_name_prefix="embedded-redis")
    try:
        await loop.run_in_executor(thread, server.__enter__)
        watch = asyncio.create_task(_keep_alive(server.revive, thread))
        try:
            yield server.url
        finally:
            watch.cancel()
    finally:
        leaving = loop.run_in_executor(thread, server.__exit__)
        thread.shutdown(wait=False)
        await asyncio.shield(leaving)


async def _keep_alive(revive: Callable[[], None], thread: ThreadPoolExecutor) -> None:
    while True:
        await asyncio.sleep(_WATCH_SECONDS)
        try:
            await asyncio.get_running_loop().run_in_executor(thread, revive)
        except StartupError as error:
            log.error("%s", error)
            await asyncio.sleep(_SECONDS_AFTER_FAILED_REVIVAL)

"""Reading from Redis, and the one way of writing to it."""

import asyncio
import contextlib
import logging
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
from redis import ResponseError
from redis.asyncio import Redis

from bot.store import documents, keys
from bot.store.batching import Batcher
from bot.store.documents import Unreadable
from bot.store.matches import Match
from bot.store.people import Account
from bot.store.record import Entry, Note, Snapshot
from bot.store.write import Write

log = logging.getLogger(__name__)

_T = TypeVar("_T")

MOST_ASIDE = 1000
# A long record is read in pieces, so that other games' updates get in between.
_LINES_AT_A_TIME = 1000
KEPT_ASIDE_SECONDS = 30 * 24 * 3600


class Conflict(Exception):
    """Something that a write had read has changed since. Nothing was written."""


class Repeated(Exception):
    """This update has been dealt with before. Nothing was written."""

    def __init__(self, note: str) -> None:
        self.note = note


def script(name: str) -> str:
    return (files("bot.store") / name).read_text(encoding="utf-8")


class Store:
    def __init__(self, redis: Redis) -> None:
        # Untyped from here on: redis-py's annotations do not know that it answers in bytes.
        self.redis: Any = redis
        """For this package alone. Everything else uses named operations."""
        self.has_mail = asyncio.Event()
        self.on_job: Callable[[], None] = lambda: None
        """Called when this process has queued heavy work."""
        self._commit = redis.register_script(script("commit.lua"))
        self._commits = Batcher(self._commit_all)
        self._reads = Batcher(self._read_all)
        self._looks = Batcher(self._look_for_all)

    async def commit(self, write: Write, *, once: str = "", note: str = "") -> None:
        """With `once`, the key of an update: it is done one time, and `note` is remembered."""
        outcome, detail = await self._commits.ask(write.arguments(once, note))
        if outcome == "conflict":
            raise Conflict
        if outcome == "repeat":
            raise Repeated(detail)
        if outcome == "error":
            raise ResponseError(detail)
        if write.has_mail:
            self.has_mail.set()
        if write.has_job:
            self.on_job()

    @contextlib.asynccontextmanager
    async def writing(self) -> AsyncIterator[Write]:
        """A write of its own, committed on leaving, for work that has no transaction."""
        write = Write()
        yield write
        await self.commit(write)

    async def raw(self, key: str) -> bytes | None:
        return await self._reads.ask(key)

    async def exists(self, key: str) -> bool:
        return await self._looks.ask(key)

    async def field(self, key: str, field: str | int) -> bytes | None:
        stored: bytes | None = await self.redis.hget(key, field)
        return stored

    async def fields(self, key: str) -> dict[str, bytes]:
        return {name.decode(): value for name, value in (await self.redis.hgetall(key)).items()}

    async def some_fields(self, key: str, names: Sequence[str]) -> list[bytes | None]:
        stored: list[bytes | None] = await self.redis.hmget(key, names) if names else []
        return stored

    async def keys_under(self, prefix: str) -> list[str]:
        """It looks through the whole store, so it is for rare work only."""
        return [key.decode() async for key in self.redis.scan_iter(f"{prefix}*", 5000)]

    async def peek(self, wanted: Sequence[str], kind: type[_T]) -> list[_T | Unreadable | None]:
        """Documents to look at, and not to change."""
        found: list[_T | Unreadable | None] = []
        for key, stored in zip(
            wanted, await self.redis.mget(wanted) if wanted else (), strict=True
        ):
            try:
                found.append(documents.decode(key, stored, kind) if stored else None)
            except Unreadable as error:
                found.append(error)
        return found

    async def match(self, match_id: str) -> Match | None:
        (found,) = await self.peek([keys.match(match_id)], Match)
        return found if isinstance(found, Match) else None

    async def match_ids(self) -> list[str]:
        return [one.decode() for one in await self.redis.zrange(keys.MATCHES, 0, -1)]

    async def unreadable_ids(self) -> list[str]:
        return [one.decode() for one in await self.redis.smembers(keys.UNREADABLE)]

    async def matches(self) -> AsyncIterator[Match | Unreadable]:
        """All of them, oldest first."""
        ids = await self.match_ids()
        for start in range(0, len(ids), 200):
            for found in await self.peek([keys.match(one) for one in ids[start:][:200]], Match):
                if found is not None:
                    yield found

    async def record(self, match_id: str, start: int = 0) -> list[Entry]:
        return [one or Entry(0) for one in await self.lines(keys.record(match_id), Entry, start)]

    async def snapshots(self, match_id: str) -> list[Snapshot]:
        return list(filter(None, await self.lines(keys.snapshots(match_id), Snapshot)))

    async def notes(self, match_id: str, start: int = 0) -> list[Note]:
        lost = Note("lost", 0, 0, 0, Account(0, ""), "")
        return [one or lost for one in await self.lines(keys.notes(match_id), Note, start)]

    async def lines(
        self, key: str, kind: type[_T], start: int = 0, stop: int = sys.maxsize
    ) -> list[_T | None]:
        """None for a damaged line, which is left where it is and must not stop a game."""
        found: list[_T | None] = []
        async for stored in self.stretches(key, start, stop):
            found += [documents.decode_line(line, kind) for line in stored]
        if any(one is None for one in found):
            log.error("A line of %s is damaged, and is skipped.", key)
            await self.set_aside(key, "a line is damaged")
        return found

    async def stretches(self, key: str, start: int, stop: int) -> AsyncIterator[list[bytes]]:
        """The lines of a list as they are stored, some at a time."""
        for first in range(start, stop, _LINES_AT_A_TIME):
            stored = await self.redis.lrange(key, first, min(first + _LINES_AT_A_TIME, stop) - 1)
            yield stored
            if len(stored) < _LINES_AT_A_TIME:
                break

    async def due(self, until: float, most: int) -> list[str]:
        ids = await self.redis.zrangebyscore(keys.DUE, "-inf", until, start=0, num=most)
        return [one.decode() for one in ids]

    async def next_due(self) -> float | None:
        first = await self.redis.zrange(keys.DUE, 0, 0, withscores=True)
        return float(first[0][1]) if first else None

    async def put_off(self, match_id: str, until: float) -> None:
        """Leave a game alone until then, if it was due sooner."""
        await self.redis.zadd(keys.DUE, {match_id: until}, xx=True, gt=True)

    async def mail_waiting(self, chat: int) -> int:
        return int(await self.redis.zcard(keys.queue(chat)))

    async def ping(self) -> None:
        await self.redis.ping()

    async def count_set_aside(self) -> int:
        return int(await self.redis.hlen(keys.ASIDE))

    async def set_aside(self, name: str, cause: str) -> None:
        """Keep a line about something that could not be done, for the operator."""
        await self.redis.hset(keys.ASIDE, name, cause)
        await self.redis.expire(keys.ASIDE, KEPT_ASIDE_SECONDS)
        if (excess := await self.redis.hlen(keys.ASIDE) - MOST_ASIDE) > 0:
            await self.redis.hdel(keys.ASIDE, *await self.redis.hrandfield(keys.ASIDE, excess))

    async def _read_all(self, wanted: list[str]) -> list[bytes | None]:
        stored: list[bytes | None] = await self.redis.mget(wanted)
        return stored

    async def _look_for_all(self, wanted: list[str]) -> list[bool]:
        pipeline = self.redis.pipeline(transaction=False)
        for key in wanted:
            pipeline.exists(key)
        return [bool(found) for found in await pipeline.execute()]

    async def _commit_all(self, writes: list[list[bytes]]) -> list[tuple[str, str]]:
        outcomes = await self._commit([keys.OUTBOX], [word for one in writes for word in one])
        return msgspec.json.decode(outcomes.decode(errors="replace"), type=list[tuple[str, str]])

"""A piece of work: what it read, what it changed and what it has to say, committed as one."""

from __future__ import annotations

import contextlib
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec
from telegram import Bot

from bot.clock import Clock
from bot.hosting import mending
from bot.hosting.ordering import Origin
from bot.hosting.table import Table
from bot.store import documents, keys
from bot.store.documents import Damaged, Unreadable
from bot.store.mail import Lane, Letter, Mail, Rank, Screen
from bot.store.records import Group, Match, Person
from bot.store.store import KEPT_ASIDE_SECONDS, Conflict, Store
from bot.store.write import STAMP_LENGTH, Write
from bot.words import markup
from bot.words.shelf import Shelf
from phases.commands import Outage

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_D = TypeVar("_D", bound=msgspec.Struct)

_MOST_TRIES = 50
_CLOSED_GAMES_KEPT = 2
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz"


@dataclass
class Host:
    """What all work shares."""

    store: Store
    shelf: Shelf
    clock: Clock
    bot_id: int
    bot_name: str
    reads_all: bool = False
    """Privacy mode is off."""
    allowed_groups: frozenset[int] = frozenset()
    outages: list[Outage] = field(default_factory=list)
    new_seed: Callable[[], int] = lambda: secrets.randbits(63)
    bot: Bot | None = None
    """For looking members up. Work that runs with no Telegram, such as a restore, has none."""

    def serves(self, chat: int) -> bool:
        return not self.allowed_groups or chat in self.allowed_groups

    async def follow_upgrades(self) -> None:
        """An allowed group that has become a supergroup is allowed under its new id."""
        groups = await self.store.peek(list(map(keys.group, self.allowed_groups)), Group)
        self.allowed_groups |= {
            one.moved_to for one in groups if isinstance(one, Group) and one.moved_to
        }

    async def run(self, job: Callable[[Work], Awaitable[_T]], *, once: str = "") -> _T:
        """Do a job and commit it, again from the start if another write got in between."""
        for _ in range(_MOST_TRIES):
            work = Work(self)
            try:
                result = await job(work)
                with contextlib.suppress(Conflict):
                    await work.commit(once)
                    return result
            finally:
                work.let_go()
        raise Conflict


@dataclass
class _Read:
    document: msgspec.Struct | None
    stamp: str
    before: bytes


class Work:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.now = host.clock.now()
        self.write = Write()
        self.tables: dict[str, Table] = {}
        self.origin: Origin | None = None
        self.note = ""
        """Remembered with the update's id, to answer a repeat of it the same way."""
        self.insistent_asker: int | None = None
        """Someone who has had his share of the group's messages for now."""
        self._read: dict[str, _Read] = {}

    async def table(self, match_id: str) -> Table | None:
        if match_id not in self.tables:
            key = keys.match(match_id)
            match = await self._load(key, Match)
            if match is None:
                return None
            if match.settings.ruleset not in self.host.shelf.books:
                raise Unreadable(key, f"its rule set {match.settings.ruleset} is not installed")
            self.tables[match_id] = Table(self, match)
        return self.tables[match_id]

    async def tables_of(self, person: Person) -> list[Table]:
        """His games. Those that are gone, or closed long enough to be of no use, are dropped."""
        tables = await self._readable(person.matches)
        closed = [table.match.id for table in tables if table.match.closed]
        gone = {*closed[:-_CLOSED_GAMES_KEPT], *filter(self._is_absent, person.matches)}
        person.matches = [one for one in person.matches if one not in gone]
        return [table for table in tables if table.match.id not in gone]

    async def tables_in(self, chat: int) -> list[Table]:
        return await self._readable(list((await self.group(chat)).matches.values()))

    async def _readable(self, ids: list[str]) -> list[Table]:
        """One game that cannot be read must not shut a person or a group out of the others."""
        tables = []
        for match_id in ids:
            with contextlib.suppress(Unreadable):
                if table := await self.table(match_id):
                    tables.append(table)
        return tables

    async def require_readable(self, person: Person) -> None:
        """Where none of his games will do, one that cannot be read may be why."""
        for match_id in person.matches:
            await self.table(match_id)

    def _is_absent(self, match_id: str) -> bool:
        read = self._read.get(keys.match(match_id))
        return read is not None and read.document is None

    async def unused_id(self) -> str:
        # It begins with a letter so that Telegram makes a hashtag of it.
        while True:
            match_id = secrets.choice(_ID_LETTERS) + "".join(
                secrets.choice(_ID_LETTERS + "23456789") for _ in range(5)
            )
            if await self._load(keys.match(match_id), Match) is None:
                return match_id

    def add(self, match: Match) -> Table:
        self._read[keys.match(match.id)].document = match
        self.write.redis("ZADD", keys.MATCHES, self.now, match.id)
        table = self.tables[match.id] = Table(self, match)
        table.not_before = self.now
        return table

    def erase(self, table: Table) -> None:
        match_id = table.match.id
        del self.tables[match_id]
        self._read[keys.match(match_id)].document = None
        self.write.redis("DEL", *keys.of_match(match_id))
        self.write.redis("ZREM", keys.MATCHES, match_id)
        self.write.redis("ZREM", keys.DUE, match_id)
        self.write.redis("HDEL", keys.ASIDE, keys.match(match_id))

    async def group(self, chat: int) -> Group:
        try:
            return await self.document(keys.group(chat), Group)
        except Damaged as error:
            return await self._replace(error, await mending.group(self.host.store, chat))

    async def person(self, user: int) -> Person:
        try:
            return await self.document(keys.person(user), Person)
        except Damaged as error:
            return await self._replace(error, await mending.person(self.host.store, user))

    async def _replace(self, error: Damaged, mended: _D) -> _D:
        log.error("%s, so it is kept aside and made anew.", error)
        stored = await self.host.store.raw(error.key) or b""
        self.write.redis("HSET", keys.DAMAGED, error.key, stored)
        self.write.redis("EXPIRE", keys.DAMAGED, KEPT_ASIDE_SECONDS)
        self._read[error.key] = _Read(mended, error.stamp, b"")
        return mended

    async def document(self, key: str, kind: type[_D]) -> _D:
        """A document that starts out empty, and is stored once it has been changed."""
        if (found := await self._load(key, kind)) is None:
            found = self._read[key].document = kind()
            self._read[key].before = msgspec.json.encode(found)
        return found

    def mail(self, chat: int, mail: Mail, lane: Lane, rank: Rank, *, merge: str = "") -> None:
        mail.queued = self.now
        self.write.post(chat, mail, lane, rank, merge=merge)

    def send(self, chat: int, letter: Letter, lane: Lane, rank: Rank) -> None:
        """A letter of any length. Its buttons go under the last page."""
        *first, last = markup.pages(letter.screen.text)
        for page in first:
            self.mail(
                chat, msgspec.structs.replace(letter, screen=Screen(page), panel=None), lane, rank
            )
        letter.screen = msgspec.structs.replace(letter.screen, text=last)
        if self.insistent_asker and letter.reply_to and not first:
            # He waits behind everyone else, and only for the answer to his latest command.
            merge = f"reply:{self.insistent_asker}"
            self.mail(chat, letter, Lane.COSMETIC, Rank.COSMETIC, merge=merge)
        else:
            self.mail(chat, letter, lane, rank)

    async def commit(self, once: str = "") -> None:
        write = self.write
        for key, read in self._read.items():
            write.guards.append((key, read.stamp))
            if read.document is not None:
                after = msgspec.json.encode(read.document)
                if after != read.before:
                    write.redis("SET", key, documents.stamped(after))
        for table in self.tables.values():
            table.schedule()
        # An answer is remembered even if nothing changed: a repeat might be judged otherwise.
        if write.steps or (once and self.note):
            await self.host.store.commit(write, once=once, note=self.note)

    def let_go(self) -> None:
        """Games that point back at their work or their voice would wait for the cycle collector."""
        while self.tables:
            self.tables.popitem()[1].reword()

    async def _load(self, key: str, kind: type[_D]) -> _D | None:
        if key not in self._read:
            stored = await self.host.store.raw(key)
            document = documents.decode(key, stored, kind) if stored else None
            before = stored[STAMP_LENGTH:] if stored else b""
            self._read[key] = _Read(document, documents.stamp_of(stored), before)
        found = self._read[key].document
        assert found is None or isinstance(found, kind)
        return found

"""A transaction: what it read, what it changed and what it has to say, committed as one."""

from __future__ import annotations

import contextlib
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

import msgspec
from telegram import Bot

from bot.core import hooks, repair
from bot.core.ordering import Origin
from bot.core.registry import Features
from bot.core.room import Room
from bot.runtime.clock import Clock
from bot.store import documents, keys
from bot.store.documents import Damaged, Unreadable
from bot.store.groups import Group
from bot.store.mail import Lane, Mail, Rank, Screen, TextMessage
from bot.store.matches import Match
from bot.store.people import Person
from bot.store.store import KEPT_ASIDE_SECONDS, Conflict, Store
from bot.store.write import STAMP_LENGTH, Write
from bot.text import markup
from bot.text.library import RuleLibrary
from phases.commands import Outage

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_D = TypeVar("_D", bound=msgspec.Struct)

_MOST_TRIES = 50
_CLOSED_GAMES_KEPT = 2
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz"


@dataclass
class Services:
    """What all transactions share."""

    store: Store
    library: RuleLibrary
    features: Features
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

    async def run(self, job: Callable[[Transaction], Awaitable[_T]], *, once: str = "") -> _T:
        """Do a job and commit it, again from the start if another write got in between."""
        for _ in range(_MOST_TRIES):
            tx = Transaction(self)
            try:
                result = await job(tx)
                with contextlib.suppress(Conflict):
                    await tx.commit(once)
                    return result
            finally:
                tx.release()
        raise Conflict


@dataclass
class _Read:
    document: msgspec.Struct | None
    stamp: str
    before: bytes


class Transaction:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.now = services.clock.now()
        self.write = Write()
        self.rooms: dict[str, Room] = {}
        self.origin: Origin | None = None
        self.note = ""
        """Remembered with the update's id, to answer a repeat of it the same way."""
        self.insistent_asker: int | None = None
        """Someone who has had his share of the group's messages for now."""
        self._read: dict[str, _Read] = {}

    async def room(self, match_id: str) -> Room | None:
        if match_id not in self.rooms:
            key = keys.match(match_id)
            match = await self._load(key, Match)
            if match is None:
                return None
            if match.settings.ruleset not in self.services.library.bases:
                raise Unreadable(key, f"its rule set {match.settings.ruleset} is not installed")
            # Taken after the read, so that a game's times rise in the order of its writes.
            self.now = self.services.clock.now()
            self.rooms[match_id] = Room(self, match)
        return self.rooms[match_id]

    def version_of(self, match_id: str) -> str:
        """Of a game that it has read. Each write of the game gives a new one."""
        return self._read[keys.match(match_id)].stamp

    async def rooms_of(self, person: Person) -> list[Room]:
        """His games. Those that are gone, or closed long enough to be of no use, are dropped."""
        rooms = await self._readable(person.matches)
        closed = [room.match.id for room in rooms if room.match.closed and not room.is_solo]
        gone = {*closed[:-_CLOSED_GAMES_KEPT], *filter(self._is_absent, person.matches)}
        person.matches = [one for one in person.matches if one not in gone]
        return [room for room in rooms if room.match.id not in gone]

    async def rooms_in(self, chat: int) -> list[Room]:
        return await self._readable(list((await self.group(chat)).matches.values()))

    async def _readable(self, ids: list[str]) -> list[Room]:
        """One game that cannot be read must not shut a person or a group out of the others."""
        rooms = []
        for match_id in ids:
            with contextlib.suppress(Unreadable):
                if room := await self.room(match_id):
                    rooms.append(room)
        return rooms

    async def require_readable(self, person: Person) -> None:
        """Where none of his games will do, one that cannot be read may be why."""
        for match_id in person.matches:
            await self.room(match_id)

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

    def add(self, match: Match) -> Room:
        self._read[keys.match(match.id)].document = match
        self.write.list_match(match.id, self.now)
        room = self.rooms[match.id] = Room(self, match)
        room.not_before = self.now
        return room

    def erase(self, room: Room) -> None:
        match_id = room.match.id
        del self.rooms[match_id]
        self._read[keys.match(match_id)].document = None
        of_features = [key(match_id) for key in self.services.features.game_keys]
        self.write.delete(*keys.of_match(match_id), *of_features)
        self.write.unlist_match(match_id)

    async def group(self, chat: int) -> Group:
        anew = partial(repair.group, self.services.store, chat)
        return await self.repairable(keys.group(chat), Group, anew)

    async def person(self, user: int) -> Person:
        anew = partial(repair.person, self.services.store, user)
        return await self.repairable(keys.person(user), Person, anew)

    async def repairable(
        self, key: str, kind: type[_D], anew: Callable[[], Awaitable[_D]] | None = None
    ) -> _D:
        """A document that must never block a game: if damaged, it is made `anew`, or empty."""
        try:
            return await self.document(key, kind)
        except Damaged as error:
            return await self._replace(error, await anew() if anew else kind())

    async def _replace(self, error: Damaged, repaired: _D) -> _D:
        log.error("%s, so it is kept aside and made anew.", error)
        stored = await self.services.store.raw(error.key) or b""
        self.write.put_field(keys.DAMAGED, error.key, stored)
        self.write.expire(keys.DAMAGED, KEPT_ASIDE_SECONDS)
        self._read[error.key] = _Read(repaired, error.stamp, b"")
        return repaired

    async def document(self, key: str, kind: type[_D]) -> _D:
        """A document that starts out empty, and is stored once it has been changed."""
        if (found := await self._load(key, kind)) is None:
            found = self._read[key].document = kind()
            self._read[key].before = msgspec.json.encode(found)
        return found

    def mail(self, chat: int, mail: Mail, lane: Lane, rank: Rank, *, merge: str = "") -> None:
        mail.queued = self.now
        self.write.post(chat, mail, lane, rank, merge=merge)

    def send(self, chat: int, message: TextMessage, lane: Lane, rank: Rank) -> None:
        """A letter of any length. Its buttons go under the last page."""
        *first, last = markup.pages(message.screen.text)
        for page in first:
            self.mail(
                chat, msgspec.structs.replace(message, screen=Screen(page), panel=None), lane, rank
            )
        message.screen = msgspec.structs.replace(message.screen, text=last)
        if self.insistent_asker and message.reply_to and not first:
            # He waits behind everyone else, and only for the answer to his latest command.
            merge = f"reply:{self.insistent_asker}"
            self.mail(chat, message, Lane.COSMETIC, Rank.COSMETIC, merge=merge)
        else:
            self.mail(chat, message, lane, rank)

    async def commit(self, once: str = "") -> None:
        for room in [one for one in self.rooms.values() if one.is_solo]:
            await hooks.BEFORE_SOLO_COMMIT(room)
        write = self.write
        for key, read in self._read.items():
            write.guards.append((key, read.stamp))
            if read.document is not None:
                after = msgspec.json.encode(read.document)
                if after != read.before:
                    write.put(key, documents.stamped(after))
        for room in self.rooms.values():
            room.schedule()
        # An answer is remembered even if nothing changed: a repeat might be judged otherwise.
        if write.steps or (once and self.note):
            await self.services.store.commit(write, once=once, note=self.note)

    def release(self) -> None:
        """Rooms point back at their transaction, and would wait for the cycle collector."""
        while self.rooms:
            self.rooms.popitem()[1].reword()

    async def _load(self, key: str, kind: type[_D]) -> _D | None:
        if key not in self._read:
            stored = await self.services.store.raw(key)
            document = documents.decode(key, stored, kind) if stored else None
            before = stored[STAMP_LENGTH:] if stored else b""
            self._read[key] = _Read(document, documents.stamp_of(stored), before)
        found = self._read[key].document
        assert found is None or isinstance(found, kind)
        return found

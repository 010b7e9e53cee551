"""Many stored games in a moment: a few are played by the bot's own code, then copied."""

import contextlib
import itertools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

import msgspec

from benchmarks.rig import players
from benchmarks.rig.report import NotMeasured
from benchmarks.rig.stage import Stage
from bot.core import boards, settings
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.features import load_features
from bot.features.lobby import dealing, signup
from bot.runtime.clock import Clock
from bot.store import documents, keys
from bot.store.groups import Group
from bot.store.matches import Match, Rights, Settings
from bot.store.people import Account, Person
from bot.store.write import Write
from bot.text import markup
from bot.text.library import RuleLibrary
from bot.tools import botapi
from bot.tools.botapi.methods import METHODS
from bot.tools.botapi.params import Params
from phases import Refusal, Window
from phases.clock import deadlines
from phases.commands import Close, Command, Post, Tick
from phases.conduct import lurking

SEATS = 13
RULESETS = ("three-body", "m202")
_COPIES_A_WRITE = 100
_MOST_DEALS = 10

Step = Callable[[Room], Awaitable[object]]


class _OverTooSoon(Exception):
    """The first night decided the game. Nothing of it is stored."""


class StoppedClock(Clock):
    def __init__(self, time: float) -> None:
        super().__init__()
        self.time = time

    def now(self) -> float:
        return self.time


@dataclass(frozen=True)
class Seeded:
    """A stored game as it was seeded, and its people in Telegram, in seat order."""

    view: ReadOnlyRoom
    people: list[botapi.Person]
    day_board: botapi.Message

    @property
    def id(self) -> str:
        return self.view.match.id


class Seeder:
    def __init__(self, stage: Stage) -> None:
        self.clock = StoppedClock(stage.clock.now())
        bot = stage.server.bot
        self._server = stage.server
        self.services = Services(
            stage.store, RuleLibrary(), load_features(), self.clock, bot.id, bot.username
        )
        self._lots = Random(0)
        self.services.new_seed = lambda: self._lots.getrandbits(63)
        self._numbers = itertools.count(1)
        # It is about noon there, so that no day closes unless a measurement means it to.
        self._zone = f"utc{12 - datetime.fromtimestamp(self.clock.time, UTC).hour:+}"

    async def models(self, count: int = 10, then: Step | None = None) -> list[Match]:
        """Of both rule sets by turns."""
        return [await self.model(RULESETS[n % 2], then=then) for n in range(count)]

    async def model(self, typed: str, then: Step | None = None) -> Match:
        """A game on day 1 in which all have posted and voted. It is never run, only copied."""

        async def job(tx: Transaction) -> Match:
            table = await self._deal(tx, typed)
            await self._play_to_day_one(table)
            if then:
                await then(table)
            return table.match

        for _ in range(_MOST_DEALS):
            with contextlib.suppress(_OverTooSoon):
                match = await self.services.run(job)
                break
        else:
            raise NotMeasured("no seeded game lasted until day 1")
        redis = self.services.store.redis
        await redis.zrem(keys.DUE, match.id)
        await redis.zrem(keys.MATCHES, match.id)
        await redis.delete(*[key async for key in redis.scan_iter(f"{keys.OUTBOX}*", 100_000)])
        return match

    async def past_reminder(self, model: Match) -> Match:
        """The same game in the last minute of its day."""
        noon, self.clock.time = self.clock.time, deadline_of(model) - 60

        async def job(tx: Transaction) -> Match:
            table = await tx.room(model.id)
            assert table
            await play(table, Tick())
            return table.match

        match = await self.services.run(job)
        await self.services.store.redis.zrem(keys.DUE, match.id)
        self.clock.time = noon
        return match

    async def games(self, models: Sequence[Match], count: int) -> list[Seeded]:
        """Each in a group of its own, with people of its own and its boards up."""
        server, seeded = self._server, []
        server.limits.enabled = False
        for start in range(0, count, _COPIES_A_WRITE):
            write = Write()
            for place in range(start, min(count, start + _COPIES_A_WRITE)):
                director, *people = (self._person() for _ in range(SEATS + 1))
                group = server.group("The Club", director, people, bot="admin")
                users = [director.id, *(person.id for person in people)]
                match = self._copy(write, models[place % len(models)], group.id, users)
                view = ReadOnlyRoom(
                    match,
                    self.services.library,
                    self.services.features,
                    self.services.bot_name,
                    self.clock.time,
                )
                self._put_up(write, view, boards.STATUS)
                seeded.append(
                    Seeded(view, people, self._put_up(write, view, boards.day_name(view)))
                )
            await self.services.store.commit(write)
        server.limits.enabled = True
        return seeded

    async def idle_games(self, models: Sequence[Match], count: int) -> None:
        """Stored in full, but unknown to Telegram, since nothing is to be sent to them."""
        for start in range(0, count, _COPIES_A_WRITE):
            write = Write()
            for place in range(start, min(count, start + _COPIES_A_WRITE)):
                users = [next(self._numbers) for _ in range(SEATS + 1)]
                self._copy(write, models[place % len(models)], -users[0], users)
            await self.services.store.commit(write)

    def _person(self) -> botapi.Person:
        person = self._server.user("", started=True)
        person.first_name = _name(person.id)
        return person

    async def _deal(self, tx: Transaction, typed: str) -> Room:
        chosen = Settings(RULESETS[0], "zh-Hans")
        settings.read(
            chosen, tx.services.library, tx.services.features, f"{typed} zone={self._zone}"
        )
        director, *accounts = (Account(next(self._numbers), _name(n)) for n in range(SEATS + 1))
        match = Match(await tx.unused_id(), -director.id, "The Club", chosen, [director], tx.now)
        match.rights = Rights(pin=True, delete=True, restrict=True, read=True)
        table = tx.add(match)
        for account in accounts:
            (await tx.person(account.id)).reachable = True
            await signup.join(table, account)
        await dealing.begin(table, unattended=True)
        return table

    async def _play_to_day_one(self, table: Room) -> None:
        async def send(command: Command) -> None:
            with contextlib.suppress(Refusal):
                await play(table, command)

        for _ in Window:
            for move in players.moves(table.scene, self._lots):
                await send(move)
            await send(Close())
            if table.game.window is Window.DAY:
                break
        if not table.running:
            raise _OverTooSoon
        for seat in table.scene.living * lurking.posts_asked(table.scene):
            await send(Post(seat.number))
        for vote in players.votes(table.scene, self._lots):
            await send(vote)

    def _copy(self, write: Write, model: Match, chat: int, users: list[int]) -> Match:
        match = msgspec.json.decode(msgspec.json.encode(model), type=Match)
        match.id, match.chat = f"g{next(self._numbers):05x}", chat
        accounts = [*match.directors, *(player.account for player in match.players)]
        new_ids = {account.id: user for account, user in zip(accounts, users, strict=True)}
        for account in accounts:
            account.id = new_ids[account.id]
            account.name = _name(account.id)
        match.insiders = [new_ids[user] for user in match.insiders]
        match.muted = [new_ids[user] for user in match.muted]
        match.diary_sizes = {new_ids[user]: size for user, size in match.diary_sizes.items()}

        stored: dict[str, msgspec.Struct] = {
            keys.match(match.id): match,
            keys.group(chat): Group(match.settings, {0: match.id}),
            **{keys.person(user): Person(reachable=True, matches=[match.id]) for user in users},
        }
        for key, document in stored.items():
            write.redis("SET", key, documents.stamped(msgspec.json.encode(document)))
        for key_of in keys.record, keys.snapshots, keys.notes:
            write.redis("COPY", key_of(model.id), key_of(match.id))
        assert match.game
        write.redis("ZADD", keys.MATCHES, match.created, match.id)
        write.redis("ZADD", keys.DUE, deadlines.next_due(match.game) or 0, match.id)
        return match

    def _put_up(self, write: Write, view: ReadOnlyRoom, board: str) -> botapi.Message:
        screen, world, chat = view.features.draw(view, board), self._server.world, view.match.chat
        assert screen
        rows = [
            [
                {"text": markup.to_plain(one.label)}
                | ({"url": one.url} if one.url else {"callback_data": one.data})
                for one in row
            ]
            for row in screen.rows
        ]
        text = {"text": markup.to_html(screen.text), "parse_mode": "HTML"}
        params = {"chat_id": chat, **text, "reply_markup": {"inline_keyboard": rows}}
        METHODS["sendMessage"](world, Params(params))
        message = world.chats[chat].history[-1]
        message.pinned = True
        write.redis("HSET", keys.boards(view.match.id), board, f"{chat}:{message.id}:")
        return message


def deadline_of(match: Match) -> float:
    assert match.game and match.game.clock
    return match.game.clock.deadline


def _name(number: int) -> str:
    """No two alike, or a cache of words would look better here than it is."""
    return f"玩家{number % 10**6}"

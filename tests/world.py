"""The whole bot, over HTTP and on a real Redis, moved one step at a time on a stopped clock."""

import itertools
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

from redis.asyncio import Redis

from bot.app.application import assemble
from bot.core import jobs
from bot.runtime.clock import SkippingClock
from bot.runtime.config import Config
from phases import Lots
from tests.botapi.server import CheckedServer

MONDAY_AT_NINE = datetime(2027, 1, 4, 9, tzinfo=ZoneInfo("Asia/Shanghai")).timestamp()
NAMES = (  # noqa: SIM905
    "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Max Nia Oz Pam Quin Rex Sue Tom Uma Val Wes Xan "
    "Yul Zed Abe Bea Cal Dee"
).split()


class StoppedClock(SkippingClock):
    time = MONDAY_AT_NINE

    def now(self):
        return self.time

    def skip(self, seconds):
        self.time += seconds


class World:
    def __init__(self, server, clock, config, library):
        self.server, self.clock, self.config, self.library = server, clock, config, library
        self.expects_errors = False
        self.polls_while_sending = False
        """As the real bot does. It matters where the time of an answer to its own pin counts."""
        self.seeds = itertools.count(1)
        self._running = AsyncExitStack()

    async def start(self):
        self.app = await self._running.enter_async_context(
            assemble(self.config, self.clock, self.library)
        )
        self.services, self.store = self.app.services, self.app.services.store
        self.services.new_seed = lambda: next(self.seeds)

    async def stop(self):
        await self._running.aclose()

    async def restart(self, down_for=0):
        await self.stop()
        self.clock.skip(down_for)
        await self.start()

    async def take_updates(self):
        while await self.app.poller.poll(0):
            pass
        await self.app.router.toasted()

    async def deliver(self, patience=70):
        """Empty the outbox, letting the clock run up to `patience` seconds for the limits."""
        sender, until = self.app.sender, self.clock.now() + patience
        while True:
            next_at = await sender.dispatch()
            if await sender.landed():
                continue
            if self.polls_while_sending and self.server.updates.pending:
                await self.take_updates()
                continue
            if next_at is None or next_at > until:
                return
            self.clock.skip(max(0, next_at - self.clock.now()))

    async def settle(self, patience=70):
        await self.take_updates()
        await self.app.sweep()
        await jobs.run_waiting(self.services)
        await self.deliver(patience)

    async def wait(self, seconds):
        """Time passes with the bot up."""
        self.clock.skip(seconds)
        await self.settle()

    async def say(self, person, text, chat=None, **how):
        """Gives the bot's new messages in that chat."""
        where = chat or person.chat
        before = len(where.history)
        person.say(text, chat, **how)
        await self.settle()
        return [message for message in where.history[before:] if message in where.bot_messages]

    async def press(self, person, message, label="", *, data=None):
        press = person.press(message, label, data=data)
        await self.settle()
        return press

    def queue_for_seats(self, people):
        """The order of joining from which the next deal seats them as they are listed."""
        seed = next(self.seeds)
        self.seeds = itertools.chain([seed], self.seeds)
        places = Lots(seed, "deal").shuffled(range(len(people)), "seats")
        return [people[places.index(place)] for place in range(len(people))]

    async def lobby(
        self, settings="", players=0, *, host_plays=False, topic=None, queue=list, **group
    ):
        director = self.server.user("Dora")
        people = [self.server.user(name) for name in NAMES[: players - host_plays]]
        people = [director] * host_plays + people
        everyone = dict.fromkeys([director, *people])
        chat = self.server.group(
            "The Club", director, list(everyone)[1:], **{"bot": "admin", **group}
        )
        game = Played(self, chat, director, people)
        game.topic = chat.open_topic(topic) if topic else None
        for person in everyone:
            person.start()
        await game.say(director, f"/newgame {settings}")
        game._id = game.id
        for person in queue(people):
            person.press(game.board("join"), data=game.data("join"))
        await self.settle()
        return game

    async def game(self, table, settings="", **how):
        """A game that has begun, with a table such as `killer,police,civilian:3`."""
        count = sum(int(part.partition(":")[2] or 1) for part in table.split(","))
        queue = list if "masked" in settings else self.queue_for_seats
        game = await self.lobby(f"{settings} table={table}", count, queue=queue, **how)
        await game.say(game.director, "/begin")
        await game.learn_the_deal()
        return game


class Played:
    """One game, as its people see it; `match()` looks behind the scenes."""

    def __init__(self, world, group, director, people):
        self.world, self.group, self.director, self.people = world, group, director, people
        self.topic = None
        self._id = None

    @property
    def id(self):
        self._id = self._id or self.board("join").buttons[0].data.split(":")[1]
        return self._id

    def data(self, verb, *args):
        return ":".join(map(str, (verb, self.id, *args)))

    def ballot(self, number):
        """The data of a ballot for that seat, or with 0 an abstention, on the latest board."""
        turn = self.board("vote").buttons[0].data.split(":")[3]
        return self.data("vote", "for", turn, number)

    def board(self, verb, chat=None):
        """The latest message with a button of this verb."""
        messages = reversed((chat or self.group).bot_messages)
        return next(
            m for m in messages if any((b.data or "").startswith(f"{verb}:") for b in m.buttons)
        )

    async def match(self):
        return await self.world.store.match(self.id)

    async def state(self):
        return (await self.match()).game

    async def learn_the_deal(self):
        match = await self.match()
        assert match.game, self.group.last.text
        by_id = {person.id: person for person in self.people}
        self.seats = [by_id.get(player.account.id) for player in match.players]
        self.roles = [seat.role for seat in match.game.seats]

    def all(self, role):
        return [
            person for person, dealt in zip(self.seats, self.roles, strict=True) if dealt == role
        ]

    def the(self, role):
        return self.all(role)[0]

    def number(self, person):
        return self.seats.index(person) + 1

    def label(self, person):
        return f"{self.number(person)}. {person.first_name}"

    async def say(self, person, text, **how):
        return await self.world.say(person, text, self.group, topic=self.topic, **how)

    async def tap(self, person, *labels):
        """Press buttons in private, each on the latest message that has it."""
        for label in labels:
            shown = reversed(person.chat.bot_messages)
            found = ((m, b) for m in shown for b in m.buttons if label in b.text)
            message, button = next(found, (None, None))
            assert message, f"no button {label!r} under: {person.chat.last.text}"
            press = await self.world.press(person, message, data=button.data)
        return press

    async def vote(self, person, target):
        data = self.data(
            "vote", "for", (await self.state()).turn, self.number(target) if target else 0
        )
        return await self.world.press(person, self.board("vote"), data=data)

    async def act(self, person, move, *targets):
        words = [one if isinstance(one, str) else self.number(one) for one in targets]
        return await self.world.say(person, " ".join(map(str, ["/act", move, *words])))

    async def close(self):
        """Let the open window run to its deadline or, if it is held, to the end of that."""
        clock = (await self.state()).clock
        await self.world.wait(max(0, (clock.held_until or clock.deadline) - self.world.clock.now()))

    async def until(self, window):
        await self.close()
        while not (state := await self.state()).over and state.window != window:
            await self.close()


async def table_of(world, names, table):
    dora = world.server.user("Dora")
    people = [world.server.user(name) for name in names]
    game = Played(world, world.server.group("Club", dora, people, bot="admin"), dora, people)
    for person in dora, *people:
        person.start()
    await game.say(dora, f"/newgame table={table}")
    for person in world.queue_for_seats(people):
        person.press(game.board("join"), data=game.data("join"))
    await game.say(dora, "/begin")
    await game.learn_the_deal()
    return game


def heard(chat):
    """Everything that the bot has in a chat, as one text."""
    return "\n".join(message.text or "" for message in getattr(chat, "chat", chat).bot_messages)


@asynccontextmanager
async def open_world(redis_url, library, tmp_path):
    clock = StoppedClock(tmp_path / "clock")
    async with CheckedServer(clock) as server:
        # On a stopped clock, the wait would never end.
        server.updates.holds_repeated_polls = False
        config = Config(token=server.token, redis_url=redis_url, api_url=server.url)
        world = World(server, clock, config, library)
        async with Redis.from_url(redis_url) as redis:
            await redis.flushall()
        await world.start()
        try:
            yield world
        finally:
            await world.stop()

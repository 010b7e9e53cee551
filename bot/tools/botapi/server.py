"""The server's life, and the handles that a test or a rehearsal holds."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable
from typing import Literal, Self, TypeVar

from aiohttp import web

from bot.runtime.clock import Clock
from bot.tools.botapi.calls import Call
from bot.tools.botapi.endpoint import Endpoint
from bot.tools.botapi.groups import Group, GroupKind
from bot.tools.botapi.members import ADMIN_RIGHTS, Member
from bot.tools.botapi.people import Person
from bot.tools.botapi.users import User
from bot.tools.botapi.webhook import Webhook
from bot.tools.botapi.world import World

T = TypeVar("T")

_HOST = "127.0.0.1"
_USER_IDS = 5_000_000_000
_LOOK_EVERY = 0.01
_GRACE = 0.01


class BotApiServer:
    """Telegram for one bot. Use it from the thread of the event loop that started it."""

    def __init__(
        self,
        clock: Clock,
        *,
        token: str = "4242:loopback",
        username: str = "bansha_bot",
        privacy: bool = True,
        rate_limits: bool = True,
        port: int = 0,
    ) -> None:
        self.clock = clock
        self.token = token
        self.port = port
        self.bot = User(int(token.partition(":")[0]), "Bansha", username=username, is_bot=True)
        self.world = World(clock, self.bot, privacy=privacy, rate_limits=rate_limits)
        self.endpoint = Endpoint(self.world, token)
        self._runner: web.AppRunner | None = None
        self.updates = self.world.updates
        self.limits = self.world.limits

    @property
    def calls(self) -> list[Call]:
        return self.endpoint.calls

    @property
    def webhook(self) -> Webhook:
        return self.world.webhook

    @property
    def url(self) -> str:
        return f"http://{_HOST}:{self.port}"

    @property
    def base_url(self) -> str:
        """What a client puts in front of the token."""
        return f"{self.url}/bot"

    async def start(self) -> None:
        """Listen. After a `stop`, the port and the chats are as they were."""
        self._runner = web.AppRunner(
            self.endpoint.application(),
            access_log=None,
            handler_cancellation=True,
            shutdown_timeout=_GRACE,
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, _HOST, self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self) -> None:
        if self._runner:
            await self._runner.cleanup()
            self._runner = None

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()
        await self.world.webhook.close()

    def user(
        self,
        first_name: str,
        *,
        last_name: str = "",
        username: str = "",
        language: str = "en",
        started: bool = False,
    ) -> Person:
        """A new person. If `started`, they opened the private chat long ago."""
        person = Person(self.world, _USER_IDS + len(self.world.users), first_name)
        person.last_name, person.username, person.language = last_name, username, language
        if started:
            person.chat.members[self.bot] = Member("member")
        return person

    def other_bot(self, username: str = "dice_bot") -> Person:
        """Somebody else's bot, which can be added to a group and can post there."""
        other = self.user("Other", username=username, language="")
        other.is_bot = other.is_other_bot = True
        return other

    def group(
        self,
        title: str,
        owner: Person,
        members: Iterable[Person] = (),
        *,
        kind: GroupKind = "supergroup",
        bot: Literal["member", "admin"] | None = "member",
    ) -> Group:
        """A group that has long been so: making it sends no update."""
        group = Group(self.world, title, owner, kind)
        for person in members:
            group.members.setdefault(person, Member("member"))
        if bot == "admin":
            group.members[self.bot] = Member("administrator", ADMIN_RIGHTS)
        elif bot == "member":
            group.members[self.bot] = Member("member")
        return group

    def calls_to(self, method: str) -> list[Call]:
        return [call for call in self.calls if call.method == method]

    async def until(self, predicate: Callable[[], T | None], timeout: float = 5) -> T:
        """The predicate's first true value, within `timeout` seconds of real time."""
        deadline = time.monotonic() + timeout
        activity = self.endpoint.activity
        while not (value := predicate()):
            if time.monotonic() >= deadline:
                recent = [(call.method, call.status, call.description) for call in self.calls[-8:]]
                raise TimeoutError(f"not true within {timeout} s; the last calls were {recent}")
            activity.clear()
            # The predicate may watch something outside this server, which sets no event.
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY):
                    await activity.wait()
        return value

"""One rehearsal: a bot, its Redis, a group and its people, all gone when it ends."""

import asyncio
import contextlib
import secrets
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.botapi import BotApiServer, Chat, Message, NotPossible, Person, Press
from bot.clock import SkippingClock
from bot.config import Config
from bot.rehearse.timekeeper import Timekeeper
from bot.service import Service, assemble
from bot.words.shelf import Shelf
from bot.words.voice import Voice

MOST_PEOPLE = 30


class Stage:
    def __init__(
        self, server: BotApiServer, service: Service, clock: SkippingClock, language: str
    ) -> None:
        self.id = secrets.token_hex(4)
        self.server = server
        self.host = service.host
        self.director, self.player = server.user(""), server.user("")
        self.people = [self.director, self.player]
        self.group = server.group("", self.director, self.people, bot="admin")
        self.time = Timekeeper(server, service, clock, self.group)
        self.set_language(language)

    @property
    def say(self) -> Voice:
        return Voice(self.host.shelf.catalog(self.language))

    @property
    def is_fresh(self) -> bool:
        return not any(chat.messages for chat in self.server.world.chats.values())

    def set_language(self, language: str) -> None:
        """Of the page and of everyone's app. Names that the bot has heard stay as they are."""
        self.language = language
        for person in self.people:
            person.language = language.lower()
        if self.is_fresh:
            say = self.say
            self.group.title = say("rehearse-group")
            self.director.first_name = say("rehearse-director")
            self.player.first_name = say("rehearse-player")

    def add_person(self, name: str) -> Person:
        if len(self.people) >= MOST_PEOPLE:
            raise NotPossible(self.say("rehearse-group-full", most=MOST_PEOPLE))
        person = self.server.user(name, language=self.language.lower())
        self.people.append(person)
        person.join(self.group)
        return person

    def person(self, user: int) -> Person:
        for person in self.people:
            if person.id == user:
                return person
        raise NotPossible(self.say("rehearse-gone"))

    def message(self, chat: Chat, number: int) -> Message:
        if message := chat.find(number):
            return message
        raise NotPossible(self.say("rehearse-gone"))

    async def type(
        self, person: Person, text: str, chat: Chat, reply_to: Message | None = None
    ) -> None:
        if not chat.member(person).may("can_send_messages"):
            raise NotPossible(self.say("rehearse-page.muted"))
        person.say(text, chat, reply_to=reply_to)
        await self.time.settle()

    async def press(self, person: Person, message: Message, data: str) -> Press:
        press = person.press(message, data=data)
        await self.time.settle()
        return press

    async def follow(self, person: Person, url: str) -> None:
        person.open(url)
        await self.time.settle()


@asynccontextmanager
async def open_stage(shelf: Shelf, language: str) -> AsyncIterator[Stage]:
    with tempfile.TemporaryDirectory(prefix="bansha-rehearsal-") as folder:
        clock = SkippingClock(Path(folder) / "clock")
        async with BotApiServer(clock) as server:
            # Not `Config.load()`: nothing of the operator's may be touched.
            config = Config(token=server.token, api_url=server.url, data_dir=Path(folder))
            async with assemble(config, clock, shelf) as service:
                stage = Stage(server, service, clock, language)
                running = asyncio.create_task(service.run())
                try:
                    # A skip before the bot has taken its bearings would count as an outage.
                    await server.until(lambda: service.hearing.until or running.done(), 30)
                    yield stage
                finally:
                    running.cancel()
                    with contextlib.suppress(asyncio.CancelledError):
                        await running

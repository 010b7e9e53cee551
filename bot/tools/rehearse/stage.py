"""One rehearsal: a bot, its Redis, a group and its people, all gone when it ends."""

import asyncio
import contextlib
import secrets
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.app.application import Application, assemble
from bot.runtime.clock import SkippingClock
from bot.runtime.config import Config
from bot.text.library import RuleLibrary
from bot.text.translator import Translator
from bot.tools.botapi import BotApiServer, Chat, Message, NotPossible, Person, Press
from bot.tools.rehearse.timekeeper import Timekeeper

MOST_PEOPLE = 30


class Stage:
    def __init__(
        self, server: BotApiServer, app: Application, clock: SkippingClock, language: str
    ) -> None:
        self.id = secrets.token_hex(4)
        self.server = server
        self.services = app.services
        self.director, self.player = server.user(""), server.user("")
        self.people = [self.director, self.player]
        self.group = server.group("", self.director, self.people, bot="admin")
        self.time = Timekeeper(server, app, clock, self.group)
        self.set_language(language)

    @property
    def say(self) -> Translator:
        return Translator(self.services.library.catalog(self.language))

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
        self._require_voice(person, chat)
        person.say(text, chat, reply_to=reply_to)
        await self.time.settle()

    async def attach(
        self, person: Person, kind: str, caption: str, chat: Chat, reply_to: Message | None
    ) -> None:
        self._require_voice(person, chat)
        if kind == "sticker":
            person.send_sticker(chat, reply_to=reply_to)
        else:
            send = person.send_photo if kind == "photo" else person.send_voice
            send(chat, caption=caption, reply_to=reply_to)
        await self.time.settle()

    async def send_file(self, person: Person, name: str, content: bytes, chat: Chat) -> None:
        self._require_voice(person, chat)
        person.send_document(name, content, chat)
        await self.time.settle()

    def _require_voice(self, person: Person, chat: Chat) -> None:
        if not chat.member(person).may("can_send_messages"):
            raise NotPossible(self.say("rehearse-page.muted"))

    async def press(self, person: Person, message: Message, data: str) -> Press:
        press = person.press(message, data=data)
        await self.time.settle()
        return press

    async def follow(self, person: Person, url: str) -> None:
        person.open(url)
        await self.time.settle()


@asynccontextmanager
async def open_stage(library: RuleLibrary, language: str) -> AsyncIterator[Stage]:
    with tempfile.TemporaryDirectory(prefix="bansha-rehearsal-") as folder:
        clock = SkippingClock(Path(folder) / "clock")
        async with BotApiServer(clock) as server:
            # Not `Config.load()`: nothing of the operator's may be touched.
            config = Config(token=server.token, api_url=server.url, data_dir=Path(folder))
            async with assemble(config, clock, library) as app:
                stage = Stage(server, app, clock, language)
                running = asyncio.create_task(app.run())
                try:
                    # A skip before the bot has taken its bearings would count as an outage.
                    await server.until(lambda: app.uptime.until or running.done(), 30)
                    yield stage
                finally:
                    running.cancel()
                    with contextlib.suppress(asyncio.CancelledError):
                        await running

"""The stage that is up, with one action on it at a time."""

import asyncio
from contextlib import AsyncExitStack
from typing import Self
from zoneinfo import available_timezones

from bot.text.library import RuleLibrary
from bot.tools.botapi import NotPossible
from bot.tools.botapi.wire import Json
from bot.tools.rehearse.actions import Action, Clear, Language, Start, perform
from bot.tools.rehearse.quickstart import quick_start
from bot.tools.rehearse.stage import Stage, open_stage


class Rehearsal:
    stage: Stage

    def __init__(self, library: RuleLibrary, language: str) -> None:
        self.library = library
        self._first_language = language
        self._held = AsyncExitStack()
        self._is_used = False
        # A skip in the middle of a press would make its answer too late.
        self._turn = asyncio.Lock()

    async def __aenter__(self) -> Self:
        await self._put_up(self._first_language)
        return self

    async def __aexit__(self, *_: object) -> None:
        async with self._turn:
            await self._held.aclose()

    async def do(self, action: Action) -> Json:
        async with self._turn:
            if isinstance(action, Start):
                return await self._start(action)
            if isinstance(action, Clear):
                await self._put_up(self.stage.language)
                return {"person": self.stage.director.id}
            self._is_used |= not isinstance(action, Language)
            return await perform(self.stage, action)

    async def _start(self, start: Start) -> Json:
        if start.ruleset not in self.library.books:
            raise NotPossible(self.stage.say("rehearse-gone"))
        if self._is_used:
            await self._put_up(self.stage.language)
        self._is_used = True
        zone = start.zone if start.zone in available_timezones() else ""
        person = await quick_start(self.stage, start.ruleset, zone, plays=start.plays)
        return {"person": person.id, "pane": "private"}

    async def _put_up(self, language: str) -> None:
        """The old stage goes last, so that the page always has one to look at."""
        held = AsyncExitStack()
        self.stage = await held.enter_async_context(open_stage(self.library, language))
        self._is_used = False
        old, self._held = self._held, held
        await old.aclose()

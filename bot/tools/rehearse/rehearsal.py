"""The stage that is up, with one action on it at a time."""

import asyncio
from contextlib import AsyncExitStack
from typing import Self
from zoneinfo import available_timezones

from bot.features.lobby.settings.rules import shipped, whole_games
from bot.features.solo.choosing import USUAL_GAME
from bot.text.library import FIRST_RULESET, RuleLibrary
from bot.text.setup_words import in_language
from bot.tools.botapi import NotPossible
from bot.tools.botapi.wire import Json
from bot.tools.rehearse.actions import Action, Clear, Language, Start, perform
from bot.tools.rehearse.quickstart import OWN_SETUP, give_setup, quick_start, start_solo
from bot.tools.rehearse.stage import Stage, open_stage
from roles.setups.format import Setup


class Rehearsal:
    stage: Stage

    def __init__(self, library: RuleLibrary, language: str, setup: Setup | None = None) -> None:
        self.library = library
        self._setup = setup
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

    def on_offer(self) -> dict[str, str]:
        """The titles of what a quick start can play, by name. The first is chosen at first."""
        library, language = self.library, self.stage.language
        games = {USUAL_GAME: shipped(library)[USUAL_GAME]} | whole_games(library)
        names = sorted(games, key=lambda name: (name != USUAL_GAME, name != FIRST_RULESET))
        own = {OWN_SETUP: in_language(self._setup.title, language)} if self._setup else {}
        return own | {name: games[name].title(library, language) for name in names}

    async def _start(self, start: Start) -> Json:
        if start.ruleset not in self.on_offer():
            raise NotPossible(self.stage.say("rehearse-gone"))
        if self._is_used:
            await self._put_up(self.stage.language)
        self._is_used = True
        if start.solo:
            return {"person": (await start_solo(self.stage, start.ruleset)).id, "pane": "private"}
        zone = start.zone if start.zone in available_timezones() else ""
        person = await quick_start(self.stage, start.ruleset, zone, plays=start.plays)
        return {"person": person.id, "pane": "private"}

    async def _put_up(self, language: str) -> None:
        """The old stage goes last, so that the page always has one to look at."""
        held = AsyncExitStack()
        stage = await held.enter_async_context(open_stage(self.library, language))
        if self._setup:
            await give_setup(stage, self._setup)
        self.stage, self._is_used = stage, False
        old, self._held = self._held, held
        await old.aclose()

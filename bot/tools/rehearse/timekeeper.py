"""Puts the clock forward, stopping wherever the bot has something to do."""

import asyncio
import time

from bot.app.application import Application
from bot.runtime.clock import SkippingClock
from bot.store import groups, keys
from bot.store.matches import Match
from bot.tools.botapi import BotApiServer, Group
from phases.clock import timetable

_GLANCE = 0.01
_PATIENCE = 10.0
# Telegram's limits clear within a minute. Mail that waits longer waits for something else.
_LONGEST_LIMIT = 61.0


class Timekeeper:
    def __init__(
        self, server: BotApiServer, app: Application, clock: SkippingClock, group: Group
    ) -> None:
        self._server = server
        self._app = app
        self._clock = clock
        self._group = group
        self._store = app.services.store

    async def match(self) -> Match | None:
        """The group's latest game."""
        (group,) = await self._store.peek([keys.group(self._group.id)], groups.Group)
        if isinstance(group, groups.Group) and 0 in group.matches:
            return await self._store.match(group.matches[0])
        return None

    async def settle(self) -> None:
        """Let the bot answer. Telegram's limits are skipped over, unless seconds count."""
        await self._let_the_bot_catch_up()
        if not _counts_seconds(await self.match()):
            await self._deliver()

    async def skip(self, seconds: float) -> None:
        until = self._clock.now() + seconds
        while await self._step_towards(until):
            pass

    async def skip_to_deadline(self) -> None:
        """Or to whatever ends the open window before it."""
        match = await self.match()
        until, turn = deadline(match), _turn(match)
        while until and await self._step_towards(until) and _turn(await self.match()) == turn:
            pass

    async def _step_towards(self, until: float) -> bool:
        """A leap would rob players of their reminders, and computers of their moves."""
        due = await self._store.next_due()
        stop = until if due is None else min(due, until)
        self._skip_to(stop)
        caught_up = await self._let_the_bot_catch_up()
        await self._deliver()
        return caught_up and stop < until

    def _skip_to(self, moment: float) -> None:
        self._clock.skip(max(0.0, moment - self._clock.now()))

    async def _let_the_bot_catch_up(self) -> bool:
        updates, give_up = self._server.updates, time.monotonic() + _PATIENCE
        while time.monotonic() < give_up:
            if not updates.pending and not await self._store.exists(keys.JOB_OWNERS):
                due = await self._store.next_due()
                if due is None or due > self._clock.now():
                    await self._app.router.toasted()
                    return True
                # The bot acts on a deadline only after a poll that began later than it.
                updates.end_poll()
            await asyncio.sleep(_GLANCE)
        return False

    async def _deliver(self) -> None:
        sender = self._app.sender
        while True:
            await sender.landed()
            next_at = await sender.dispatch()
            if await sender.landed():
                continue
            if next_at is None or next_at > self._clock.now() + _LONGEST_LIMIT:
                return
            self._skip_to(next_at)


def deadline(match: Match | None) -> float | None:
    """The end of the open window, or the time at which a lobby begins by itself."""
    if match is None:
        return None
    game = match.game
    if game is None:
        return match.timers.get("begin") or match.timers.get("starts")
    if game.over or game.paused or game.clock is None:
        return None
    return game.clock.held_until or game.clock.deadline


def _turn(match: Match | None) -> int | None:
    return match.game.turn if match and match.game else None


def _counts_seconds(match: Match | None) -> bool:
    if match is None or deadline(match) is None:
        return False
    return match.game is None or timetable.is_live(match.settings.pace)

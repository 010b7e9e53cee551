"""Up to when every update has been taken, and when the bot was down (C9)."""

import asyncio
import logging

from bot.core.transaction import Services
from bot.store import keys, outage_log
from bot.store.store import Conflict
from phases.clock import timetable
from phases.commands import Outage

log = logging.getLogger(__name__)

_NOTED_EVERY = 2.0
# Longer than any poll: the process was suspended, or the machine asleep.
_STALLED = 45
TRAVEL_SECONDS = 0.5
"""Allowed for a press's way from Telegram to the bot, and for a stall too short to be counted."""


def down_since(heard: bytes | None, now: float) -> float | None:
    """The start of the outage that lasts until now, if there is one. `heard` is as stored."""
    try:
        since = float(heard or now)
    except ValueError:
        return None
    return since if now - since > timetable.MINUTE else None


class Uptime:
    def __init__(self, services: Services) -> None:
        self.until = 0.0
        """No window closes on a deadline later than this."""
        self.is_down = True
        self._services = services
        self._noted = 0.0
        self._last_up = services.clock.elapsed()
        self._resuming = asyncio.Lock()

    @property
    def silence(self) -> float:
        """Real seconds since updates were last known to be coming through."""
        return self._services.clock.elapsed() - self._last_up

    def lost(self) -> None:
        self.is_down = True

    async def resume(self) -> None:
        """Call before taking updates, so that an outage is known first."""
        async with self._resuming:
            if self.is_down or self.silence > _STALLED:
                await self._record_outage()

    async def up(self) -> None:
        """Updates have been committed, or none is waiting. Merely receiving them is not enough."""
        await self.resume()
        now = self._services.clock.now()
        if abs(now - self._noted) >= _NOTED_EVERY:
            await outage_log.note_heard(self._services.store, now)
            self._noted = now
        self.is_down, self._last_up = False, self._services.clock.elapsed()

    async def note(self, until: float) -> None:
        """Every update sent before this time has been committed."""
        await self.up()
        self.until = max(self.until, until)

    async def read_outages(self) -> None:
        self._services.outages = await outage_log.read(self._services.store)

    async def _record_outage(self) -> None:
        store, now = self._services.store, self._services.clock.now()
        heard = await store.raw(keys.HEARD)
        if since := down_since(heard, now):
            try:
                await outage_log.record(store, Outage(since, now), heard)
            except Conflict:
                log.info("Another worker has recorded the outage.")
            else:
                log.warning("The bot was down for %.0f seconds.", now - since)
        await self.read_outages()

"""Up to when every update has been taken, and when the bot was down (C9)."""

import logging

import msgspec

from bot.hosting.work import Host
from bot.store import keys
from bot.store.write import Write
from phases import timetable
from phases.commands import Outage

log = logging.getLogger(__name__)

_NOTED_EVERY = 2.0
_OUTAGES_KEPT = 50


class Hearing:
    def __init__(self, host: Host) -> None:
        self.until = 0.0
        """No window closes on a deadline later than this."""
        self._host = host
        self._noted = 0.0

    async def resume(self) -> None:
        """The bot is taking updates again, after a start or a fault. Call before taking any."""
        store, now = self._host.store, self._host.clock.now()
        since = float(await store.raw(keys.HEARD) or now)
        write = Write()
        if now - since > timetable.MINUTE:
            log.warning("The bot was down for %.0f seconds.", now - since)
            write.redis("RPUSH", keys.OUTAGES, msgspec.json.encode(Outage(since, now)))
            write.redis("LTRIM", keys.OUTAGES, -_OUTAGES_KEPT, -1)
        write.redis("SET", keys.HEARD, repr(now))
        await store.commit(write)
        await self.read_outages()

    async def read_outages(self) -> None:
        stored = await self._host.store.redis.lrange(keys.OUTAGES, 0, -1)
        self._host.outages = [msgspec.json.decode(one, type=Outage) for one in stored]

    async def note(self, until: float) -> None:
        """Every update sent before this time has been committed."""
        self.until = max(self.until, until)
        await self.still_up()

    async def still_up(self) -> None:
        now = self._host.clock.now()
        if now - self._noted >= _NOTED_EVERY:
            self._noted = now
            await self._host.store.redis.set(keys.HEARD, repr(now))

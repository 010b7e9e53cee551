"""A beat each second from APScheduler, which goes by the machine's clock and is upset by jumps."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.base import BaseTrigger

_BEAT = timedelta(seconds=1)
_MISSED_AFTER = 3.0


class _FromNow(BaseTrigger):  # type: ignore[misc]
    """An interval trigger would count every second that a jump ahead had passed over."""

    def get_next_fire_time(self, _previous: datetime | None, now: datetime) -> datetime:
        return now + _BEAT


class Metronome:
    def __init__(self) -> None:
        self._beaten = asyncio.Event()
        self._scheduler = AsyncIOScheduler(timezone="UTC")
        self._job = self._scheduler.add_job(self._beat, _FromNow(), misfire_grace_time=None)

    @contextmanager
    def running(self) -> Iterator[None]:
        self._scheduler.start()
        try:
            yield
        finally:
            self._scheduler.shutdown(wait=False)

    def beat_now(self) -> None:
        self._beaten.set()

    async def wait(self) -> None:
        try:
            async with asyncio.timeout(_MISSED_AFTER):
                await self._beaten.wait()
        except TimeoutError:
            # The machine's clock has gone back, and the job is waiting for it to catch up.
            self._job.modify(next_run_time=datetime.now(UTC))
        self._beaten.clear()

    async def _beat(self) -> None:
        self.beat_now()

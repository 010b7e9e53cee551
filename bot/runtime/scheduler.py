"""Jobs that repeat, run by APScheduler.

Their intervals are real seconds. A job that needs the time asks the bot's own clock, so a jump of
the machine's clock changes nothing that it does.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, TypeAlias

from apscheduler.jobstores.memory import MemoryJobStore
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.base import BaseTrigger

from bot.runtime.tasks import cancel_all

TimedJob: TypeAlias = Callable[[], Awaitable[object]]


@dataclass
class _Every(BaseTrigger):  # type: ignore[misc]
    """APScheduler's interval trigger would count every run that a jump ahead had passed over."""

    interval: timedelta

    def get_next_fire_time(self, _previous: datetime | None, now: datetime) -> datetime:
        return now + self.interval


class _JobStore(MemoryJobStore):  # type: ignore[misc]
    """After a jump back, no job waits for the machine's clock to catch up."""

    def get_due_jobs(self, now: datetime) -> Any:
        for job in self.get_all_jobs():
            if job.next_run_time > now + job.trigger.interval:
                job.next_run_time = now
                self.update_job(job)
        return super().get_due_jobs(now)


class Scheduler:
    def __init__(self, on_failure: Callable[[str, Exception], None]) -> None:
        self._on_failure = on_failure
        self._runs: set[asyncio.Task[Any]] = set()
        self._scheduler = AsyncIOScheduler(
            timezone=UTC,
            jobstores={"default": _JobStore()},
            # One run, and one that waits behind it: a call to `run_now` is never lost.
            job_defaults={"max_instances": 2, "misfire_grace_time": None},
        )

    def every(self, seconds: float, name: str, job: TimedJob) -> None:
        """The first run is at once. A job never overlaps itself, and goes on after a failure."""
        self._scheduler.add_job(
            self._run,
            _Every(timedelta(seconds=seconds)),
            args=(name, job, asyncio.Lock()),
            id=name,
            next_run_time=datetime.now(UTC),
        )

    def run_now(self, name: str) -> None:
        """Does nothing if this process is not running that job."""
        if job := self._scheduler.get_job(name):
            job.modify(next_run_time=datetime.now(UTC))

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On leaving, the jobs are removed and their runs have ended."""
        self._scheduler.start()
        try:
            yield
        finally:
            self._scheduler.remove_all_jobs()
            self._scheduler.shutdown(wait=False)
            # The shutdown, and any run that has just been submitted, begin in the loop's next turn.
            await asyncio.sleep(0)
            await cancel_all(list(self._runs))

    async def _run(self, name: str, job: TimedJob, turn: asyncio.Lock) -> None:
        task = asyncio.current_task()
        assert task
        self._runs.add(task)
        task.add_done_callback(self._runs.discard)
        # APScheduler would log a cancelled run as an error.
        with contextlib.suppress(asyncio.CancelledError):
            try:
                async with turn:
                    await job()
            except Exception as error:
                self._on_failure(name, error)

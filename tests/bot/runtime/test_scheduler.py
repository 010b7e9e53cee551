"""Timed jobs: through jumps of the machine's clock, failures, early runs and the end."""

import asyncio
from datetime import datetime, timedelta

import pytest
from apscheduler.schedulers import base

from bot.runtime.scheduler import Scheduler

HOUR = 3600


def failing_the_test(name, error):
    pytest.fail(f"{name}: {error!r}")


async def next_of(runs):
    return await asyncio.wait_for(runs.get(), 10)


@pytest.mark.parametrize("days", [-1, 3650])
async def test_jobs_go_on_when_the_machines_clock_jumps(monkeypatch, days):
    class Jumped(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + timedelta(days=days)

    scheduler, runs = Scheduler(failing_the_test), asyncio.Queue()
    async with scheduler.running():
        scheduler.every(0.01, "job", lambda: runs.put(base.datetime))
        await next_of(runs)
        monkeypatch.setattr(base, "datetime", Jumped)
        since_the_jump = 0
        while since_the_jump < 4:
            since_the_jump += await next_of(runs) is Jumped


async def test_a_job_that_fails_is_reported_and_runs_again():
    async def job():
        raise KeyError

    failures = asyncio.Queue()
    scheduler = Scheduler(lambda name, error: failures.put_nowait((name, type(error))))
    async with scheduler.running():
        scheduler.every(0.01, "job", job)
        assert [await next_of(failures) for _ in range(2)] == [("job", KeyError)] * 2


async def test_a_run_asked_for_during_a_run_follows_it_and_leaving_ends_both(caplog):
    async def job():
        try:
            await runs.put("began")
            await may_end.get()
        finally:
            runs.put_nowait("ended")

    scheduler, runs, may_end = Scheduler(failing_the_test), asyncio.Queue(), asyncio.Queue()
    # Twice, as in a process that loses the lead and takes it again.
    for _ in range(2):
        async with scheduler.running():
            scheduler.every(HOUR, "job", job)
            assert await next_of(runs) == "began"
            scheduler.run_now("job")
            await asyncio.sleep(0.01)
            await may_end.put(True)
            assert [await next_of(runs), await next_of(runs)] == ["ended", "began"]
        assert runs.get_nowait() == "ended"
        scheduler.run_now("job")
    assert runs.empty()
    assert "ERROR" not in caplog.text

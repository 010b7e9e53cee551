"""A long computation in a process of its own."""

import asyncio
import os
import time
from functools import partial

import pytest

from bot.runtime import worker


async def pieces(*values):
    for value in values:
        yield value


async def test_it_takes_its_pieces_in_order_and_runs_at_a_low_priority():
    assert await worker.run(list, pieces(1, b"x" * 10**6, None)) == [1, b"x" * 10**6, None]
    assert await worker.run(partial(os.nice, 0)) == min(19, os.nice(0) + 10)
    assert await worker.run(partial(print, "a plugin's chatter")) is None


async def test_a_failure_says_where_and_quotes_nothing():
    with pytest.raises(worker.WorkerFailed, match="ValueError at") as raised:
        await worker.run(partial(int, "a secret"))
    assert "secret" not in str(raised.value)
    with pytest.raises(worker.WorkerFailed, match="TypeError at"):
        await worker.run(abs, pieces(*[b"x" * 10**6] * 9))
    with pytest.raises(worker.WorkerFailed, match="status 3"):
        await worker.run(partial(os._exit, 3))


async def test_it_is_ended_at_its_time_limit_or_with_the_bot(monkeypatch):
    started, start = [], asyncio.create_subprocess_exec

    async def spying(*arguments, **options):
        started.append(await start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", spying)
    running = asyncio.create_task(worker.run(partial(time.sleep, 60)))
    while not started:
        await asyncio.sleep(0.01)
    running.cancel()
    await asyncio.wait([running])
    monkeypatch.setattr(worker, "MOST_SECONDS", 0.01)
    with pytest.raises(worker.WorkerFailed, match="took over"):
        await worker.run(partial(time.sleep, 60))
    assert [process.returncode for process in started] == [-9, -9]

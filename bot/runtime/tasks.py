"""Running endless jobs side by side, and being sure that they stop."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import Any

_CANCEL_EVERY = 0.1


async def until_one_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await cancel_all(tasks)
    for task in ended:
        task.result()


async def cancel_all(tasks: Sequence[asyncio.Task[Any]]) -> None:
    """Again and again: Python 3.11's `wait_for`, which redis-py uses, can swallow a cancel."""
    interrupted = False
    while running := [task for task in tasks if task.cancel()]:
        try:
            await asyncio.wait(running, timeout=_CANCEL_EVERY)
        except asyncio.CancelledError:
            interrupted = True
    if interrupted:
        raise asyncio.CancelledError

"""Running endless jobs side by side, and being sure that they stop."""

import asyncio
from collections.abc import Coroutine
from typing import Any

_GLANCE = 0.1


async def until_one_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        # Again and again: Python 3.11's `wait_for`, which redis-py uses, can swallow one.
        interrupted = False
        while running := [task for task in tasks if task.cancel()]:
            try:
                await asyncio.wait(running, timeout=_GLANCE)
            except asyncio.CancelledError:
                interrupted = True
        if interrupted:
            raise asyncio.CancelledError
    for task in ended:
        task.result()

"""For tests that keep the bot in their own process."""

import asyncio
import contextlib

from bot.app import backup

SMALL = "killer,police,doctor,civilian:4"


async def everything(world):
    return {key.name: key.values for key in (await backup.take(world.store, 0)).keys}


@contextlib.asynccontextmanager
async def running(job):
    task = asyncio.create_task(job)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)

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


@contextlib.asynccontextmanager
async def held_poll(world):
    """Telegram holds a long poll while the block runs. The block must send an update."""
    polls = len(world.server.calls_to("getUpdates"))
    polling = asyncio.create_task(world.app.poller.poll(10))
    await world.server.until(lambda: world.server.calls_to("getUpdates")[polls:])
    yield
    await polling

"""The one clock, handed to everything that needs the time."""

import asyncio
import contextlib
import mmap
import struct
import time
from pathlib import Path

_OFFSET = struct.Struct("d")
_GLANCE = 0.01


class Clock:
    """The wall clock, in Unix time."""

    def now(self) -> float:
        return time.time()

    async def wait(self, woken: asyncio.Event, until: float) -> None:
        """Return when `woken` is set or this clock shows `until`, whichever comes first."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(max(0.0, until - self.now())):
                await woken.wait()


class SkippingClock(Clock):
    """A clock that can be put forward. Every process that opens the same file shows its time."""

    def __init__(self, path: Path) -> None:
        with path.open("a+b") as file:
            file.truncate(_OFFSET.size)
            self._offset = mmap.mmap(file.fileno(), _OFFSET.size)

    def now(self) -> float:
        return time.time() + float(_OFFSET.unpack(self._offset)[0])

    def skip(self, seconds: float) -> None:
        _OFFSET.pack_into(self._offset, 0, _OFFSET.unpack(self._offset)[0] + seconds)

    async def wait(self, woken: asyncio.Event, until: float) -> None:
        # Another process may skip at any moment, and nothing tells us.
        while not woken.is_set() and self.now() < until:
            await super().wait(woken, min(until, self.now() + _GLANCE))

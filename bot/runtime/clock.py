"""The one clock, handed to everything that needs the time."""

import asyncio
import contextlib
import logging
import mmap
import struct
import sys
import time
from pathlib import Path

log = logging.getLogger(__name__)

TOLERANCE = 3.0
"""Clocks that differ by no more than this many seconds agree."""
SETTLING_SECONDS = 30.0
_OFFSET = struct.Struct("d")
_LOOK_EVERY = 0.01


def ticks() -> float:
    """Seconds that nobody can set. Unlike `time.monotonic`, they count while the machine sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


class Clock:
    """Unix time that runs on evenly when the machine's clock jumps.

    Telegram dates every message, so its time is the one that counts; the machine's counts only
    until Telegram has told its own. This clock is reset only when it has disagreed with the one
    that counts for `SETTLING_SECONDS`. Each clock is kept as its origin: its time at tick 0.
    """

    def __init__(self) -> None:
        self._origin = self._machine = time.time() - ticks()
        self._telegram: float | None = None
        self._disagrees_since: float | None = None
        self._missed = 0.0

    def now(self) -> float:
        tick = ticks()
        self._read_machine(time.time() - tick)
        if not self._disagrees():
            self._disagrees_since = None
        elif self._disagrees_since is None:
            self._disagrees_since = tick
        elif tick - self._disagrees_since >= SETTLING_SECONDS:
            self._reset()
        return self._origin + tick

    def elapsed(self) -> float:
        """For measuring real time. It never goes back, and counts time that this clock missed."""
        return ticks() + self._missed

    @property
    def in_doubt(self) -> bool:
        """It may be about to be reset, so nothing final should be done by it."""
        self.now()
        return self._disagrees_since is not None

    def compare(self, date: float, asked: float) -> None:
        """Take the whole-second `date` of Telegram's answer to a call made at the tick `asked`."""
        earliest, latest, known = date - ticks(), date + 1 - asked, self._telegram
        # Answers that fit together narrow the estimate, so that it does not waver.
        fits = known is not None and earliest - TOLERANCE <= known <= latest + TOLERANCE
        self._telegram = min(max(self._trusted() if fits else self._origin, earliest), latest)
        if known is None and self._disagrees():
            self._reset()

    def _read_machine(self, origin: float) -> None:
        jump, self._machine = origin - self._machine, origin
        if abs(jump) > TOLERANCE:
            log.warning("The machine's clock has jumped %s. Games keep their time.", _way(jump))
        if abs(origin - self._origin) <= TOLERANCE:
            self._origin = origin

    def _disagrees(self) -> bool:
        return abs(self._trusted() - self._origin) > TOLERANCE

    def _trusted(self) -> float:
        return self._machine if self._telegram is None else self._telegram

    def _reset(self) -> None:
        step = self._trusted() - self._origin
        whose = "the machine's" if self._telegram is None else "Telegram's"
        log.warning("The bot's clock is set %s, to %s time.", _way(step), whose)
        self._origin, self._disagrees_since = self._trusted(), None
        self._missed += max(0.0, step)

    async def wait(self, woken: asyncio.Event, until: float) -> None:
        """Return when `woken` is set or this clock shows `until`, whichever comes first."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(max(0.0, until - self.now())):
                await woken.wait()


class SkippingClock(Clock):
    """A clock that can be put forward. Every process that opens the same file shows its time."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        with path.open("a+b") as file:
            file.truncate(_OFFSET.size)
            self._offset = mmap.mmap(file.fileno(), _OFFSET.size)

    def now(self) -> float:
        return super().now() + float(_OFFSET.unpack(self._offset)[0])

    def compare(self, date: float, asked: float) -> None:
        """Its time is made up, so no server can correct it."""

    def skip(self, seconds: float) -> None:
        _OFFSET.pack_into(self._offset, 0, _OFFSET.unpack(self._offset)[0] + seconds)

    async def wait(self, woken: asyncio.Event, until: float) -> None:
        # Another process may skip at any moment, and nothing tells us.
        while not woken.is_set() and self.now() < until:
            await super().wait(woken, min(until, self.now() + _LOOK_EVERY))


def _way(seconds: float) -> str:
    return f"{abs(seconds):.0f} seconds {'ahead' if seconds > 0 else 'back'}"

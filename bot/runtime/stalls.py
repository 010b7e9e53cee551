"""For how long this process could not look at the network: it was busy, stopped or asleep."""

import asyncio
import contextlib
from collections.abc import Iterator

from bot.runtime.clock import ticks

RESOLUTION = 0.2
"""A stall may have been this much longer than it is counted."""


class StallMeter:
    """It sets a timer again and again, and adds up how late each one goes off."""

    def __init__(self) -> None:
        self._total = 0.0
        self._expected = float("inf")

    @property
    def seconds(self) -> float:
        """The total so far, with a stall that has only just ended."""
        return self._total + max(0.0, ticks() - self._expected)

    @contextlib.contextmanager
    def measuring(self) -> Iterator[None]:
        self._set_timer()
        try:
            yield
        finally:
            self._timer.cancel()
            self._total, self._expected = self.seconds, float("inf")

    def _set_timer(self) -> None:
        self._total, self._expected = self.seconds, ticks() + RESOLUTION
        self._timer = asyncio.get_running_loop().call_later(RESOLUTION, self._set_timer)

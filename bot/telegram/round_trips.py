"""When a call counts against Telegram's 30 a second, which go by its arrival there."""

_TRUSTED_AFTER = 100
_MOST_UNTIL_TRUSTED = 0.05
_SHARE = 0.9


class RoundTrips:
    """A call may have stalled on its way, so only its answer proves that it has arrived.

    But that answer took time to come, and the next call will take time to go: together, no less
    than the shortest round trip. So the next may leave that much under a second after the answer.
    """

    def __init__(self) -> None:
        self._shortest = float("inf")
        self._count = 0

    def note(self, seconds: float) -> None:
        self._shortest = min(self._shortest, max(0.0, seconds))
        self._count += 1

    @property
    def lead(self) -> float:
        if not self._count:
            return 0
        # The first calls may all have been slowed by one stall.
        most = self._shortest if self._count >= _TRUSTED_AFTER else _MOST_UNTIL_TRUSTED
        return min(most, self._shortest * _SHARE)

"""A bound on how much one person can ask of the bot."""

from collections.abc import Hashable

MOST_A_MINUTE = 120


class FloodGuard:
    """Counts by the minute, in this process alone: it guards the process, not the game."""

    def __init__(self) -> None:
        self._minute = 0
        self._places: dict[int, dict[Hashable, int]] = {}

    def excess(self, user: int, update: Hashable, now: float) -> int:
        """By how many this update is over the limit. Asking again about it counts nothing."""
        if int(now // 60) != self._minute:
            self._minute, self._places = int(now // 60), {}
        places = self._places.setdefault(user, {})
        return max(0, places.setdefault(update, len(places) + 1) - MOST_A_MINUTE)

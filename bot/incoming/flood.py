"""A bound on how much one person can ask of the bot."""

from collections.abc import Hashable

MOST_A_MINUTE = 120
MOST_GROUP_REPLIES_A_MINUTE = 6
UNHURRIED_A_MINUTE = 6


class FloodGuard:
    """Counts by the minute, in this process alone: it guards the process, not the game."""

    def __init__(self, most: int = MOST_A_MINUTE) -> None:
        self._most = most
        self._minute = 0
        self._places: dict[Hashable, dict[Hashable, int]] = {}

    def excess(self, who: Hashable, update: Hashable, now: float) -> int:
        """By how many this update is over the limit. Asking again about it counts nothing."""
        if int(now // 60) != self._minute:
            self._minute, self._places = int(now // 60), {}
        places = self._places.setdefault(who, {})
        return max(0, places.setdefault(update, len(places) + 1) - self._most)

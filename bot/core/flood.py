"""A bound on how much one person can ask of the bot."""

from collections.abc import Hashable
from typing import TypeAlias

MOST_A_MINUTE = 120
MOST_GROUP_REPLIES_A_MINUTE = 6
UNHURRIED_A_MINUTE = 6

_Places: TypeAlias = dict[tuple[Hashable, int], dict[Hashable, int]]


class FloodGuard:
    """Counts by the minute of sending, so that a backlog is no burst.

    It counts in this process alone: it guards the process, not the game.
    """

    def __init__(self, most: int = MOST_A_MINUTE) -> None:
        self._most = most
        self._minute = 0
        self._places: _Places = {}
        self._earlier: _Places = {}

    def excess(self, who: Hashable, update: Hashable, sent: float, now: float) -> int:
        """By how many this update is over the limit. Asking again about it counts nothing."""
        # Whatever has not been asked about for a whole minute is forgotten.
        if int(now // 60) != self._minute:
            self._minute, self._earlier, self._places = int(now // 60), self._places, {}
        key = who, int(sent // 60)
        places = self._places.setdefault(key, self._earlier.pop(key, {}))
        return max(0, places.setdefault(update, len(places) + 1) - self._most)

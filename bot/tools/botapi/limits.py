"""Telegram's flood control, as sliding windows."""

import math
from collections import defaultdict, deque
from typing import NamedTuple

from bot.runtime.clock import Clock
from bot.tools.botapi.chats import Chat
from bot.tools.botapi.errors import TooManyRequests


class Window(NamedTuple):
    calls: int
    seconds: float


IN_A_GROUP = Window(20, 60)
IN_A_CHAT = Window(3, 3)
IN_ALL = Window(30, 1)


class RateLimits:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self.enabled = enabled
        self._clock = clock
        self._spent: dict[tuple[Window, Chat | None], deque[float]] = defaultdict(deque)

    def spend(self, chat: Chat) -> None:
        """Count one call, or refuse it without counting it."""
        if not self.enabled:
            return
        now = self._clock.now()
        budgets = [(IN_ALL, None), (IN_A_CHAT, chat)]
        if chat.type != "private":
            budgets.append((IN_A_GROUP, chat))
        wait = max(self._wait(window, self._spent[window, key], now) for window, key in budgets)
        if wait > 0:
            raise TooManyRequests(math.ceil(wait))
        for budget in budgets:
            self._spent[budget].append(now)

    @staticmethod
    def _wait(window: Window, spent: deque[float], now: float) -> float:
        while spent and spent[0] + window.seconds <= now:
            spent.popleft()
        return spent[0] + window.seconds - now if len(spent) >= window.calls else 0

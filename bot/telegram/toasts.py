"""Answers to presses, sent while the next poll is on the wire."""

import asyncio
import contextlib
from collections import deque

from telegram import Bot
from telegram.error import TelegramError

from bot.core.request import Toast

# A whole batch at once would hold back the next poll, which needs a few turns of the loop to leave.
_IN_A_TURN = 2


class Toasts:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._waiting: deque[tuple[str, Toast]] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    def send(self, press: str, toast: Toast) -> None:
        if not self._waiting:
            self._keep(asyncio.create_task(self._let_out()))
        self._waiting.append((press, toast))

    async def sent(self, timeout: float | None = None) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while self._tasks:
                    await asyncio.wait(self._tasks)

    async def _let_out(self) -> None:
        while True:
            # More at a time as more are waiting, so that a busy loop cannot fall behind.
            for _ in range(max(_IN_A_TURN, len(self._waiting) // 32)):
                self._keep(asyncio.create_task(self._answer(*self._waiting.popleft())))
                if not self._waiting:
                    return
            await asyncio.sleep(0)

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _answer(self, press: str, toast: Toast) -> None:
        # It expires within seconds, so there is nothing to be gained by keeping it for later.
        with contextlib.suppress(TelegramError):
            await self._bot.answer_callback_query(
                press, toast.text or None, toast.alert or None, toast.url or None
            )

"""Long polling that confirms an update only after its commit, which PTB's own updater cannot do."""

import asyncio
import logging
import math
import time
import warnings
from collections.abc import Callable
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError
from telegram.warnings import PTBUserWarning

from bot.hosting.work import Host
from bot.incoming import updates
from bot.incoming.hearing import Hearing
from bot.incoming.router import PASSING_FAULTS, Router
from bot.telegram_api.waits import seconds_asked

log = logging.getLogger(__name__)

_BATCH = 100
_LONGEST_POLL = 10
_LONGEST_BACKOFF = 5.0
# Longer than any poll: the process was suspended, or the machine asleep.
_STALLED = 45

# The typed call parses a batch as one, so that a single odd update would block the rest for ever.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'", PTBUserWarning)


class Poller:
    def __init__(
        self, host: Host, bot: Bot, router: Router, hearing: Hearing, wake_sweep: Callable[[], None]
    ) -> None:
        self._host = host
        self._bot = bot
        self._router = router
        self._hearing = hearing
        self._wake_sweep = wake_sweep
        self._offset: int | None = None
        self._was_down = True
        self._last_answer = time.time()

    async def run(self) -> None:
        failures = 0
        while True:
            try:
                await self.poll(await self._patience())
                failures = 0
            except InvalidToken:
                raise
            except (TelegramError, *PASSING_FAULTS) as error:
                self._was_down = True
                failures += 1
                await self._wait_after(error, failures)

    async def poll(self, timeout: int) -> int:
        """Take one batch. Gives the number of updates in it."""
        clock, hearing = self._host.clock, self._hearing
        asked = clock.now()
        wanted = {"limit": _BATCH, "timeout": timeout, "allowed_updates": updates.KINDS}
        batch: list[dict[str, Any]] = await self._bot.do_api_request(
            "getUpdates",
            wanted | ({} if self._offset is None else {"offset": self._offset}),
            read_timeout=timeout + 10,
        )
        arrived = clock.now()
        if self._was_down or time.time() - self._last_answer > _STALLED:
            await hearing.resume()
        self._was_down, self._last_answer = False, time.time()
        await self._router.take(batch, arrived)
        # Not kept past an empty poll: after an idle week, Telegram's next id may be a lower one.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        if len(batch) < _BATCH:
            await hearing.note(asked)
        else:
            await hearing.still_up()
        return len(batch)

    async def _patience(self) -> int:
        """For how long to wait for updates, so as to be back when something falls due."""
        due = await self._host.store.next_due()
        if due is not None and due <= self._hearing.until:
            self._wake_sweep()
            return 1
        left = _LONGEST_POLL if due is None else math.ceil(due - self._host.clock.now())
        return 0 if self._was_down else max(0, min(_LONGEST_POLL, left))

    async def _wait_after(self, error: Exception, failures: int) -> None:
        if isinstance(error, Conflict):
            log.warning("Another program is taking this bot's updates, by polling or a webhook.")
        elif failures & (failures - 1) == 0:
            log.warning("Cannot take updates, and will keep trying: %s", error or repr(error))
        backoff = min(_LONGEST_BACKOFF, 0.1 * 2 ** min(failures, 10))
        await asyncio.sleep(seconds_asked(error) if isinstance(error, RetryAfter) else backoff)

"""Long polling that confirms an update only after its commit, which PTB's own updater cannot do."""

import logging
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound

from bot.core.transaction import Services
from bot.runtime.clock import ticks
from bot.runtime.stalls import StallMeter
from bot.telegram import backoff, parser
from bot.telegram.router import Router
from bot.telegram.uptime import TRAVEL_SECONDS, Uptime

log = logging.getLogger(__name__)

_BATCH = 100
_LONGEST_POLL = 10
_LOOK_EVERY = 1.0


@dataclass
class _Backlog:
    at: float
    left: int
    """At most this many of the updates that were waiting then are still to be taken."""


class Poller:
    def __init__(
        self,
        services: Services,
        bot: Bot,
        router: Router,
        uptime: Uptime,
        wake_sweep: Callable[[], None],
    ) -> None:
        self._services = services
        self._bot = bot
        self._router = router
        self._uptime = uptime
        self._wake_sweep = wake_sweep
        self._offset: int | None = None
        self._backlog: _Backlog | None = None
        self._looked = 0.0
        self._answered: float | None = None
        """When the last poll came back. None if it failed."""
        self._empty_at = 0.0
        """No update that is still to be taken had reached Telegram before this time."""

    async def run(self) -> None:
        # Another process may have polled since this one last did.
        self._offset, self._backlog, self._answered = None, None, None
        taken = 0

        async def step() -> None:
            nonlocal taken
            taken = await self.poll(0 if taken == _BATCH else await self._patience())

        self._uptime.lost()
        await backoff.repeat(step, self._uptime.lost)

    async def poll(self, timeout: int) -> int:
        """Take one batch. Gives the number of updates in it."""
        clock, uptime = self._services.clock, self._uptime
        asked = clock.now()
        # After a failure the same updates come again, and would be counted twice.
        backlog, self._backlog = self._backlog, None
        previous, self._answered = self._answered, None
        stalls, began = StallMeter(), ticks()
        with stalls.measuring():
            batch = await self._fetch(timeout)
        arrived = clock.now()
        # An answer that outlasts the poll's own timeout was held up on its way.
        if timeout and previous is not None and ticks() - began < timeout + TRAVEL_SECONDS:
            self._note_hold(previous, arrived - asked - stalls.seconds - TRAVEL_SECONDS)
        if self._empty_at > arrived:  # The clock has been set back.
            self._empty_at = 0
        await uptime.resume()
        await self._router.take(batch, arrived, heard=max(uptime.until, self._empty_at))
        self._answered = arrived
        # Not kept past an empty poll: after an idle week, Telegram's next id may be a lower one.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        # Only an empty batch shows an empty queue: Telegram may give fewer than it holds.
        if batch:
            await uptime.up()
            self._backlog = await self._follow(backlog, len(batch))
        else:
            await uptime.note(asked)
        return len(batch)

    def _note_hold(self, previous: float, held: float) -> None:
        """Telegram holds a poll only while it has nothing, so what ends the wait has just come.

        The hold is counted from the answer to the poll before, which takes the bot's own delay
        between the two off a press's date.
        """
        if held > 0:
            self._empty_at = previous + held

    async def _follow(self, backlog: _Backlog | None, taken: int) -> _Backlog | None:
        """A busy bot's queue is never empty; it is enough that all who stood in it are through."""
        if backlog:
            backlog.left -= taken
            if backlog.left > 0:
                return backlog
            await self._uptime.note(backlog.at)
            self._wake_sweep()
        now = self._services.clock.now()
        if abs(now - self._looked) < _LOOK_EVERY:
            return None
        self._looked, due = now, await self._services.store.next_due()
        if due is None or due > now:
            return None
        # Presses carry no date, so only counting can tell how far we have got.
        return _Backlog(now, (await self._bot.get_webhook_info()).pending_update_count)

    async def _fetch(self, timeout: int) -> list[dict[str, Any]]:
        wanted = {"limit": _BATCH, "timeout": timeout, "allowed_updates": parser.KINDS}
        try:
            # The typed call parses a batch as one, so that one odd update would block the rest.
            batch: list[dict[str, Any]] = await self._bot.do_api_request(
                "getUpdates",
                wanted | ({} if self._offset is None else {"offset": self._offset}),
                read_timeout=timeout + 10,
            )
        except EndPointNotFound:
            # PTB reports a revoked token this way here. A typed call tells the two apart.
            await self._bot.get_me()
            raise
        except Conflict as error:
            if "webhook is active" not in str(error):
                raise
            log.info("Removing the bot's webhook, so as to poll.")
            await self._bot.delete_webhook()
            raise
        return batch

    async def _patience(self) -> int:
        """For how long to wait for updates, so as to be back when something falls due."""
        due = await self._services.store.next_due()
        if self._uptime.is_down:
            return 0
        if due is not None and due <= self._uptime.until:
            self._wake_sweep()
            return 1
        left = _LONGEST_POLL if due is None else math.ceil(due - self._services.clock.now())
        return max(0, min(_LONGEST_POLL, left))

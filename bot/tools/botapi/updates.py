"""The updates that wait for the bot, and long polling for them."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass

from bot.runtime.clock import Clock
from bot.tools.botapi.errors import Conflict
from bot.tools.botapi.presses import Press
from bot.tools.botapi.wire import Json

PRESS_LIFETIME = 150
MESSAGE_LIFETIME = 24 * 3600
_CUT_WITHIN = 0.5
_HELD_FOR = 3
_ONLY_ON_REQUEST = {"chat_member", "message_reaction", "message_reaction_count"}


@dataclass(eq=False)
class Pending:
    update: Json
    expires: float
    out_of_sequence: bool
    delivered: bool = False

    def is_confirmed_by(self, offset: int) -> bool:
        # A repeat is below the offset from the start, and must still be seen once.
        return self.update["update_id"] < offset and (self.delivered or not self.out_of_sequence)


class Updates:
    def __init__(self, clock: Clock, presses: dict[str, Press]) -> None:
        self.next_id = 1000
        """May be set to anything, as Telegram does after an idle week."""
        self.log: list[Json] = []
        self.allowed: list[str] = []
        self.cuts_repeated_polls = True
        """A poll that repeats an offset within half a second gets one update at most."""
        self.holds_repeated_polls = True
        """One that does so within 3 s waits for at least 3 s: for ever, on a stopped clock."""
        self.arrived = asyncio.Event()
        self.on_publish: Callable[[Json], None] = lambda _: None
        self._clock = clock
        self._presses = presses
        self._pending: list[Pending] = []
        self._highest_id = 0
        self._last_poll: tuple[int, float] | None = None
        self._poller: asyncio.Event | None = None
        self._ousted: dict[asyncio.Event, str] = {}

    @property
    def pending(self) -> list[Pending]:
        """What the bot has not confirmed and Telegram still keeps."""
        now = self._clock.now()
        self._pending = [each for each in self._pending if now < each.expires]
        return self._pending

    def publish(self, kind: str, body: Json) -> None:
        wanted = kind in self.allowed if self.allowed else kind not in _ONLY_ON_REQUEST
        if wanted:
            self.on_publish(self.inject({kind: body}))

    def inject(self, update: Json) -> Json:
        """Queue any update, unfiltered. It is given an id if it has none."""
        if "update_id" not in update:
            update = {"update_id": self.next_id} | update
            self.next_id += 1
        expires = self._clock.now()
        expires += PRESS_LIFETIME if "callback_query" in update else MESSAGE_LIFETIME
        self._pending.append(Pending(update, expires, update["update_id"] <= self._highest_id))
        self._highest_id = max(self._highest_id, update["update_id"])
        self.log.append(update)
        self.arrived.set()
        self.end_poll()
        return update

    def end_poll(self) -> None:
        """Answer the long poll now, even with nothing, as Telegram is free to do."""
        if self._poller:
            self._poller.set()

    def repeat(self, update: Json | None = None) -> Json:
        """Send an update again under the same id; by default, the latest."""
        return self.inject(update or self.log[-1])

    def deliver(self, pending: Pending) -> Json:
        pending.delivered = True
        query = pending.update.get("callback_query")
        press = self._presses.get(str(query.get("id"))) if isinstance(query, dict) else None
        if press and press.delivered_at is None:
            press.delivered_at = self._clock.now()
        return pending.update

    def confirm(self, pending: Pending) -> None:
        if pending in self._pending:
            self._pending.remove(pending)

    def drop_all(self) -> None:
        self._pending = []

    async def poll(self, offset: int, limit: int, timeout: int) -> list[Json]:
        self.oust_poller(
            "terminated by other getUpdates request; "
            "make sure that only one bot instance is running"
        )
        since = self._note_poll(offset)
        if self.cuts_repeated_polls and since < _CUT_WITHIN:
            limit = 1
        if self.holds_repeated_polls and since < _HELD_FOR:
            timeout = max(timeout, _HELD_FOR)
        if offset < 0:
            self._pending = self.pending[offset:]
        else:
            self._pending = [each for each in self.pending if not each.is_confirmed_by(offset)]
        if not self._pending and timeout > 0:
            await self._wait(timeout)
        return [self.deliver(each) for each in self.pending[:limit]]

    def oust_poller(self, reason: str) -> None:
        if self._poller:
            self._ousted[self._poller] = reason
            self._poller.set()
            self._poller = None

    def _note_poll(self, offset: int) -> float:
        """Gives the seconds since the last poll began, if that had the same offset."""
        now = self._clock.now()
        last, self._last_poll = self._last_poll, (offset, now)
        return abs(now - last[1]) if last and last[0] == offset else math.inf

    async def _wait(self, timeout: int) -> None:
        woken = self._poller = asyncio.Event()
        try:
            await self._clock.wait(woken, self._clock.now() + timeout)
        finally:
            reason = self._ousted.pop(woken, None)
            if self._poller is woken:
                self._poller = None
        if reason:
            raise Conflict(reason)

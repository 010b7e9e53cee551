"""Failures on demand, for the next calls that match."""

import asyncio
from dataclasses import dataclass, field

from bot.tools.botapi.calls import Call
from bot.tools.botapi.chats import Chat
from bot.tools.botapi.errors import ApiError, TooManyRequests


class Disconnect(Exception):
    """The connection is to be dropped with no reply."""


@dataclass(eq=False)
class Fault:
    method: str | None
    chat: Chat | None
    times: int
    after: bool
    error: Exception | None
    """None is a hang."""
    hits: int = 0
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self) -> None:
        """Catch no more calls, and let the hanging ones go on."""
        self._released.set()

    def matches(self, call: Call) -> bool:
        if self.hits >= self.times or self._released.is_set():
            return False
        # Otherwise the bot's constant polling would use up a fault meant for anything else.
        by_method = call.method == self.method if self.method else call.method != "getUpdates"
        return by_method and (self.chat is None or call.chat_id == self.chat.id)

    async def strike(self) -> None:
        if self.error:
            raise self.error
        await self._released.wait()


class Faults:
    """With no method named, any but getUpdates matches. With `after`, the call takes effect."""

    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def fail(
        self,
        method: str | None = None,
        *,
        chat: Chat | None = None,
        times: int = 1,
        after: bool = False,
        status: int = 502,
        reason: str = "",
    ) -> Fault:
        return self._add(Fault(method, chat, times, after, ApiError(status, reason)))

    def flood(
        self,
        method: str | None = None,
        *,
        chat: Chat | None = None,
        times: int = 1,
        retry_after: int = 1,
    ) -> Fault:
        return self._add(Fault(method, chat, times, False, TooManyRequests(retry_after)))

    def hang(
        self,
        method: str | None = None,
        *,
        chat: Chat | None = None,
        times: int = 1,
        after: bool = False,
    ) -> Fault:
        """Hold the reply until the fault is released or the bot gives up."""
        return self._add(Fault(method, chat, times, after, None))

    def drop(
        self,
        method: str | None = None,
        *,
        chat: Chat | None = None,
        times: int = 1,
        after: bool = False,
    ) -> Fault:
        return self._add(Fault(method, chat, times, after, Disconnect()))

    def clear(self) -> None:
        for fault in self._faults:
            fault.release()
        self._faults = []

    def take(self, call: Call) -> Fault | None:
        """The oldest fault that matches, which counts this call as one of its hits."""
        fault = next((each for each in self._faults if each.matches(call)), None)
        if fault:
            fault.hits += 1
        return fault

    def _add(self, fault: Fault) -> Fault:
        self._faults.append(fault)
        return fault

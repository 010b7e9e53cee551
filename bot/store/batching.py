"""Many callers, one round trip."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

_Q = TypeVar("_Q")
_A = TypeVar("_A")

# Redis serves nobody else during one request.
_MOST = 128


class Batcher(Generic[_Q, _A]):
    """Whatever is asked while one batch is away goes together in the next. Nothing is timed."""

    def __init__(self, send: Callable[[list[_Q]], Awaitable[Sequence[_A]]]) -> None:
        self._send = send
        self._waiting: list[tuple[_Q, asyncio.Future[_A]]] = []
        self._sending: asyncio.Task[None] | None = None

    def ask(self, question: _Q) -> asyncio.Future[_A]:
        answer: asyncio.Future[_A] = asyncio.get_running_loop().create_future()
        self._waiting.append((question, answer))
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_all())
        return answer

    async def _send_all(self) -> None:
        while self._waiting:
            batch = [one for one in self._waiting[:_MOST] if not one[1].cancelled()]
            del self._waiting[:_MOST]
            if batch:
                await self._send_batch(batch)

    async def _send_batch(self, batch: list[tuple[_Q, asyncio.Future[_A]]]) -> None:
        try:
            results = await self._send([question for question, _ in batch])
            for (_, answer), result in zip(batch, results, strict=True):
                if not answer.done():
                    answer.set_result(result)
        except Exception as error:
            for _, answer in batch:
                if not answer.done():
                    answer.set_exception(error)

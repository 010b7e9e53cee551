"""Heavy work, done beside the path of updates so that nobody's ballot waits for it.

A handler calls `submit` with a small struct, which is stored in its update's own write. The
function that `@feature.job` has registered for that struct runs later, in a transaction of its own,
and passes its computing to `compute`, or to `compute_long` if that takes seconds. A job that a
restart cuts short runs again, and only one run is committed.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from bot.core import faults
from bot.core.transaction import Services, Transaction
from bot.runtime import worker
from bot.runtime.tasks import cancel_all, until_one_ends
from bot.store import documents, job_queue, keys
from bot.store.mail import Lane, Rank, Screen, TextMessage
from bot.store.store import Repeated
from bot.store.transient import is_transient, retry_transient
from bot.text.translator import Translator
from phases import Refusal

log = logging.getLogger(__name__)

_T = TypeVar("_T")

MOST_WAITING = 20
MOST_WAITING_FROM_ONE_MINUTE = 3
_RENEW_LEASE_EVERY = 1.0
_LOOK_FOR_MORE_EVERY = 0.05

# One thread, since each more would take a further share of the interpreter from the updates.
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="jobs")


class _Stored(msgspec.Struct):
    id: str
    name: str
    body: msgspec.Raw
    sent: float
    asker: tuple[int, str] | None = None
    """The chat that is told if the job fails, and its language."""


@dataclass
class _Turn:
    """A job's place at the head of the line."""

    ended: asyncio.Event
    one_worker: asyncio.Lock


_turn: ContextVar[_Turn] = ContextVar("turn")


async def submit(
    tx: Transaction, owner: int | str, job: msgspec.Struct, *, asker: tuple[int, str] | None = None
) -> None:
    """`owner` is a person, who is refused if he has too much waiting, or the id of a game.

    One owner's jobs run in order. The same job twice in a row is done once.
    """
    sent = tx.origin.order.sent if tx.origin else tx.now
    body = msgspec.Raw(msgspec.json.encode(job))
    new = _Stored(
        secrets.token_hex(8), tx.services.features.job_names[type(job)], body, sent, asker
    )
    lines = await job_queue.waiting(tx.services.store, str(owner))
    waiting = [one for line in lines if (one := documents.decode_line(line, _Stored))]
    # The first in line may be running already, on what it read before this update.
    if len(waiting) > 1 and (waiting[-1].name, waiting[-1].body) == (new.name, new.body):
        return
    recent = sum(abs(one.sent - sent) < 60 for one in waiting)
    if isinstance(owner, int) and (
        recent >= MOST_WAITING_FROM_ONE_MINUTE or len(waiting) >= MOST_WAITING
    ):
        raise Refusal("still-working")
    job_queue.add(tx.write, str(owner), msgspec.json.encode(new), tx.now)


async def compute(function: Callable[[], _T]) -> _T:
    """Call it in a thread. It must not touch the store, nor anything that other work changes."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, function)


async def compute_long(
    function: Callable[..., _T], pieces: AsyncIterable[object] | None = None
) -> _T:
    """Call it in a worker process, and let other jobs pass. Long ones take turns, for memory."""
    turn = _turn.get()
    turn.ended.set()
    async with turn.one_worker:
        return await worker.run(function, pieces)


async def run_waiting(services: Services) -> None:
    """One job after another, until none is waiting and the long ones have ended too."""
    begun, one_worker = list[asyncio.Task[None]](), asyncio.Lock()
    try:
        while (claimed := await job_queue.claim(services.store)) or begun:
            if claimed:
                turn = _Turn(asyncio.Event(), one_worker)
                begun.append(asyncio.create_task(_take_turn(services, turn, *claimed)))
                await turn.ended.wait()
            else:
                await asyncio.wait(begun, timeout=_LOOK_FOR_MORE_EVERY)
            for task in [task for task in begun if task.done()]:
                begun.remove(task)
                task.result()
    finally:
        await cancel_all(begun)


async def _take_turn(services: Services, turn: _Turn, owner: str, line: bytes) -> None:
    _turn.set(turn)
    try:
        await until_one_ends(_run(services, owner, line), _keep_lease(services, owner))
    finally:
        turn.ended.set()


async def _keep_lease(services: Services, owner: str) -> None:
    while True:
        await asyncio.sleep(_RENEW_LEASE_EVERY)
        await retry_transient(lambda: job_queue.renew(services.store, owner))


async def _run(services: Services, owner: str, line: bytes) -> None:
    stored = documents.decode_line(line, _Stored)

    async def do(tx: Transaction) -> None:
        if stored is None:
            raise ValueError("a job is damaged")
        kind, run = tx.services.features.jobs[stored.name]
        await run(tx, msgspec.json.decode(stored.body, type=kind))
        job_queue.finish(tx.write, owner, line, tx.now)

    async def drop(tx: Transaction) -> None:
        if refusal and stored and stored.asker:
            chat, language = stored.asker
            words = Translator(services.library.catalog(language)).refusal(refusal)
            tx.send(
                chat, TextMessage(Screen(words), is_answer=True), Lane.ANNOUNCEMENT, Rank.URGENT
            )
        job_queue.finish(tx.write, owner, line, tx.now)

    refusal: Refusal | None = None
    try:
        await services.run(do, once=keys.job_done(stored.id) if stored else "")
        return
    except Repeated:
        pass
    except Refusal as raised:
        refusal = raised
    except Exception as error:
        if is_transient(error):
            raise
        refusal = Refusal("fault")
        log.error("A job is set aside: %s", faults.describe(error))
        cause = str(error) if isinstance(error, worker.WorkerFailed) else faults.locate(error)
        await services.store.set_aside(f"job:{owner}", cause)
    await services.run(drop)

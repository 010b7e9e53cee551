"""One long computation in a process of its own, which shares no interpreter lock with the bot.

The process has a low priority, and ends with its work, so that its memory is given back.
"""

import asyncio
import contextlib
import os
import pickle
import signal
import sys
import traceback
from collections.abc import AsyncIterable, Callable, Iterator
from typing import Any, TypeVar

_T = TypeVar("_T")

MOST_SECONDS = 300
_NICENESS = 10


class WorkerFailed(Exception):
    """It says where, and leaves out the error's own message, which may quote a secret."""


async def run(function: Callable[..., _T], pieces: AsyncIterable[object] | None = None) -> _T:
    """Call `function`, with an iterator of the pieces if there are any. All must be fit to pickle.

    The pieces are handed over one by one, so that the bot never holds them all.
    """
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
    )
    assert process.stdin and process.stdout
    try:
        async with asyncio.timeout(MOST_SECONDS) as limit:
            await _hand_over(process.stdin, (function, pieces is not None))
            if pieces is not None:
                async for piece in pieces:
                    await _hand_over(process.stdin, piece)
            process.stdin.close()
            answer = await process.stdout.read()
            status = await process.wait()
    except TimeoutError:
        if not limit.expired():
            raise
        raise WorkerFailed(f"it took over {MOST_SECONDS} seconds") from None
    finally:
        if process.returncode is None:
            process.kill()
            await process.communicate()
    if status:
        raise WorkerFailed(answer.decode(errors="replace") if status == 1 else f"status {status}")
    result: _T = pickle.loads(answer)
    return result


async def _hand_over(pipe: asyncio.StreamWriter, value: object) -> None:
    if pipe.is_closing():
        return
    # If the process has gone, its status will say why.
    with contextlib.suppress(ConnectionError):
        pipe.write(pickle.dumps(value))
        await pipe.drain()


def _received() -> Iterator[Any]:
    with contextlib.suppress(EOFError):
        while True:
            yield pickle.load(sys.stdin.buffer)


def _main() -> int:
    # A stop signal may reach the whole group. The bot ends this process, and keeps the job.
    for kind in signal.SIGINT, signal.SIGTERM:
        signal.signal(kind, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    # A plugin that prints must not spoil the answer.
    answer, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        received = _received()
        function, takes_pieces = next(received)
        pickle.dump(function(received) if takes_pieces else function(), answer)
    except Exception as error:
        *_, (frame, line) = traceback.walk_tb(error.__traceback__)
        answer.write(f"{type(error).__name__} at {frame.f_globals['__name__']}:{line}".encode())
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(_main())

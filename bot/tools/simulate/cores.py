"""Sharing a run's games out among the cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import cache

from bot.features.computers.trials import Totals, Trial, play_many
from bot.text.library import RuleLibrary
from phases.rulebook import Rulebook

_BATCH = 10
_MOST_BATCHES = 5000


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_batches(book: Rulebook, trial: Trial, games: int, cores: int) -> Iterator[Totals]:
    """Each batch's totals, as it finishes."""
    size = max(_BATCH, games // _MOST_BATCHES)
    batches = [range(start, min(games, start + size)) for start in range(0, games, size)]
    workers = min(cores, len(batches))
    if workers == 1:
        yield from (play_many(book, trial, batch) for batch in batches)
        return
    # Spawned, since a fork would copy the locks of the progress bar's thread.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        sent = [pool.submit(_play, book.name, book.setup, trial, batch) for batch in batches]
        for done in as_completed(sent):
            yield done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(ruleset: str, setup: str, trial: Trial, batch: range) -> Totals:
    return play_many(_library().book(ruleset, setup), trial, batch)


_library = cache(RuleLibrary)

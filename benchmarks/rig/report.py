"""Figures, and the machine that they were taken on."""

import math
import os
import platform
import statistics
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
# Not the system's temporary folder, which may be in memory, where an fsync is free.
SCRATCH = ROOT / "build"


class NotMeasured(Exception):
    """The work behind a figure was not done, so the figure would mean nothing."""


@dataclass(frozen=True)
class Figure:
    what: str
    value: str
    reach: str = ""
    reached: bool = False

    def __str__(self) -> str:
        verdict = "reached" if self.reached else "NOT REACHED"
        line = f"  {self.what}: {self.value}"
        return f"{line}  [{self.reach}: {verdict}]" if self.reach else line


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise NotMeasured(otherwise)


def percentile(values: Sequence[float], rank: float) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def waits(seconds: Sequence[float]) -> str:
    p50, p99 = (percentile(seconds, rank) * 1000 for rank in (50, 99))
    return f"p50 {p50:,.0f} ms, p99 {p99:,.0f} ms, of {len(seconds):,}"


def same_cost(what: str, seconds: float, beside: str, usual: float) -> Figure:
    value = f"{seconds * 1000:.2f} ms, {seconds / usual:.2f} × the {usual * 1000:.2f} ms {beside}"
    return Figure(what, value, "within 20%", seconds <= 1.2 * usual)


def hardware() -> str:
    memory = psutil.virtual_memory().total / 2**30
    return (
        f"{_processor()}, {os.cpu_count()} cores, {memory:.0f} GB, fsync {_fsync() * 1000:.2f} ms; "
        f"{platform.system()}, Python {platform.python_version()}; "
        f"load average {os.getloadavg()[0]:.1f} at the start"
    )


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    for line in info.read_text().splitlines() if info.exists() else ():
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def _fsync() -> float:
    SCRATCH.mkdir(exist_ok=True)
    times = []
    with tempfile.TemporaryFile(dir=SCRATCH, buffering=0) as file:
        for _ in range(21):
            file.write(bytes(4096))
            started = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - started)
    return statistics.median(times)

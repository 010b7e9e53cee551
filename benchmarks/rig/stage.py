"""Three processes: the bot, its Redis, and this one, which is Telegram and all its people."""

import asyncio
import contextlib
import gc
import os
import signal
import socket
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.rig.distance import DistantServer, SpreadWebhook
from benchmarks.rig.report import ROOT, SCRATCH, NotMeasured, require
from bot.runtime.clock import Clock, SkippingClock
from bot.runtime.config import Config
from bot.store import keys
from bot.store.connection import connect
from bot.store.store import Store

_BIN = Path(sys.executable).parent
_PATIENCE = 90


@dataclass(frozen=True)
class Usage:
    """Seconds of the wall clock, and of each process's CPU."""

    wall: float
    bot: float
    redis: float
    server: float

    def since(self, then: "Usage") -> "Usage":
        return Usage(
            self.wall - then.wall,
            self.bot - then.bot,
            self.redis - then.redis,
            self.server - then.server,
        )

    @property
    def cost(self) -> float:
        return self.bot + self.redis

    def __str__(self) -> str:
        bot, redis, server = (used / self.wall for used in (self.bot, self.redis, self.server))
        return f"of a core: bot {bot:.0%}, Redis {redis:.0%}, Bot API server {server:.0%}"


@dataclass(frozen=True)
class Running:
    processes: list[psutil.Process]
    redis: psutil.Process
    ready_after: float
    """Seconds from its start to its first request about updates."""

    def usage(self) -> Usage:
        bot = sum(sum(one.cpu_times()[:2]) for one in self.processes)
        return Usage(time.monotonic(), bot, sum(self.redis.cpu_times()[:2]), time.process_time())

    def megabytes(self) -> float:
        """With that of a worker, if one is running. Pages that they share count twice."""
        total = 0
        for one in self.processes:
            for process in one, *one.children():
                with contextlib.suppress(psutil.NoSuchProcess):
                    total += process.memory_info().rss if process.name() == one.name() else 0
        return total / 1e6


class Stage:
    def __init__(self, folder: Path, server: DistantServer) -> None:
        self.server = server
        self.clock = server.clock
        self._folder = folder
        self._redis_held = AsyncExitStack()

    async def start_redis(self) -> None:
        config = Config(data_dir=self._folder)
        self.store = Store(await self._redis_held.enter_async_context(connect(config)))
        settings = await self.store.redis.config_get("append*")
        require(settings["appendonly"] == "yes", "Redis keeps no append-only file")
        require(settings["appendfsync"] == "always", "Redis does not fsync every write")
        self._redis = psutil.Process((await self.store.redis.info("server"))["process_id"])

    async def stop_redis(self) -> None:
        await self._redis_held.aclose()

    def skip_to(self, moment: float) -> None:
        assert isinstance(self.clock, SkippingClock)
        self.clock.skip(max(0.0, moment - self.clock.now()))

    async def require_no_faults(self) -> None:
        aside = await self.store.redis.hvals(keys.ASIDE)
        require(not aside, f"the bot set {len(aside)} things aside: {aside[:1]}")

    @asynccontextmanager
    async def bansha(self, **more: str) -> AsyncIterator[Running]:
        settings = {
            "BANSHA_TOKEN": self.server.token,
            "BANSHA_API_URL": self.server.url,
            "BANSHA_DATA_DIR": str(self._folder),
            "PYTHONPATH": str(ROOT),
            **more,
        }
        if isinstance(self.clock, SkippingClock):
            settings["BANSHA_CLOCK_FILE"] = str(self._folder / "clock")
        command, profile = [sys.executable, "-m", "bot", "run"], os.environ.get("BENCHMARK_PROFILE")
        if profile:
            output = f"{profile}-{time.strftime('%H%M%S')}.txt"
            spy = [str(_BIN / "py-spy"), "record", "--nonblocking", "-F", "-f", "raw", "-o", output]
            command = [*spy, "--", *command]
        async with self._run(command, settings, wrapped=bool(profile)) as running:
            yield running

    @asynccontextmanager
    async def workers(self, count: int) -> AsyncIterator[Running]:
        """Behind a webhook. Telegram posts to each in turn, so no proxy takes CPU from them."""
        ports = [_free_port() for _ in range(count)]
        urls = [f"http://127.0.0.1:{port}/" for port in ports]
        self.server.world.webhook = SpreadWebhook(self.clock, self.server.updates, urls)
        hook = {"BANSHA_WEBHOOK_URL": urls[0], "BANSHA_WEBHOOK_SECRET": "benchmark"}
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self.server.webhook.close)
            processes = []
            for port in ports:
                worker = await stack.enter_async_context(
                    self.bansha(**hook, BANSHA_LISTEN=f"127.0.0.1:{port}")
                )
                processes += worker.processes
            await self.server.until(lambda: self.server.webhook.url, _PATIENCE)
            yield Running(processes, self._redis, worker.ready_after)

    def stock(self, library: str, concurrency: int) -> AbstractAsyncContextManager[Running]:
        script = ROOT / "benchmarks" / "stock" / f"{library}_bot.py"
        arguments = [self.server.url, self.server.token, str(concurrency)]
        return self._run([sys.executable, str(script), *arguments], {})

    @asynccontextmanager
    async def _run(
        self, command: list[str], settings: dict[str, str], *, wrapped: bool = False
    ) -> AsyncIterator[Running]:
        server = self.server
        server.forget_traffic()
        # A collection of all the seeded chats would stall Telegram, and be blamed on the bot.
        gc.collect()
        gc.freeze()
        # No proxy, token or `.env` of the operator's may lead the bot away from loopback.
        kept = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        listen = settings.get("BANSHA_LISTEN", "")
        log, started = self._folder / f"bot{listen}.log", time.monotonic()

        def is_ready() -> bool:
            return bool("is ready" in log.read_text() if listen else server.calls_to("getUpdates"))

        with log.open("wb") as output:
            child = await asyncio.create_subprocess_exec(
                *command, env=kept | settings, cwd=self._folder, stdout=output, stderr=output
            )
        bot = None
        try:
            while not is_ready():
                if child.returncode is not None or time.monotonic() > started + _PATIENCE:
                    raise NotMeasured(f"the bot did not start: {log.read_text()[-1000:]}")
                await asyncio.sleep(0.01)
            bot = psutil.Process(child.pid).children()[0] if wrapped else psutil.Process(child.pid)
            yield Running([bot], self._redis, time.monotonic() - started)
        finally:
            with contextlib.suppress(ProcessLookupError, psutil.NoSuchProcess):
                # A stock bot has nothing to save, and would first work off its backlog.
                (bot or child).send_signal(signal.SIGTERM if settings else signal.SIGKILL)
            try:
                await asyncio.wait_for(child.wait(), 30)
            except TimeoutError:
                (bot or child).kill()
            gc.unfreeze()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@asynccontextmanager
async def open_stage(*, skipping: bool = False) -> AsyncIterator[Stage]:
    """With `skipping`, the bot and Telegram share a clock that can be put forward."""
    with tempfile.TemporaryDirectory(dir=SCRATCH) as name:
        folder = Path(name)
        clock = SkippingClock(folder / "clock") if skipping else Clock()
        async with DistantServer(clock) as server:
            stage = Stage(folder, server)
            try:
                await stage.start_redis()
                yield stage
            finally:
                await stage.stop_redis()

"""Real `bansha run` processes, a Bot API server on loopback, and a clock that they all share.

async with open_stage(tmp_path) as stage:
    bot = await stage.start()
    game = await stage.game("killer,police,civilian:4")
    await bot.kill()
    await stage.start()
    await game.close()
"""

import asyncio
import itertools
import os
import signal
import socket
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiohttp
from aiohttp import web
from prometheus_client.parser import text_string_to_metric_families

from bot.runtime.clock import SkippingClock
from bot.runtime.config import Config
from bot.store import keys
from bot.store.connection import connect
from bot.store.embedded import EmbeddedRedis
from bot.store.outbox import Outbox
from bot.store.store import Store
from bot.telegram.webhook import SECRET_HEADER
from tests.botapi.server import CheckedServer
from tests.world import MONDAY_AT_NINE, Played, World

ROOT = Path(__file__).parents[2]
# Generous, for a loaded machine. Nothing waits this long unless it is about to fail.
PATIENCE = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def eventually(look, what="", patience=PATIENCE):
    """The first true value of a plain or an async function."""
    deadline = time.monotonic() + patience
    while True:
        value = look()
        if value := await value if asyncio.iscoroutine(value) else value:
            return value
        assert time.monotonic() < deadline, f"still not so: {what or look}"
        await asyncio.sleep(0.02)


class Process:
    def __init__(self, child, log_path, listen):
        self.child, self.listen, self._log_path = child, listen, log_path

    @property
    def log(self):
        """Its standard output and error."""
        return self._log_path.read_text()

    def is_behind(self, holder):
        """Is this the process of a lease's holder?"""
        return f"/{self.child.pid}/".encode() in holder

    async def logged(self, words):
        await eventually(lambda: words in self.log or self.child.returncode is not None, words)
        assert words in self.log, self.log

    async def ended(self):
        return await asyncio.wait_for(self.child.wait(), PATIENCE)

    async def kill(self):
        return await self.stop(signal.SIGKILL)

    async def stop(self, how=signal.SIGTERM):
        if self.child.returncode is None:
            self.child.send_signal(how)
        return await self.ended()

    async def get(self, path):
        return await fetch(self.listen, path)

    async def metrics(self):
        return read_metrics((await self.get("/metrics"))[1])


async def fetch(listen, path, method="GET", **how):
    async with aiohttp.request(method, f"http://{listen}{path}", **how) as answer:
        return answer.status, await answer.text()


@asynccontextmanager
async def balancer(processes):
    """Hands each post to the next live worker in turn, and to the one after if that fails."""
    turns, port = itertools.count(), free_port()

    async def pass_on(request):
        post = {"data": await request.read()}
        post["headers"] = {SECRET_HEADER: request.headers[SECRET_HEADER]}
        workers = [one for one in processes if one.listen and one.child.returncode is None]
        for _ in workers:
            worker = workers[next(turns) % len(workers)]
            with suppress(aiohttp.ClientError):
                return web.Response(status=(await fetch(worker.listen, "/", "POST", **post))[0])
        return web.Response(status=502)

    application = web.Application()
    application.router.add_post("/hook", pass_on)
    runner = web.AppRunner(application)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    try:
        yield f"http://127.0.0.1:{port}/hook"
    finally:
        await runner.cleanup()


def read_metrics(text):
    """By name, or by name and label as in `bansha_games:running`."""
    families = text_string_to_metric_families(text)
    return {":".join([s.name, *s.labels.values()]): s.value for f in families for s in f.samples}


class Stage(World):
    """A `World` whose bot is in other processes: `say`, `press`, `game` and `wait` work alike."""

    def __init__(self, server, clock, folder, redis_url):
        self.server, self.clock, self.folder = server, clock, folder
        self.config = Config(redis_url=redis_url, data_dir=folder / "data")
        self.processes = []
        self.store = None
        self.settings = {
            "BANSHA_TOKEN": server.token,
            "BANSHA_API_URL": server.url,
            "BANSHA_REDIS_URL": redis_url or "",
            "BANSHA_DATA_DIR": str(self.config.data_dir),
            "BANSHA_CLOCK_FILE": str(folder / "clock"),
        }
        self._running = AsyncExitStack()

    async def spawn(self, *words, **settings):
        """Any `bansha` command, with these settings over the stage's own."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("BANSHA_")}
        log_path = self.folder / f"process-{len(self.processes)}.log"
        with log_path.open("w") as log:
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot", *map(str, words)),
                env=inherited | {"PYTHONPATH": str(ROOT)} | self.settings | settings,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        self.processes.append(Process(child, log_path, settings.get("BANSHA_LISTEN")))
        return self.processes[-1]

    async def command(self, *words, **settings):
        """Gives its exit status and all that it printed."""
        process = await self.spawn(*words, **settings)
        return await process.ended(), process.log

    async def start(self, **settings):
        """One more `bansha run`, with health and metrics on a port of its own."""
        bot = await self.spawn("run", **{"BANSHA_LISTEN": f"127.0.0.1:{free_port()}"} | settings)
        await bot.logged("is ready")
        self.store = self.store or Store(
            await self._running.enter_async_context(connect(self.config))
        )
        return bot

    async def start_workers(self, count):
        """Behind one webhook, as is every bot that is started from now on."""
        url = await self._running.enter_async_context(balancer(self.processes))
        self.settings |= {"BANSHA_WEBHOOK_URL": url, "BANSHA_WEBHOOK_SECRET": "open-sesame"}
        workers = [await self.start() for _ in range(count)]
        await eventually(lambda: self.server.world.webhook.url, "the webhook is set")
        return workers

    async def stop(self):
        for process in self.processes:
            await process.kill()
        await self._running.aclose()
        # A server outlives a killed bot; the last to leave stops it.
        if not self.store and (self.config.data_dir / "redis").exists():
            with EmbeddedRedis(self.config.data_dir):
                pass

    def queue_for_seats(self, people):
        """A real process draws its own lots, so nobody can tell where they will sit."""
        return people

    def kill_redis(self):
        """The stage's embedded server. It is brought back within a second."""
        os.kill(int((self.config.data_dir / "redis" / "redis.pid").read_text()), signal.SIGKILL)

    async def take_updates(self):
        await eventually(lambda: not self.server.updates.pending, "every update is confirmed")

    async def deliver(self, patience=70):
        """Empty the outbox, skipping up to `patience` seconds where only the limits hold it up."""
        redis, until = self.store.redis, self.clock.now() + patience

        async def is_empty():
            if not await Outbox(self.store).chats():
                return True
            if await redis.exists(f"{keys.OUTBOX}leased"):
                return False
            first = await redis.zrange(f"{keys.OUTBOX}waiting", 0, 0, withscores=True)
            held_up = await redis.exists(f"{keys.OUTBOX}ready")
            at = self.clock.now() + 0.25 if held_up or not first else first[0][1]
            self.clock.skip(max(0, min(at, until) - self.clock.now()))
            return at > until

        await eventually(is_empty, "the outbox is empty")

    async def swept(self):
        """Until the bot has noticed the time, and has dealt with all that is due."""
        now = self.clock.now()

        async def is_done():
            heard = float(await self.store.raw(keys.HEARD) or 0)
            return heard > now - 15 and not await self.store.due(now, 1)

        await eventually(is_done, "nothing is overdue")

    async def settle(self, patience=70):
        await self.take_updates()
        await self.swept()
        await self.deliver(patience)

    async def press(self, person, message, label="", *, data=None):
        press = person.press(message, label, data=data)
        await self.answered(press)
        await self.settle()
        return press

    async def answered(self, *presses):
        await eventually(lambda: all(press.answered for press in presses), "presses are answered")


def ballot(game: Played, voter, day, number):
    """Press the day board's own button, without waiting for anything."""
    board, data = game.board("vote"), game.ballot(number)
    assert data in [button.data for button in board.buttons]
    return voter.press(board, data=data)


@asynccontextmanager
async def open_stage(folder, redis_url=None, **server_options):
    """Without `redis_url`, on an embedded Redis in `folder`."""
    clock = SkippingClock(folder / "clock")
    clock.skip(MONDAY_AT_NINE - clock.now())
    async with CheckedServer(clock, **server_options) as server:
        stage = Stage(server, clock, folder, redis_url)
        try:
            yield stage
        finally:
            await stage.stop()

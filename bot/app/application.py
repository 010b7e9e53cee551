"""`bansha run`: the parts of the bot, put together and kept running."""

import asyncio
import contextlib
import gc
import logging
import math
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, TypeAlias

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.app import clock_repair, restored_games
from bot.app.listener import listening
from bot.core import faults, jobs, outages, unreadable
from bot.core.sweep import sweep
from bot.core.transaction import Services
from bot.features import load_features
from bot.runtime.clock import TOLERANCE, Clock
from bot.runtime.config import Config, WebhookConfig
from bot.runtime.errors import StartupError
from bot.runtime.logs import configure_logging
from bot.runtime.scheduler import Scheduler
from bot.runtime.tasks import until_one_ends
from bot.store import checks, keys, owner, postponed
from bot.store.connection import open_store
from bot.store.leader import LeaderLease
from bot.store.owner import Owner
from bot.store.transient import retry_transient
from bot.telegram import menus
from bot.telegram.poller import Poller
from bot.telegram.router import Router
from bot.telegram.sender import Sender
from bot.telegram.sign_in import REJECTED, signed_in
from bot.telegram.uptime import Uptime
from bot.telegram.webhook import Webhook
from bot.text.library import RuleLibrary

log = logging.getLogger(__name__)

_TOAST_SECONDS = 2
_SWEEP, _HEAVY_WORK, _MENUS = "sweep", "heavy work", "command menus"
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

_Job: TypeAlias = Callable[[], Coroutine[Any, Any, None]]


class Application:
    def __init__(self, services: Services, bot: Bot, webhook: WebhookConfig | None = None) -> None:
        self.services = services
        self.bot = bot
        self.uptime = Uptime(services)
        self.router = Router(services, bot)
        self.sender = Sender(services, bot)
        self.leads = False
        self._lead = LeaderLease(services.store)
        self._latest = 0.0
        self._has_menus = False
        self._scheduler = Scheduler(_log_failure)
        services.store.on_job = partial(self._scheduler.run_now, _HEAVY_WORK)
        wake = partial(self._scheduler.run_now, _SWEEP)
        self.poller = Poller(services, bot, self.router, self.uptime, wake)
        self.webhook = webhook and Webhook(services, bot, webhook, self.router, self.uptime, wake)

    @property
    def stands_by(self) -> bool:
        return not (self.webhook or self.leads)

    async def run(self) -> None:
        """Until it is cancelled. Behind a webhook every process works; polling, only the lead."""
        try:
            if webhook := self.webhook:
                leading = self._lead_in_turn(webhook.keep_registered)
                await until_one_ends(leading, self._work(webhook.watch))
            else:
                await until_one_ends(self._lead_in_turn(lambda: self._work(self.poller.run)))
        except InvalidToken:
            raise StartupError(REJECTED) from None
        finally:
            await asyncio.gather(self.sender.finish(), self.router.toasted(_TOAST_SECONDS))
            await self._lead.give_up()

    async def sweep(self) -> int:
        await self._repair()
        if self.services.clock.in_doubt:
            return 0
        count = await sweep(self.services, self.uptime.until)
        while games := await self._untold():
            await outages.tell(self.services, games)
            # Deadlines do not wait until every game has been told.
            count += await sweep(self.services, self.uptime.until)
        return count

    async def recall_time(self) -> None:
        """The clock may have been set back while the bot was stopped."""
        with contextlib.suppress(ValueError):
            self._latest = float(await self.services.store.raw(keys.HEARD) or 0)

    async def _untold(self) -> list[str]:
        """Games to tell of an outage, once the updates that waited through it have been taken."""
        if games := await outages.untold(self.services):
            await self.uptime.read_outages()
        is_caught_up = all(one.until <= self.uptime.until for one in self.services.outages)
        return games if is_caught_up else []

    async def _repair(self) -> None:
        """What a clock that went back, or a Redis that lost its last writes, has left wrong."""
        now, latest = self.services.clock.now(), max(self._latest, self.uptime.until)
        if latest > now + TOLERANCE:
            self._latest, self.uptime.until = latest, 0
            await postponed.queue_due(self.services.store, math.inf)
            await clock_repair.rewind(self.services, latest)
        self._latest = now
        await restored_games.pause_if_cut_off(self.services)

    async def _lead_in_turn(self, job: _Job) -> None:
        while True:
            if not await retry_transient(self._lead.take):
                if not self.webhook:
                    log.info("Another process is serving this bot. Standing by.")
                await self._lead.wait()
                log.info("Taking the lead.")
            # The games may have been moved while this process waited.
            await retry_transient(lambda: owner.require(self.services.store, self.services.bot_id))
            self.leads, self._has_menus = True, False
            self._scheduler.run_now(_MENUS)
            try:
                await until_one_ends(self._lead.hold(), job())
            finally:
                self.leads = False

    async def _work(self, listen: _Job) -> None:
        await retry_transient(self._repair)
        await retry_transient(lambda: unreadable.retry(self.services))
        await retry_transient(lambda: restored_games.pause_restored(self.services))
        scheduler = self._scheduler
        async with scheduler.running():
            scheduler.every(1, _SWEEP, self.sweep)
            # This process's own jobs start at once. Another may have left some behind.
            scheduler.every(1, _HEAVY_WORK, partial(jobs.run_waiting, self.services))
            scheduler.every(60, _MENUS, self._publish_menus)
            await until_one_ends(listen(), self.sender.run())

    async def _publish_menus(self) -> None:
        if self.leads and not self._has_menus:
            await menus.publish(self.bot, self.services.library, self.services.features)
            self._has_menus = True


def _log_failure(job: str, error: Exception) -> None:
    cause = error if isinstance(error, TelegramError) else faults.describe(error)
    log.warning('The timed job "%s" failed, and will run again: %s', job, cause)


@asynccontextmanager
async def assemble(
    config: Config, clock: Clock, library: RuleLibrary
) -> AsyncIterator[Application]:
    async with signed_in(config, clock) as bot, open_store(config) as store:
        await owner.claim(store, Owner(bot.id, bot.username))
        await checks.adopt(store)
        reads_all = bool(bot.bot.can_read_all_group_messages)
        services = Services(
            store,
            library,
            load_features(),
            clock,
            bot.id,
            bot.username,
            reads_all,
            config.allowed_groups,
        )
        services.bot = bot
        app = Application(services, bot, config.webhook)
        await app.recall_time()
        yield app


def run(config: Config) -> int:
    as_json = config.log_format == "json" if config.log_format else not sys.stderr.isatty()
    configure_logging(config.require_token(), as_json=as_json)
    library = RuleLibrary()
    for plugin, cause in library.broken.items():
        log.error("The plugin %s is left out: %s", plugin, cause)
    load_features()
    # What is loaded by now stays for good, and a batch's objects are mostly gone by its end.
    gc.freeze()
    gc.enable()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # While a job computes, an update waits this long for the interpreter after each of its reads.
    sys.setswitchinterval(0.0005)
    asyncio.run(_serve_until_told(config, library))
    log.info("Stopped.")
    return 0


async def _serve_until_told(config: Config, library: RuleLibrary) -> None:
    serving = asyncio.create_task(_serve(config, library))

    def stop() -> None:
        # A second signal must not cut the tidying short; it takes a few seconds at most.
        if not serving.cancelling():
            serving.cancel()

    for kind in signal.SIGINT, signal.SIGTERM:
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(kind, stop)
    with contextlib.suppress(asyncio.CancelledError):
        await serving


async def _serve(config: Config, library: RuleLibrary) -> None:
    async with (
        assemble(config, config.clock(), library) as app,
        listening(app, config.listen),
    ):
        for risk in await checks.risks(app.services.store):
            log.warning("%s", risk)
        log.info("@%s is ready. Add it to a group and send /newgame.", app.services.bot_name)
        # The signal may have come while a library was waiting, which can swallow it.
        if not ((task := asyncio.current_task()) and task.cancelling()):
            await app.run()

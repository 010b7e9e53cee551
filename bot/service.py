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
from typing import Any, TypeAlias

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.clock import TOLERANCE, Clock
from bot.config import Config, WebhookConfig
from bot.errors import StartupError
from bot.hosting import faults, jobs, outages, restoring, rewinding, unreadable
from bot.hosting.sweep import sweep
from bot.hosting.work import Host
from bot.incoming import menus
from bot.incoming.hearing import Hearing
from bot.incoming.poller import Poller
from bot.incoming.router import Router
from bot.incoming.webhook import Webhook
from bot.logs import configure_logging
from bot.metronome import Metronome
from bot.operating.listener import listening
from bot.outgoing import postponed
from bot.outgoing.postman import Postman
from bot.store import checks, keys, owner
from bot.store.connection import open_store
from bot.store.lead import Lead
from bot.store.owner import Owner
from bot.store.trouble import insist
from bot.tasks import until_one_ends
from bot.telegram_api.meeting import REJECTED, meet_telegram
from bot.words.shelf import Shelf

log = logging.getLogger(__name__)

_TOAST_SECONDS = 2
_MENUS_RETRIED_AFTER = 60
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

_Job: TypeAlias = Callable[[], Coroutine[Any, Any, None]]


class Service:
    def __init__(self, host: Host, bot: Bot, webhook: WebhookConfig | None = None) -> None:
        self.host = host
        self.bot = bot
        self.hearing = Hearing(host)
        self.router = Router(host, bot)
        self.postman = Postman(host, bot)
        self.leads = False
        self._lead = Lead(host.store)
        self._latest = 0.0
        self._metronome = Metronome()
        wake = self._metronome.beat_now
        self.poller = Poller(host, bot, self.router, self.hearing, wake)
        self.webhook = webhook and Webhook(host, bot, webhook, self.router, self.hearing, wake)

    @property
    def stands_by(self) -> bool:
        return not (self.webhook or self.leads)

    async def run(self) -> None:
        """Until it is cancelled. Behind a webhook every process works; polling, only the lead."""
        try:
            with self._metronome.running():
                if webhook := self.webhook:
                    leading = self._lead_in_turn(webhook.keep_registered)
                    await until_one_ends(leading, self._work(webhook.watch))
                else:
                    await until_one_ends(self._lead_in_turn(lambda: self._work(self.poller.run)))
        except InvalidToken:
            raise StartupError(REJECTED) from None
        finally:
            await asyncio.gather(self.postman.finish(), self.router.toasted(_TOAST_SECONDS))
            await self._lead.give_up()

    async def sweep(self) -> int:
        await self._mend()
        if self.host.clock.in_doubt:
            return 0
        count = await sweep(self.host, self.hearing.until)
        while games := await self._untold():
            await outages.tell(self.host, games)
            # Deadlines do not wait until every game has been told.
            count += await sweep(self.host, self.hearing.until)
        return count

    async def recall_time(self) -> None:
        """The clock may have been set back while the bot was stopped."""
        with contextlib.suppress(ValueError):
            self._latest = float(await self.host.store.raw(keys.HEARD) or 0)

    async def _untold(self) -> list[str]:
        """Games to tell of an outage, once the updates that waited through it have been taken."""
        if games := await outages.untold(self.host):
            await self.hearing.read_outages()
        is_caught_up = all(one.until <= self.hearing.until for one in self.host.outages)
        return games if is_caught_up else []

    async def _mend(self) -> None:
        """What a clock that went back, or a Redis that lost its last writes, has left wrong."""
        now, latest = self.host.clock.now(), max(self._latest, self.hearing.until)
        if latest > now + TOLERANCE:
            self._latest, self.hearing.until = latest, 0
            await postponed.queue_due(self.host.store, math.inf)
            await rewinding.rewind(self.host, latest)
        self._latest = now
        await restoring.pause_if_cut_off(self.host)

    async def _lead_in_turn(self, job: _Job) -> None:
        while True:
            if not await insist(self._lead.take):
                if not self.webhook:
                    log.info("Another process is serving this bot. Standing by.")
                await self._lead.wait()
                log.info("Taking the lead.")
            # The games may have been moved while this process waited.
            await insist(lambda: owner.require(self.host.store, self.host.bot_id))
            self.leads = True
            try:
                await until_one_ends(self._lead.hold(), job(), self._introduce())
            finally:
                self.leads = False

    async def _work(self, listen: _Job) -> None:
        await insist(self._mend)
        await insist(lambda: unreadable.retry(self.host))
        await insist(lambda: restoring.pause_restored(self.host))
        await until_one_ends(
            listen(), self.postman.run(), self._keep_sweeping(), jobs.keep_running(self.host)
        )

    async def _keep_sweeping(self) -> None:
        while True:
            await self._metronome.wait()
            try:
                await self.sweep()
            except Exception as error:
                log.warning("The sweep failed, and will run again: %s", faults.describe(error))

    async def _introduce(self) -> None:
        while True:
            try:
                await menus.publish(self.bot, self.host.shelf)
            except TelegramError as error:
                log.warning("The command menus could not be set: %s", error)
                await asyncio.sleep(_MENUS_RETRIED_AFTER)
            else:
                await asyncio.Event().wait()


@asynccontextmanager
async def assemble(config: Config, clock: Clock, shelf: Shelf) -> AsyncIterator[Service]:
    async with meet_telegram(config, clock) as bot, open_store(config) as store:
        await owner.claim(store, Owner(bot.id, bot.username))
        await checks.adopt(store)
        reads_all = bool(bot.bot.can_read_all_group_messages)
        host = Host(store, shelf, clock, bot.id, bot.username, reads_all, config.allowed_groups)
        host.bot = bot
        service = Service(host, bot, config.webhook)
        await service.recall_time()
        yield service


def run(config: Config) -> int:
    as_json = config.log_format == "json" if config.log_format else not sys.stderr.isatty()
    configure_logging(config.require_token(), as_json=as_json)
    shelf = Shelf()
    for plugin, cause in shelf.broken.items():
        log.error("The plugin %s is left out: %s", plugin, cause)
    # What is loaded by now stays for good, and a batch's objects are mostly gone by its end.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    asyncio.run(_serve_until_told(config, shelf))
    log.info("Stopped.")
    return 0


async def _serve_until_told(config: Config, shelf: Shelf) -> None:
    serving = asyncio.create_task(_serve(config, shelf))

    def stop() -> None:
        # A second signal must not cut the tidying short; it takes a few seconds at most.
        if not serving.cancelling():
            serving.cancel()

    for kind in signal.SIGINT, signal.SIGTERM:
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(kind, stop)
    with contextlib.suppress(asyncio.CancelledError):
        await serving


async def _serve(config: Config, shelf: Shelf) -> None:
    async with (
        assemble(config, config.clock(), shelf) as service,
        listening(service, config.listen),
    ):
        for risk in await checks.risks(service.host.store):
            log.warning("%s", risk)
        log.info("@%s is ready. Add it to a group and send /newgame.", service.host.bot_name)
        # The signal may have come while a library was waiting, which can swallow it.
        if not ((task := asyncio.current_task()) and task.cancelling()):
            await service.run()

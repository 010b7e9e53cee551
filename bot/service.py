"""`bansha run`: the parts of the bot, put together and kept running."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.clock import Clock, SkippingClock
from bot.config import Config
from bot.errors import StartupError
from bot.hosting import faults
from bot.hosting.sweep import sweep
from bot.hosting.work import Host
from bot.incoming import menus
from bot.incoming.hearing import Hearing
from bot.incoming.poller import Poller
from bot.incoming.router import PASSING_FAULTS, Router
from bot.logs import configure_logging
from bot.outgoing.postman import Postman
from bot.store.connection import connect
from bot.store.store import Store
from bot.telegram_api.transport import make_bot
from bot.words.shelf import Shelf

log = logging.getLogger(__name__)

_REJECTED = "Telegram rejected BANSHA_TOKEN. Copy it again from @BotFather."
_FIRST_CALL_TRIES = 4


class Service:
    def __init__(self, host: Host, bot: Bot) -> None:
        self.host = host
        self.bot = bot
        self.hearing = Hearing(host)
        self.router = Router(host, bot)
        self.postman = Postman(host, bot)
        self._sweep_wanted = asyncio.Event()
        self.poller = Poller(host, bot, self.router, self.hearing, self._sweep_wanted.set)

    async def run(self) -> None:
        """Until it is cancelled."""
        await faults.retry_unreadable(self.host)
        scheduler = AsyncIOScheduler(timezone="UTC")
        scheduler.add_job(self._wake_sweep, "interval", seconds=1, misfire_grace_time=None)
        scheduler.start()
        try:
            async with asyncio.TaskGroup() as tasks:
                for job in self.poller.run, self.postman.run, self._keep_sweeping, self._introduce:
                    tasks.create_task(job())
        except* InvalidToken:
            raise StartupError(_REJECTED) from None
        finally:
            scheduler.shutdown(wait=False)

    async def sweep(self) -> int:
        return await sweep(self.host, self.hearing.until)

    async def _wake_sweep(self) -> None:
        self._sweep_wanted.set()

    async def _keep_sweeping(self) -> None:
        while True:
            await self._sweep_wanted.wait()
            self._sweep_wanted.clear()
            try:
                await self.sweep()
            except PASSING_FAULTS as error:
                log.warning("The sweep failed, and will run again: %s", type(error).__name__)

    async def _introduce(self) -> None:
        try:
            await menus.publish(self.bot, self.host.shelf)
        except TelegramError as error:
            log.warning("The command menus could not be set: %s", error)


@asynccontextmanager
async def assemble(config: Config, clock: Clock, shelf: Shelf) -> AsyncIterator[Service]:
    bot = make_bot(config)
    try:
        await _meet_telegram(bot)
        async with connect(config) as redis:
            reads_all = bool(bot.bot.can_read_all_group_messages)
            yield Service(Host(Store(redis), shelf, clock, bot.id, bot.username, reads_all), bot)
    finally:
        await bot.shutdown()
        await bot.request.shutdown()


def run(config: Config) -> int:
    configure_logging(config.require_token())
    shelf = Shelf()
    for plugin, cause in shelf.broken.items():
        log.error("The plugin %s is left out: %s", plugin, cause)
    with contextlib.suppress(asyncio.CancelledError):
        asyncio.run(_serve(config, shelf))
    return 0


async def _serve(config: Config, shelf: Shelf) -> None:
    main = asyncio.current_task()
    assert main
    for stop in signal.SIGINT, signal.SIGTERM:
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(stop, main.cancel)
    clock = SkippingClock(config.clock_file) if config.clock_file else Clock()
    async with assemble(config, clock, shelf) as service:
        log.info("@%s is ready. Add it to a group and send /newgame.", service.host.bot_name)
        await service.run()


async def _meet_telegram(bot: Bot) -> None:
    for tries in range(1, _FIRST_CALL_TRIES + 1):
        try:
            await bot.initialize()
            return
        except InvalidToken:
            raise StartupError(_REJECTED) from None
        except TelegramError as error:
            if tries == _FIRST_CALL_TRIES:
                raise StartupError(
                    f"Cannot reach Telegram ({error}). Check the network, BANSHA_PROXY and "
                    "BANSHA_API_URL."
                ) from None
            await asyncio.sleep(0.25 * tries)

"""Updates that Telegram posts to us, and finding out when none is left waiting (C9)."""

import asyncio
import hmac
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import msgspec
from aiohttp import web
from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.core import faults
from bot.core.transaction import Services
from bot.runtime.config import WebhookConfig
from bot.runtime.errors import StartupError
from bot.runtime.stalls import StallMeter
from bot.store.batching import Batcher
from bot.store.posted_updates import PostedUpdates
from bot.telegram import backoff, parser
from bot.telegram.router import Router
from bot.telegram.uptime import TRAVEL_SECONDS, Uptime

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_LOOK_EVERY = 5.0
_SHORTEST_REST = 0.25
# Updates come over many connections at once, so an earlier one may be overtaken for this long.
_OVERTAKEN_FOR = 5.0
# An update whose delivery failed may be held back for this long.
_RETRIED_WITHIN = 120.0
# Private text waits for the updates that it has overtaken, with these pauses between looks.
_GAP_PAUSES = (0.02, 0.08, 0.2, 0.4, 0.8)


@dataclass(frozen=True)
class _Backlog:
    at: float
    cleared_by: int
    """The count of answered updates at which those that waited then have all had their turn."""
    newest: int | None


@dataclass(frozen=True)
class _ClearLine:
    """Telegram had nothing waiting at the last look, and nothing has been posted since."""

    stalled: float
    """The process's total of stalls before that look."""


class Webhook:
    def __init__(
        self,
        services: Services,
        bot: Bot,
        config: WebhookConfig,
        router: Router,
        uptime: Uptime,
        wake_sweep: Callable[[], None],
    ) -> None:
        self._services = services
        self._bot = bot
        self._config = config
        self._router = router
        self._uptime = uptime
        self._wake_sweep = wake_sweep
        self._taken = asyncio.Event()
        self._displaced = asyncio.Event()
        self._uncounted = 0
        self._answered = 0
        self._ids = PostedUpdates(services.store)
        self._backlog: _Backlog | None = None
        self._looked = 0.0
        self._wake_ups = Batcher(self._wake_up_for)
        self._stalls = StallMeter()
        self._clear: _ClearLine | None = None

    async def receive(self, request: web.Request) -> web.Response:
        """Answers 200 only after the commit. Telegram posts again after anything else."""
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._config.secret.encode()):
            return web.Response(status=HTTPStatus.FORBIDDEN)
        arrived = self._services.clock.now()
        try:
            update = msgspec.json.decode(await request.read(), type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            update = {}
        if not isinstance(update.get("update_id"), int):
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        try:
            heard = self._heard_before(arrived)
            early = _is_private_text(update) and not await self._wait_for_turn(update["update_id"])
            awake = self._wake_ups.ask(None)
            await self._router.take(
                [update], arrived, heard=heard, first=awake, may_have_overtaken=early
            )
            await self._uptime.up()
        except Exception as error:
            self._uptime.lost()
            log.warning("An update is left to come again: %s", faults.describe(error))
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        self._uncounted += 1
        self._ids.add(update["update_id"])
        self._taken.set()
        return web.Response()

    def _heard_before(self, arrived: float) -> float:
        """The earliest time at which an update that arrives now may have reached Telegram."""
        clear, self._clear = self._clear, None
        if clear is None or self._uptime.is_down:
            return self._uptime.until
        own_delay = self._stalls.seconds - clear.stalled
        return max(self._uptime.until, arrived - own_delay - TRAVEL_SECONDS)

    async def _wait_for_turn(self, update_id: int) -> bool:
        """Where text goes may depend on a press just before it. False if one may yet come."""
        for pause in _GAP_PAUSES:
            if await self._is_next(update_id):
                return True
            await asyncio.sleep(pause)
        return await self._is_next(update_id)

    async def _is_next(self, update_id: int) -> bool:
        if await self._ids.has_gap_below(update_id):
            return False
        if self._ids.is_known_below(update_id):
            return True
        try:
            return (await self._bot.get_webhook_info()).pending_update_count <= 1
        except TelegramError:
            return False

    async def keep_registered(self) -> None:
        """For one worker at a time, so that two with different settings do not take turns."""
        config, failures = self._config, 0
        while True:
            try:
                await self._bot.set_webhook(
                    config.url, allowed_updates=parser.KINDS, secret_token=config.secret
                )
            except InvalidToken:
                raise
            except TelegramError as error:
                # A failed DNS look-up is reported as a bad address, but it may pass.
                if isinstance(error, BadRequest) and "resolve host" not in str(error).lower():
                    raise StartupError(f"Telegram rejected BANSHA_WEBHOOK_URL: {error}") from None
                failures += 1
                await backoff.wait_after(error, failures)
            else:
                failures = 0
                self._displaced.clear()
                await self._displaced.wait()

    async def watch(self) -> None:
        async def step() -> None:
            await self.look()
            await self._rest()

        with self._stalls.measuring():
            await backoff.repeat(step, self._uptime.lost)

    async def look(self) -> None:
        """Ask Telegram what is still waiting. Whatever is not has been committed."""
        asked = self._looked = self._services.clock.now()
        stalled, self._clear = self._stalls.seconds, None
        newest = await self._ids.newest()
        info = await self._bot.get_webhook_info()
        self._clear = None if info.pending_update_count else _ClearLine(stalled)
        if info.url != self._config.url:
            self._displaced.set()
            self._uptime.lost()
            return
        moving = await self._count_answers()
        if not info.pending_update_count:
            self._backlog = None
            await self._heard_until(asked, newest)
        elif moving:
            await self._wake_up()
            await self._uptime.up()
            await self._follow_backlog(info, asked, newest)
        else:
            self._uptime.lost()

    async def _follow_backlog(self, info: WebhookInfo, asked: float, newest: int | None) -> None:
        """A busy bot's queue is never empty; it is enough that all who stood in it are through."""
        backlog = self._backlog
        failed = info.last_error_date.timestamp() if info.last_error_date else 0
        if asked - failed < _RETRIED_WITHIN:
            self._backlog = None
            return
        if backlog:
            if self._answered < backlog.cleared_by or asked < backlog.at + _OVERTAKEN_FOR:
                return
            await self._heard_until(backlog.at, backlog.newest)
        self._backlog = _Backlog(asked, self._answered + info.pending_update_count, newest)

    async def _count_answers(self) -> bool:
        """Has any worker answered an update since the last look?"""
        ours, self._uncounted = self._uncounted, 0
        before, self._answered = self._answered, await self._ids.count_answered(ours)
        # The first count of a process tells nothing, nor does a count after a gap in looking.
        return self._answered > before and (bool(ours) or not self._uptime.is_down)

    async def _wake_up(self) -> None:
        await self._uptime.resume()
        # Another worker may have been the first to hear again.
        await self._uptime.read_outages()

    async def _wake_up_for(self, posts: list[None]) -> list[None]:
        """Posts that arrive together share one look at the store."""
        await self._wake_up()
        return posts

    async def _heard_until(self, until: float, newest: int | None) -> None:
        """`newest` is the highest id that had been committed by that time."""
        self._ids.complete_to = newest
        await self._wake_up()
        await self._uptime.note(until)
        self._wake_sweep()

    async def _rest(self) -> None:
        """Until something falls due, which an update may bring forward."""
        clock, began = self._services.clock, time.monotonic()
        while True:
            self._taken.clear()
            await self._ids.share()
            due = await self._services.store.next_due()
            self._looked = min(self._looked, clock.now())
            until = min(self._looked + _LOOK_EVERY, float("inf") if due is None else due)
            await clock.wait(self._taken, until)
            if clock.now() >= until:
                break
        await asyncio.sleep(began + _SHORTEST_REST - time.monotonic())


def _is_private_text(update: dict[str, Any]) -> bool:
    """Or anything else sent in private that is no command."""
    match update:
        case {"message": {"chat": {"type": "private"}} as message}:
            return not str(message.get("text", "")).startswith("/")
    return False

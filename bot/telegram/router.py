"""Updates in, commits out: side by side across games, and in order within one."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeGuard

import msgspec
from telegram import Bot

from bot.core import chat_hooks, dispatch, faults, throttle
from bot.core.ordering import JudgeAgain, Origin
from bot.core.reachability import set_reachable
from bot.core.refusals import refuse
from bot.core.request import Request, Toast
from bot.core.transaction import Services, Transaction
from bot.core.updates import (
    BotMembership,
    Incoming,
    Membership,
    Migration,
    Moderation,
    Notice,
    OwnPin,
    TopicChange,
    UserUpdate,
)
from bot.store import keys
from bot.store.documents import Unreadable
from bot.store.people import UpdateOrder
from bot.store.store import Repeated
from bot.store.transient import is_transient
from bot.telegram import parser
from bot.telegram.lanes import Lanes, lanes_of
from bot.telegram.request_rates import RequestRates, is_for_the_bot
from bot.telegram.toasts import Toasts
from phases import Refusal

log = logging.getLogger(__name__)

# Telegram keeps a press for no longer than this.
_PRESS_LIFETIME = 150


class Router:
    def __init__(self, services: Services, bot: Bot) -> None:
        self.counts: Counter[str] = Counter()
        self._services = services
        self._bot = bot
        self._rates = RequestRates(services.clock)
        self._lining_up = asyncio.Lock()
        self._last: dict[int | str, asyncio.Task[None]] = {}
        self._toasts = Toasts(bot)

    async def take(
        self,
        batch: Sequence[dict[str, Any]],
        arrived: float,
        *,
        heard: float,
        first: Awaitable[None] | None = None,
        may_have_overtaken: bool = False,
    ) -> None:
        """Returns once every update is committed, and only then may they be confirmed.

        `heard` is the last time by which every update is known to have been taken.
        Calls that overlap keep their order, in which `first` is awaited too.
        """
        tasks = []
        async with self._lining_up:
            if first is not None:
                await first
            parsed = [(raw["update_id"], await self._parse(raw, arrived)) for raw in batch]
            todo = [(id_, one) for id_, one in parsed if one and not self._is_ignored(one)]
            all_lanes = await lanes_of(self._services.store, [one for _, one in todo])
            for (update_id, one), lanes in zip(todo, all_lanes, strict=True):
                earlier = {self._last[lane] for lane in lanes if lane in self._last}
                taking = self._take_after(earlier, update_id, one, heard, may_have_overtaken)
                tasks.append(task := asyncio.create_task(taking))
                self._last.update(dict.fromkeys(lanes, task))
                task.add_done_callback(partial(self._leave_lanes, lanes))
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome

    async def toasted(self, timeout: float | None = None) -> None:
        await self._toasts.sent(timeout)

    def _leave_lanes(self, lanes: Lanes, task: asyncio.Task[None]) -> None:
        for lane in lanes:
            if self._last.get(lane) is task:
                del self._last[lane]

    def _is_ignored(self, one: Incoming) -> bool:
        """A flood is dropped before it costs a read or a place in any lane."""
        if isinstance(one, UserUpdate) and self._rates.is_flood(one):
            self.counts["flood"] += 1
            return True
        return False

    async def _parse(self, raw: dict[str, Any], arrived: float) -> Incoming | None:
        try:
            return parser.read(raw, self._bot, arrived, reads_all=self._services.reads_all)
        except Exception as error:
            await self._set_aside(raw["update_id"], error)
            return None

    async def _take_after(
        self,
        earlier: set[asyncio.Task[None]],
        update_id: int,
        one: Incoming,
        heard: float,
        may_have_overtaken: bool,
    ) -> None:
        for task in earlier:
            await task
        once = keys.seen(self._services.bot_id, update_id)
        self.counts["taken"] += 1
        try:
            if _asks_for_service(one) and not self._services.serves(one.place.chat):
                await self._services.follow_upgrades()
            if isinstance(one, UserUpdate):
                origin = _origin(one, heard, may_have_overtaken)
                self._toast(one, await self._answer(one, origin, once))
            else:
                await self._services.run(lambda tx: self._notice(tx, one), once=once)
        except Repeated as repeat:
            self.counts["repeated"] += 1
            if isinstance(one, UserUpdate) and repeat.note:
                self._toast(one, msgspec.json.decode(repeat.note, type=Toast))
        except Exception as error:
            # The store is at fault, not the update: it stays unconfirmed, and comes again.
            if is_transient(error):
                raise
            await self._set_aside(update_id, error)

    async def _answer(self, update: UserUpdate, origin: Origin, once: str) -> Toast:
        requests: list[Request] = []

        async def run(deal_with: Callable[[Request], Awaitable[None]]) -> Toast:
            async def job(tx: Transaction) -> Toast:
                tx.origin = replace(origin, claims=[])
                requests.append(request := Request(tx, self._bot, update))
                tx.insistent_asker = update.user.id if self._rates.is_insistent(update) else None
                if self._rates.is_throttled(update):
                    await throttle.note_backlog(tx, update.user.id)
                await deal_with(request)
                if update.press and not self._rates.excess(update):
                    tx.note = msgspec.json.encode(request.toast).decode()
                return request.toast

            return await self._services.run(job, once=once)

        try:
            return await run(self._dispatch)
        except Refusal as raised:
            refusal = raised
        except Exception as error:
            if isinstance(error, Repeated) or is_transient(error):
                raise
            refusal = Refusal("unreadable" if isinstance(error, Unreadable) else "fault")
            await self._set_aside(update.update, error)
            if (room := requests[-1].room) and faults.raised_in_rules(error):
                await faults.halt(self._services, room.match.id, error)

        refused, aloud = requests[-1], is_for_the_bot(update)
        try:
            return await run(lambda request: refuse(request, refused, refusal, aloud=aloud))
        except JudgeAgain:
            return await self._answer(update, origin, once)

    async def _dispatch(self, request: Request) -> None:
        update = request.update
        if self._rates.excess(update):
            raise Refusal("slow-down")
        await dispatch.dispatch(request)

    async def _notice(self, tx: Transaction, one: Notice) -> None:
        if isinstance(one, Migration):
            await chat_hooks.ON_MIGRATION(tx, one)
        elif isinstance(one, Moderation):
            await chat_hooks.ON_MODERATION(tx, one)
        elif isinstance(one, OwnPin):
            await chat_hooks.ON_OWN_PIN(tx, one)
        elif isinstance(one, TopicChange):
            await chat_hooks.ON_TOPIC_CHANGE(tx, one)
        elif isinstance(one, Membership):
            await chat_hooks.ON_MEMBERSHIP(tx, one)
        elif one.place.private:
            await set_reachable(tx, one.place.chat, reachable=one.present, publicly=True)
        else:
            await chat_hooks.ON_BOT_MEMBERSHIP(tx, one)

    def _toast(self, update: UserUpdate, toast: Toast) -> None:
        if update.press:
            self._toasts.send(update.press, toast)

    async def _set_aside(self, update_id: int, error: Exception) -> None:
        name, logged, kept = f"update:{update_id}", faults.describe(error), faults.locate(error)
        if isinstance(error, Unreadable):
            name, logged, kept = error.key, str(error), str(error)
        self.counts["set_aside"] += 1
        log.error("Update %s is set aside: %s", update_id, logged, extra={"update": update_id})
        await self._services.store.set_aside(name, kept)


def _origin(update: UserUpdate, heard: float, may_have_overtaken: bool) -> Origin:
    # A press may have waited in Telegram ever since the queue was last seen empty.
    waited_since = max(heard, update.sent - _PRESS_LIFETIME) if update.press else update.sent
    order = UpdateOrder(update.update, update.sent)
    return Origin(update.user.id, order, min(update.sent, waited_since), may_have_overtaken)


def _asks_for_service(one: Incoming) -> TypeGuard[UserUpdate | BotMembership]:
    if isinstance(one, UserUpdate):
        return is_for_the_bot(one) and not one.place.private
    return isinstance(one, BotMembership) and not one.place.private

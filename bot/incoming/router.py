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

from bot.hosting import chats, earlier_rights, faults, haste, ordering, topics
from bot.hosting.ordering import Origin
from bot.hosting.work import Host, Work
from bot.incoming import dispatch, free_text, registry, updates, welcome
from bot.incoming.ask import Ask, Toast
from bot.incoming.flood import MOST_GROUP_REPLIES_A_MINUTE, UNHURRIED_A_MINUTE, FloodGuard
from bot.incoming.toasts import Toasts
from bot.incoming.updates import (
    BotMembership,
    Incoming,
    Membership,
    Migration,
    Moderation,
    Notice,
    Said,
    TopicChange,
)
from bot.store import keys
from bot.store.documents import Unreadable
from bot.store.records import Group, Person, UpdateOrder
from bot.store.store import Repeated
from bot.store.trouble import is_passing
from phases import Refusal

log = logging.getLogger(__name__)

# Beyond this many over the limit, presses get no toast: toasts too take their share of the line.
_MOST_FLOOD_TOASTS = 30
# Telegram keeps a press for no longer than this.
_PRESS_LIFETIME = 150


class Router:
    def __init__(self, host: Host, bot: Bot) -> None:
        registry.load()
        self.counts: Counter[str] = Counter()
        self._host = host
        self._bot = bot
        self._flood = FloodGuard()
        self._replies = FloodGuard(MOST_GROUP_REPLIES_A_MINUTE)
        self._haste = FloodGuard(UNHURRIED_A_MINUTE)
        self._lining_up = asyncio.Lock()
        self._last: dict[int | str, asyncio.Task[None]] = {}
        self._toasts = Toasts(bot)

    async def take(
        self,
        batch: Sequence[dict[str, Any]],
        arrived: float,
        *,
        heard: float,
        first: Callable[[], Awaitable[None]] | None = None,
        may_have_overtaken: bool = False,
    ) -> None:
        """Returns once every update is committed, and only then may they be confirmed.

        `heard` is the last time by which every update is known to have been taken.
        Calls that overlap keep their order, in which `first` is awaited too.
        """
        tasks = []
        async with self._lining_up:
            if first:
                await first()
            parsed = [(raw["update_id"], await self._parse(raw, arrived)) for raw in batch]
            todo = [(id_, one) for id_, one in parsed if one and not self._is_ignored(one)]
            for (update_id, one), lanes in zip(todo, await self._lanes(todo), strict=True):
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

    def _leave_lanes(self, lanes: set[int | str], task: asyncio.Task[None]) -> None:
        for lane in lanes:
            if self._last.get(lane) is task:
                del self._last[lane]

    def _excess(self, said: Said) -> int:
        if not _is_for_us(said):
            return 0
        return self._flood.excess(said.user.id, _identity(said), said.sent, self._host.clock.now())

    def _is_ignored(self, one: Incoming) -> bool:
        """A flood is dropped before it costs a read or a place in any lane."""
        # One answer a minute to typing, or the answers would be a flood of their own.
        if isinstance(one, Said) and self._excess(one) > (_MOST_FLOOD_TOASTS if one.press else 1):
            self.counts["flood"] += 1
            return True
        return False

    async def _parse(self, raw: dict[str, Any], arrived: float) -> Incoming | None:
        try:
            return updates.read(raw, self._bot, arrived, reads_all=self._host.reads_all)
        except Exception as error:
            await self._set_aside(raw["update_id"], error)
            return None

    async def _lanes(self, todo: list[tuple[int, Incoming]]) -> list[set[int | str]]:
        """For each update, the people, chats and games whose earlier updates it must follow."""
        lanes = [_own_lanes(one) for _, one in todo]
        typed = {one.place.chat for _, one in todo if isinstance(one, Said) and not one.press}
        if not typed:
            return lanes
        store, games = self._host.store, {}
        users, groups = [one for one in typed if one > 0], [one for one in typed if one < 0]
        for user, person in zip(
            users, await store.peek(list(map(keys.person, users)), Person), strict=True
        ):
            games[user] = person.matches if isinstance(person, Person) else []
        for chat, group in zip(
            groups, await store.peek(list(map(keys.group, groups)), Group), strict=True
        ):
            games[chat] = list(group.matches.values()) if isinstance(group, Group) else []
        for own, (_, one) in zip(lanes, todo, strict=True):
            if isinstance(one, Said):
                own.update(games.get(one.place.chat, ()))
        return lanes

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
        once = keys.seen(self._host.bot_id, update_id)
        self.counts["taken"] += 1
        try:
            if _asks_for_service(one) and not self._host.serves(one.place.chat):
                await self._host.follow_upgrades()
            if isinstance(one, Said):
                origin = _origin(one, heard, may_have_overtaken)
                self._toast(one, await self._hear(one, origin, once))
            else:
                await self._host.run(lambda work: self._notice(work, one), once=once)
        except Repeated as repeat:
            self.counts["repeated"] += 1
            if isinstance(one, Said) and repeat.note:
                self._toast(one, msgspec.json.decode(repeat.note, type=Toast))
        except Exception as error:
            # The store is at fault, not the update: it stays unconfirmed, and comes again.
            if is_passing(error):
                raise
            await self._set_aside(update_id, error)

    async def _hear(self, said: Said, origin: Origin, once: str) -> Toast:
        asks: list[Ask] = []

        async def run(deal_with: Callable[[Ask], Awaitable[None]]) -> Toast:
            async def job(work: Work) -> Toast:
                work.origin = replace(origin, claims=[])
                asks.append(ask := Ask(work, self._bot, said))
                work.insistent_asker = said.user.id if self._is_insistent(said) else None
                if self._is_hasty(said):
                    await haste.note_backlog(work, said.user.id)
                await deal_with(ask)
                if said.press and not self._excess(said):
                    work.note = msgspec.json.encode(ask.toast).decode()
                return ask.toast

            return await self._host.run(job, once=once)

        try:
            return await run(self._dispatch)
        except Refusal as raised:
            refusal = raised
        except Exception as error:
            if isinstance(error, Repeated) or is_passing(error):
                raise
            refusal = Refusal("unreadable" if isinstance(error, Unreadable) else "fault")
            await self._set_aside(said.update, error)
            if (table := asks[-1].table) and faults.raised_in_rules(error):
                await faults.halt(self._host, table.match.id, error)

        # Whatever the refused work had changed is dropped with it; only its voice is kept.
        refused = asks[-1]

        async def refuse(ask: Ask) -> None:
            if ask.private:
                await chats.set_reachable(ask.work, ask.user.id, reachable=True)
                await free_text.after_refusal(ask)
            await ordering.keep_claims(refused.work, refusal, ask.work)
            ask.table, ask.language = refused.table, refused.language
            if _is_for_us(said):
                ask.answer(ask.say.refusal(refusal))

        return await run(refuse)

    async def _dispatch(self, ask: Ask) -> None:
        said = ask.said
        if self._excess(said):
            raise Refusal("slow-down")
        await dispatch.dispatch(ask)

    def _is_hasty(self, said: Said) -> bool:
        # A press in a group gets only a toast, and talk there gets nothing.
        if not (said.place.private or (said.is_command and not said.press)):
            return False
        return bool(
            self._haste.excess(said.user.id, _identity(said), said.sent, self._host.clock.now())
        )

    def _is_insistent(self, said: Said) -> bool:
        if said.press or said.place.private or not said.is_command:
            return False
        who = said.user.id, said.place.chat
        return bool(self._replies.excess(who, said.message, said.sent, self._host.clock.now()))

    async def _notice(self, work: Work, one: Notice) -> None:
        if isinstance(one, Migration):
            await chats.migrate(work, one.old, one.new)
        elif isinstance(one, Moderation):
            await earlier_rights.follow_moderator(work, one.chat, one.was, one.now)
        elif isinstance(one, TopicChange):
            await topics.changed(work, one.chat, one.topic, is_closed=one.closed)
        elif isinstance(one, Membership):
            await (chats.member_came if one.present else chats.member_left)(
                work, one.chat, one.user
            )
        elif one.place.private:
            await chats.set_reachable(work, one.place.chat, reachable=one.present, publicly=True)
        elif not one.present:
            await chats.bot_removed(work, one.place.chat)
        else:
            await chats.bot_present(work, one.place.chat, one.rights)
            if one.added:
                await welcome.greet(work, one)

    def _toast(self, said: Said, toast: Toast) -> None:
        if said.press:
            self._toasts.send(said.press, toast)

    async def _set_aside(self, update_id: int, error: Exception) -> None:
        name, logged, kept = f"update:{update_id}", faults.describe(error), faults.locate(error)
        if isinstance(error, Unreadable):
            name, logged, kept = error.key, str(error), str(error)
        self.counts["set_aside"] += 1
        log.error("Update %s is set aside: %s", update_id, logged, extra={"update": update_id})
        await self._host.store.set_aside(name, kept)


def _origin(said: Said, heard: float, may_have_overtaken: bool) -> Origin:
    # A press may have waited in Telegram ever since the queue was last seen empty.
    waited_since = max(heard, said.sent - _PRESS_LIFETIME) if said.press else said.sent
    order = UpdateOrder(said.update, said.sent)
    return Origin(said.user.id, order, min(said.sent, waited_since), may_have_overtaken)


def _identity(said: Said) -> tuple[int, int, str]:
    return said.place.chat, said.message, said.press


def _is_for_us(said: Said) -> bool:
    """As against people's talk among themselves."""
    return bool(said.press) or said.place.private or said.is_command


def _asks_for_service(one: Incoming) -> TypeGuard[Said | BotMembership]:
    if isinstance(one, Said):
        return _is_for_us(one) and not one.place.private
    return isinstance(one, BotMembership) and not one.place.private


def _own_lanes(one: Incoming) -> set[int | str]:
    if isinstance(one, Migration):
        return {one.old, one.new}
    if isinstance(one, Membership):
        return {one.chat, one.user}
    if isinstance(one, Moderation | TopicChange):
        return {one.chat}
    if isinstance(one, BotMembership):
        return {one.place.chat}
    # A start link may name a game that is not among the sender's yet.
    linked = one.text.split("_")[1:2] if one.text.startswith("/start ") else []
    game = one.text.split(":")[1:2] if one.press else linked
    return {one.place.chat, one.user.id, *filter(None, game)}

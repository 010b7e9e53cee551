"""Empties the outbox as fast as Telegram allows: chats side by side, each in its own order."""

import asyncio
import contextlib
import logging
from collections import Counter
from functools import partial

from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    EndPointNotFound,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from bot.core import chat_hooks, faults
from bot.core.reachability import set_reachable
from bot.core.transaction import Services
from bot.core.updates import Migration
from bot.runtime.tasks import until_one_ends
from bot.store import keys, postponed
from bot.store.mail import (
    Claim,
    Document,
    Edit,
    Greeting,
    Mail,
    MessageAction,
    Muting,
    Relayed,
    RightsCheck,
    Speech,
    TextMessage,
)
from bot.store.outbox import LEASE_SECONDS, Outbox
from bot.store.transient import STORE_ERRORS, is_transient, retry_transient
from bot.store.write import Write
from bot.telegram import failures, mail_kinds
from bot.telegram.delivery import Delivery
from bot.telegram.failures import CannotPost
from bot.telegram.round_trips import RoundTrips
from bot.telegram.waits import seconds_asked

log = logging.getLogger(__name__)

_IN_FLIGHT = 64
_LOOK_EVERY = 0.5
_SECONDS_TO_FINISH = 3
_LONGEST_BACKOFF = 60.0
_SHUT_OUT_RETRY = 600.0
_KEPT_WHILE_SHUT_OUT = 7 * 24 * 3600
_SHUT_OUT_REMEMBERED = 90 * 24 * 3600
_LONGEST_FLOOD_WAIT = 600
_NO_TEXT = MessageAction, Document, Muting, RightsCheck
_TRIES_IF_REFUSED, _TRIES_IF_MUTING, _TRIES_IF_DISPENSABLE = 3, 6, 10


class Sender:
    def __init__(self, services: Services, bot: Bot) -> None:
        self.counts: Counter[str] = Counter()
        """Deliveries by outcome. Only after an `unknown` or `lapsed` one may a message repeat."""
        self._services = services
        self._bot = bot
        self._outbox = Outbox(services.store)
        self._round_trips = RoundTrips()
        self._under_way: dict[asyncio.Task[None], int] = {}
        self._looked_for_postponed = 0.0
        self._claiming = asyncio.Lock()

    async def run(self) -> None:
        """Until it is cancelled; `finish` comes after that."""
        await retry_transient(self._outbox.end_leases_of_the_dead)
        await until_one_ends(self._keep_dispatching(), self._renew_leases())

    async def finish(self) -> None:
        """What is on its way gets a moment to land, or a restart would send it again."""
        await self.landed(timeout=_SECONDS_TO_FINISH)
        for task in list(self._under_way):
            task.cancel()

    async def _keep_dispatching(self) -> None:
        services = self._services
        while True:
            services.store.has_mail.clear()
            try:
                next_at = await self.dispatch()
            except STORE_ERRORS as error:
                log.warning("The outbox cannot be read: %s", type(error).__name__)
                next_at = None
            # Mail from another process, and lapsed leases, wake nobody.
            next_look = services.clock.now() + _LOOK_EVERY
            await services.clock.wait(services.store.has_mail, min(next_at or next_look, next_look))

    async def dispatch(self) -> float | None:
        """Start all that may be sent now. Gives the time at which more may."""
        now = self._services.clock.now()
        if abs(now - self._looked_for_postponed) >= _LOOK_EVERY:
            self._looked_for_postponed = now
            await postponed.queue_due(self._services.store, now)
        # The rehearsal dispatches too, and must find under way whatever the loop has claimed.
        async with self._claiming:
            room = _IN_FLIGHT - len(self._under_way)
            claims, next_at = await self._outbox.claim(self._services.clock.now(), room)
        self.counts["lapsed"] = self._outbox.lapsed
        for claim in claims:
            task = asyncio.create_task(self._send(claim))
            self._under_way[task] = claim.chat
            task.add_done_callback(self._under_way.pop)
        return next_at

    async def landed(self, timeout: float | None = None) -> bool:
        """Wait for what is on its way. False if nothing was."""
        under_way = list(self._under_way)
        if under_way:
            await asyncio.wait(under_way, timeout=timeout)
        return bool(under_way)

    async def _send(self, claim: Claim) -> None:
        delivery = Delivery(self._services, self._bot, claim)
        try:
            await self._release(delivery, await self._outcome(delivery))
        except Exception as error:
            log.error("A delivery is left to its lease: %s", faults.describe(error))

    async def _outcome(self, delivery: Delivery) -> float | None:
        try:
            return await self._attempt(delivery)
        except Exception as error:
            if is_transient(error):
                return self._services.clock.now() + _LOOK_EVERY
            await retry_transient(partial(self._give_up, delivery.claim, faults.describe(error)))
            if delivery.match_id and faults.raised_in_rules(error):
                await retry_transient(
                    partial(faults.halt, self._services, delivery.match_id, error)
                )
            return None

    async def _attempt(self, delivery: Delivery) -> float | None:
        """None if the mail is done with; otherwise when to try it again."""
        claim, clock = delivery.claim, self._services.clock
        try:
            await mail_kinds.deliver(delivery)
        except RetryAfter as error:
            return await self._wait_as_told(delivery, seconds_asked(error))
        except ChatMigrated as moved:
            migration = Migration(claim.chat, moved.new_chat_id)
            await self._services.run(lambda tx: chat_hooks.ON_MIGRATION(tx, migration))
            return clock.now()
        except CannotPost:
            retry_at = await self._shut_out(claim, _backoff(claim, _SHUT_OUT_RETRY))
            # An answer may fail only in the topic that it is for, so it must not hold up the rest.
            return None if _is_answer(claim.mail) else retry_at
        except TelegramError as error:
            return await self._after_failure(claim, error)
        if delivery.rejected:
            await self._give_up(claim, delivery.rejected)
        else:
            self.counts["needless" if delivery.ended is None else "sent"] += 1
        if claim.was_shut_out and delivery.posted:
            # The message has gone out, and failing here would send it again.
            await retry_transient(
                lambda: self._services.run(lambda tx: chat_hooks.ON_LET_IN(tx, claim.chat))
            )
        return None

    async def _wait_as_told(self, delivery: Delivery, seconds: float) -> float | None:
        self.counts["flood"] += 1
        claim, until = delivery.claim, self._services.clock.now() + seconds
        if isinstance(mail := claim.mail, MessageAction | Muting):
            postponed.postpone(delivery.write, claim, mail, until)
            return None
        if claim.chat < 0 and seconds * (claim.tries + 1) >= _LONGEST_FLOOD_WAIT:
            return await self._shut_out(claim, seconds)
        return until

    async def _after_failure(self, claim: Claim, error: TelegramError) -> float | None:
        if failures.shuts_out(error):
            return await self._shut_out(claim, _SHUT_OUT_RETRY)
        # A group's messages are tried until their delivery can tell what is at fault.
        is_for_group = claim.chat < 0 and not isinstance(claim.mail, _NO_TEXT)
        if isinstance(error, BadRequest) and not is_for_group:
            await self._give_up(claim, f"Telegram said: {error}")
            return None
        is_spent = not is_for_group and _has_had_its_tries(claim, error)
        if is_spent and await failures.telegram_answers(self._bot):
            if not await self._services.run(
                lambda tx: chat_hooks.ON_MAIL_FAILING(tx, claim.chat, claim.mail)
            ):
                await self._give_up(claim, f"Telegram keeps saying: {error}")
            return None
        self.counts["unknown"] += 1
        log.warning("Sending to %s failed (%s), and will be tried again", _named(claim), error)
        return self._services.clock.now() + _backoff(claim, _LONGEST_BACKOFF)

    async def _release(self, delivery: Delivery, retry_at: float | None) -> None:
        claim, write = delivery.claim, delivery.write
        if retry_at is None and (panel := delivery.panel):
            write.stop_expecting_panel(panel, claim.chat)
        if delivery.round_trip is not None:
            self._round_trips.note(delivery.round_trip)
        sent_at = delivery.ended
        write.release(claim, sent_at=sent_at, retry_at=retry_at, lead=self._round_trips.lead)
        # Giving up here would send the message a second time.
        try:
            await retry_transient(lambda: self._services.store.commit(write))
        except STORE_ERRORS as error:
            log.error("What a delivery left cannot be stored: %s", faults.describe(error))
            bare = Write()
            bare.release(claim, sent_at=sent_at, retry_at=retry_at)
            await retry_transient(lambda: self._services.store.commit(bare))

    async def _shut_out(self, claim: Claim, wait: float) -> float | None:
        """A person who blocks the bot misses his messages; a group's wait for the bot's return."""
        self.counts["shut_out"] += 1
        services, chat = self._services, claim.chat
        if chat > 0:
            await services.run(lambda tx: set_reachable(tx, chat, reachable=False))
            return None
        async with services.store.writing() as write:
            write.put(keys.shut_out(chat), 1, keep_seconds=_SHUT_OUT_REMEMBERED)
        game_waits = await services.run(lambda tx: chat_hooks.ON_SHUT_OUT(tx, chat))
        now, mail = services.clock.now(), claim.mail
        if _is_answer(mail) or isinstance(mail, MessageAction | Muting):
            keep = now - mail.queued < _SHUT_OUT_RETRY * 6
        else:
            keep = game_waits or now - mail.queued < _KEPT_WHILE_SHUT_OUT
        return now + wait if keep else None

    async def _give_up(self, claim: Claim, cause: str) -> None:
        self.counts["set_aside"] += 1
        where = {"chat": claim.chat} if claim.chat < 0 else {}
        log.error("A message to %s is set aside: %s", _named(claim), cause, extra=where)
        await self._services.store.set_aside(f"mail:{claim.chat}:{claim.stamp}", cause)

    async def _renew_leases(self) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 5)
            if self._under_way:
                with contextlib.suppress(*STORE_ERRORS):
                    await self._outbox.renew(self._under_way.values())


def _named(claim: Claim) -> str:
    """For the log. Who gets a message at night would show who has a skill or a team."""
    return str(claim.chat) if claim.chat < 0 else "a private chat"


def _backoff(claim: Claim, longest: float) -> float:
    return min(longest, 2.0 ** min(claim.tries, 12) / 2)


def _is_answer(mail: Mail) -> bool:
    return mail.is_answer if isinstance(mail, TextMessage) else isinstance(mail, Edit | Greeting)


def _has_had_its_tries(claim: Claim, error: TelegramError) -> bool:
    # PTB gives no status: a 404 is one of these two, and a 413 is known by its words.
    if isinstance(error, InvalidToken | EndPointNotFound) or "too large" in str(error).lower():
        return claim.tries + 1 >= _TRIES_IF_REFUSED
    mail = claim.mail
    if isinstance(mail, Muting):
        return claim.tries + 1 >= _TRIES_IF_MUTING
    return (
        not isinstance(mail, TextMessage | Relayed | Speech)
        and claim.tries + 1 >= _TRIES_IF_DISPENSABLE
    )

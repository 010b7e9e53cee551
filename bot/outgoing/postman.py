"""Empties the outbox as fast as Telegram allows: chats side by side, each in its own order."""

import asyncio
import contextlib
import logging
from collections import Counter

from redis import RedisError
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.hosting import chats, faults
from bot.hosting.work import Host
from bot.outgoing.delivery import Delivery
from bot.store import keys
from bot.store.mail import Claim, Letter
from bot.store.outbox import LEASE_SECONDS, Outbox
from bot.store.store import Conflict
from bot.telegram_api.waits import seconds_asked

log = logging.getLogger(__name__)

_IN_FLIGHT = 64
_LONGEST_BACKOFF = 60.0
_SHUT_OUT_RETRY = 600.0
_KEPT_WHILE_SHUT_OUT = 7 * 24 * 3600
_SHUT_OUT = (
    "not enough rights to send",
    "have no rights to send",
    "chat not found",
    "topic_closed",
)


class Postman:
    def __init__(self, host: Host, bot: Bot) -> None:
        self.counts: Counter[str] = Counter()
        """Deliveries by outcome. After an `unknown` one, the same message may be sent again."""
        self._host = host
        self._bot = bot
        self._outbox = Outbox(host.store)
        self._flying: dict[asyncio.Task[None], int] = {}

    async def run(self) -> None:
        host = self._host
        renewing = asyncio.create_task(self._renew_leases())
        try:
            while True:
                host.store.has_mail.clear()
                try:
                    next_at = await self.dispatch()
                except (RedisError, OSError) as error:
                    log.warning("The outbox cannot be read: %s", type(error).__name__)
                    next_at = None
                # Mail from another process, and lapsed leases, wake nobody.
                glance = host.clock.now() + 0.5
                await host.clock.wait(host.store.has_mail, min(next_at or glance, glance))
        finally:
            # What is on its way gets a moment to land, or a restart would send it again.
            await self.landed(timeout=3)
            for task in [renewing, *self._flying]:
                task.cancel()

    async def dispatch(self) -> float | None:
        """Start all that may be sent now. Gives the time at which more may."""
        room = _IN_FLIGHT - len(self._flying)
        claims, next_at = await self._outbox.claim(self._host.clock.now(), room)
        for claim in claims:
            task = asyncio.create_task(self._carry(claim))
            self._flying[task] = claim.chat
            task.add_done_callback(self._flying.pop)
        return next_at

    async def landed(self, timeout: float | None = None) -> bool:
        """Wait for what is on its way. False if nothing was."""
        flying = list(self._flying)
        if flying:
            await asyncio.wait(flying, timeout=timeout)
        return bool(flying)

    async def _carry(self, claim: Claim) -> None:
        delivery = Delivery(self._host, self._bot, claim)
        try:
            retry_at = await self._attempt(delivery)
            await self._release(delivery, retry_at)
        except (RedisError, OSError, Conflict) as error:
            log.warning("A delivery is left to its lease: %s", type(error).__name__)

    async def _attempt(self, delivery: Delivery) -> float | None:
        """None if the mail is done with; otherwise when to try it again."""
        claim, clock = delivery.claim, self._host.clock
        try:
            await delivery.make()
        except RetryAfter as error:
            self.counts["flood"] += 1
            return clock.now() + seconds_asked(error)
        except ChatMigrated as moved:
            new = moved.new_chat_id
            await self._host.run(lambda work: chats.migrate(work, claim.chat, new))
            return clock.now()
        except (Forbidden, BadRequest) as error:
            if isinstance(error, Forbidden) or any(one in str(error).lower() for one in _SHUT_OUT):
                return await self._shut_out(claim)
            await self._give_up(claim, f"Telegram said: {error}")
        except TelegramError as error:
            self.counts["unknown"] += 1
            log.warning("Sending to %s failed (%s), and will be tried again", claim.chat, error)
            return clock.now() + min(_LONGEST_BACKOFF, 2.0 ** min(claim.tries, 10) / 2)
        except (RedisError, OSError, Conflict):
            raise
        except Exception as error:
            await self._give_up(claim, faults.describe(error))
            if delivery.match_id and faults.raised_in_rules(error):
                await faults.halt(self._host, delivery.match_id, error)
        else:
            self.counts["sent" if delivery.called else "needless"] += 1
        return None

    async def _release(self, delivery: Delivery, retry_at: float | None) -> None:
        claim, write = delivery.claim, delivery.write
        if retry_at is None and (panel := delivery.panel):
            write.redis("SREM", keys.panels(*panel), claim.chat)
        sent_at = self._host.clock.now() if delivery.called else None
        write.release(claim, sent_at=sent_at, retry_at=retry_at)
        # Giving up here would send the message a second time.
        while True:
            try:
                await self._host.store.commit(write)
                return
            except (RedisError, OSError):
                await asyncio.sleep(0.2)

    async def _shut_out(self, claim: Claim) -> float | None:
        """A person who blocks the bot misses his letters; a group's wait for the bot's return."""
        self.counts["shut_out"] += 1
        host, chat = self._host, claim.chat
        if chat > 0:
            await host.run(lambda work: chats.set_reachable(work, chat, reachable=False))
            return None
        await host.run(lambda work: chats.bot_removed(work, chat))
        now, mail = host.clock.now(), claim.mail
        worth_keeping = isinstance(mail, Letter) and mail.reply_to is None
        keep = now - mail.queued < (_KEPT_WHILE_SHUT_OUT if worth_keeping else _SHUT_OUT_RETRY * 6)
        return now + _SHUT_OUT_RETRY if keep else None

    async def _give_up(self, claim: Claim, cause: str) -> None:
        self.counts["set_aside"] += 1
        log.error("A message to %s is set aside: %s", claim.chat, cause)
        await self._host.store.set_aside(f"mail:{claim.chat}:{claim.stamp}", cause)

    async def _renew_leases(self) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 4)
            if self._flying:
                with contextlib.suppress(RedisError, OSError):
                    await self._outbox.renew(self._flying.values())

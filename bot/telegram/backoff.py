"""What to do when updates cannot be had: say so now and then, and wait."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from telegram.error import InvalidToken, RetryAfter, TelegramError

from bot.core import faults
from bot.store.transient import STORE_ERRORS, is_transient
from bot.telegram.waits import seconds_asked

log = logging.getLogger(__name__)

_LONGEST = 3.0


async def repeat(step: Callable[[], Awaitable[None]], on_failure: Callable[[], None]) -> None:
    """For ever, through any trouble of Telegram's or the store's but a revoked token."""
    failures = 0
    while True:
        try:
            await step()
            failures = 0
        except InvalidToken:
            raise
        except Exception as error:
            if not (isinstance(error, (TelegramError, *STORE_ERRORS)) or is_transient(error)):
                raise
            on_failure()
            failures += 1
            await wait_after(error, failures)


async def wait_after(error: Exception, failures: int) -> None:
    if failures & (failures - 1) == 0:
        cause = error if isinstance(error, TelegramError) else faults.describe(error)
        log.warning("Cannot take updates, and will keep trying: %s", cause)
    backoff = min(_LONGEST, 0.1 * 2 ** min(failures, 10))
    await asyncio.sleep(seconds_asked(error) if isinstance(error, RetryAfter) else backoff)

"""What to do when updates cannot be had: say so now and then, and wait."""

import asyncio
import logging

from telegram.error import RetryAfter, TelegramError

from bot.hosting import faults
from bot.telegram_api.waits import seconds_asked

log = logging.getLogger(__name__)

_LONGEST = 3.0


async def wait_after(error: Exception, failures: int) -> None:
    if failures & (failures - 1) == 0:
        cause = error if isinstance(error, TelegramError) else faults.describe(error)
        log.warning("Cannot take updates, and will keep trying: %s", cause)
    backoff = min(_LONGEST, 0.1 * 2 ** min(failures, 10))
    await asyncio.sleep(seconds_asked(error) if isinstance(error, RetryAfter) else backoff)

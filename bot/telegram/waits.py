"""How long Telegram has asked us to wait."""

import warnings
from datetime import timedelta

from telegram.error import RetryAfter


def seconds_asked(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # PTB is moving this from int to timedelta
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)

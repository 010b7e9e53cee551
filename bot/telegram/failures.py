"""What a failed call says about its chat. Telegram's wording varies, so little rests on it."""

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.store import keys
from bot.store.mail import Claim
from bot.store.store import Store

_SHUT_OUT = (
    "not enough rights to send",
    "have no rights to send",
    "have no write access",
    "chat not found",
    "chat_restricted",
    "chat_write_forbidden",
)
# With the waits between them, seven tries take half a minute.
_TRIES_IF_REFUSED, _TRIES_IF_FAILING = 3, 7
_HEARD_LATELY = 20


class CannotPost(Exception):
    """The group takes not even the simplest message."""


def says(error: TelegramError, *descriptions: str) -> bool:
    return any(description in str(error).lower() for description in descriptions)


def shuts_out(error: TelegramError) -> bool:
    """Does the error say outright that the bot may not write to the chat?"""
    # A group that takes no files may still take text.
    if says(error, "to send documents"):
        return False
    return isinstance(error, Forbidden) or says(error, *_SHUT_OUT)


def is_unexplained(error: TelegramError) -> bool:
    """The message may be at fault, or the chat, or Telegram for a moment."""
    return not (isinstance(error, RetryAfter | ChatMigrated) or shuts_out(error))


async def has_lasted(
    store: Store, bot: Bot, claim: Claim, error: TelegramError, now: float
) -> bool:
    """Has an unexplained failure outlived its retries, with Telegram otherwise in reach?"""
    if not is_unexplained(error):
        return False
    if isinstance(error, BadRequest):
        return claim.tries + 1 >= _TRIES_IF_REFUSED
    if claim.tries + 1 < _TRIES_IF_FAILING:
        return False
    # While no updates come in either, no window closes, and the time is given back (C9).
    heard = float(await store.raw(keys.HEARD) or 0)
    return now - heard < _HEARD_LATELY or await telegram_answers(bot)


async def telegram_answers(bot: Bot) -> bool:
    """An outage or a revoked token fails every call, and must not cost any mail."""
    try:
        await bot.get_me()
    except TelegramError:
        return False
    return True

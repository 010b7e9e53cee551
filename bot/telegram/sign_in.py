"""The first call to Telegram, which proves the token and names the bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.runtime.errors import StartupError
from bot.telegram.transport import make_bot

REJECTED = "Telegram rejected BANSHA_TOKEN. Copy it again from @BotFather."
_TRIES = 4


@asynccontextmanager
async def signed_in(config: Config, clock: Clock) -> AsyncIterator[Bot]:
    bot = make_bot(config, clock)
    try:
        await _initialize(bot)
        yield bot
    finally:
        await bot.shutdown()
        await bot.request.shutdown()


async def _initialize(bot: Bot) -> None:
    for tries in range(1, _TRIES + 1):
        try:
            await bot.initialize()
            return
        except InvalidToken:
            raise StartupError(REJECTED) from None
        except TelegramError as error:
            if tries == _TRIES:
                raise StartupError(
                    f"Cannot reach Telegram ({error}). Check the network, BANSHA_PROXY or "
                    "HTTPS_PROXY, and BANSHA_API_URL."
                ) from None
            await asyncio.sleep(0.25 * tries)

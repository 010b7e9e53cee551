"""aiogram."""

import sys

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery


async def answer(query: CallbackQuery) -> None:
    await query.answer("Noted.")


def main(url: str, token: str, concurrency: str) -> None:
    # One connection more, for the poll.
    session = AiohttpSession(api=TelegramAPIServer.from_base(url), limit=int(concurrency) + 1)
    dispatcher = Dispatcher()
    dispatcher.callback_query.register(answer)
    dispatcher.run_polling(Bot(token, session), tasks_concurrency_limit=int(concurrency))


if __name__ == "__main__":
    main(*sys.argv[1:])

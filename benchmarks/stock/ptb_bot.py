"""python-telegram-bot."""

import sys

from telegram import Update
from telegram.ext import Application, CallbackQueryHandler, ContextTypes


async def answer(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.callback_query
    await update.callback_query.answer("Noted.")


def main(url: str, token: str, concurrency: str) -> None:
    builder = Application.builder().token(token).base_url(f"{url}/bot")
    application = builder.concurrent_updates(int(concurrency)).build()
    application.add_handler(CallbackQueryHandler(answer))
    application.run_polling()


if __name__ == "__main__":
    main(*sys.argv[1:])

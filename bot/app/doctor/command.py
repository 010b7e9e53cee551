"""The checks in order. They never poll, set a webhook, take the lead or claim the store."""

import asyncio

from bot.app.doctor import group, store, telegram
from bot.app.doctor.report import Report
from bot.runtime.config import Config


def run(config: Config, chat: int | None) -> int:
    return asyncio.run(examine(config, chat))


async def examine(config: Config, chat: int | None) -> int:
    """Gives the exit status: 1 if there is something to fix."""
    report = Report(config)
    async with telegram.reach(config, report) as bot:
        await store.check(config, report)
        if bot is None:
            report.skip("group", "Not tried, until Telegram answers to the token.")
        elif chat is None:
            report.skip("group", "Add --chat ID to try each kind of call in a group for testing.")
        else:
            await group.check(bot, config, chat, report)
    print(f"\nThings to fix: {report.to_fix}." if report.to_fix else "\nNothing to fix.")
    return 1 if report.to_fix else 0

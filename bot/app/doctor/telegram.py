"""The way to Telegram, the token, the machine's clock and the webhook."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from telegram import Bot, WebhookInfo
from telegram.error import InvalidToken, TelegramError, TimedOut

from bot.app.doctor.report import Report
from bot.runtime.clock import TOLERANCE, Clock, ticks
from bot.runtime.config import TELEGRAM_API_URL, Config
from bot.runtime.errors import StartupError
from bot.telegram.sign_in import REJECTED
from bot.telegram.transport import make_bot

ANSWER_SECONDS = 10.0
_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)


class _DateWatcher(Clock):
    ahead: float | None = None
    """The least by which the machine is ahead of Telegram; negative if it is behind."""

    def compare(self, date: float, asked: float) -> None:
        # The date is in whole seconds, and from some moment between the call and its answer.
        answered = time.time()
        called = answered - (ticks() - asked)
        self.ahead = answered - date if answered < date else max(0.0, called - (date + 1))


@asynccontextmanager
async def reach(config: Config, report: Report) -> AsyncIterator[Bot | None]:
    """Gives the bot, if Telegram answers to its token."""
    dates = _DateWatcher()
    try:
        bot = make_bot(config, dates)
    except StartupError as error:
        report.fix("settings", str(error))
        yield None
        return
    try:
        if await _sign_in(bot, config, report):
            _check_clock(dates.ahead, report)
            await _check_webhook(bot, config, report)
            yield bot
        else:
            for subject in "clock", "webhook":
                report.skip(subject, "Not tried, until Telegram answers to the token.")
            yield None
    finally:
        await bot.shutdown()
        await bot.request.shutdown()


async def _sign_in(bot: Bot, config: Config, report: Report) -> bool:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            await bot.initialize()
    except InvalidToken:
        _report_the_way(config, report)
        report.fix("token", REJECTED)
        return False
    except (TelegramError, TimeoutError) as error:
        report.fix(*_why_unreachable(config, error))
        report.skip("token", "Not tried, until Telegram can be reached.")
        return False
    _report_the_way(config, report)
    if bot.bot.can_join_groups is False:
        report.fix("token", f"@{bot.username} may not join groups. Send @BotFather /setjoingroups.")
    else:
        report.ok("token", f"This is @{bot.username} (bot {bot.id}).")
    return True


def _report_the_way(config: Config, report: Report) -> None:
    api, proxy = urlsplit(config.api_url), config.chosen_proxy()
    if proxy:
        report.ok("proxy", f"{api.hostname} answers through {urlsplit(proxy).hostname}.")
    else:
        report.ok("proxy", f"None is set, and {api.hostname} answers without one.")
    if api.scheme == "https":
        report.ok("certificates", f"That of {api.hostname} is trusted.")
    else:
        report.skip("certificates", "BANSHA_API_URL is plain HTTP.")


def _why_unreachable(config: Config, error: Exception) -> tuple[str, str]:
    """The subject that is at fault, and what to do."""
    host = urlsplit(config.api_url).hostname
    cause = "no answer in time" if isinstance(error, TimeoutError | TimedOut) else str(error)[:200]
    if "certificate" in cause.lower():
        return "certificates", (
            f"That of {host} is not trusted ({cause}). Check this machine's date. If a firewall "
            "opens TLS connections, set SSL_CERT_FILE to its authority's certificate."
        )
    if config.chosen_proxy():
        setting = "BANSHA_PROXY" if config.proxy else "HTTPS_PROXY"
        return "proxy", (
            f"Cannot reach {host} through the proxy ({cause}). Check that it is running, and its "
            f"address and password in {setting}."
        )
    advice = "Where Telegram is blocked, set BANSHA_PROXY."
    if config.api_url != TELEGRAM_API_URL:
        advice = "Check BANSHA_API_URL, or set BANSHA_PROXY."
    return "network", f"Cannot reach {host} ({cause}). {advice}"


def _check_clock(ahead: float | None, report: Report) -> None:
    if ahead is None:
        report.skip("clock", "The Bot API server sends no dates to compare it with.")
    elif abs(ahead) <= TOLERANCE:
        report.ok("clock", f"It is within {TOLERANCE:.0f} seconds of Telegram's.")
    else:
        report.fix(
            "clock",
            f"It is {abs(ahead):.0f} seconds {'ahead of' if ahead > 0 else 'behind'} Telegram's. "
            "Games go by Telegram's, but logs and backups do not. Turn on time sync (NTP).",
        )


async def _check_webhook(bot: Bot, config: Config, report: Report) -> None:
    try:
        info = await bot.get_webhook_info(read_timeout=ANSWER_SECONDS)
    except TelegramError as error:
        report.fix("webhook", f"Telegram did not say how it is set ({error}). Try again.")
        return
    waiting = f"Updates waiting: {info.pending_update_count}."
    if trouble := _webhook_trouble(config, info):
        report.fix("webhook", trouble)
    elif config.webhook is None:
        report.ok("webhook", f"None is set, so the bot polls. {waiting}")
    elif info.url:
        report.ok("webhook", f"Telegram posts to BANSHA_WEBHOOK_URL. {waiting}")
    else:
        report.skip("webhook", "It is not registered yet. Start the bot, and ask again.")


def _webhook_trouble(config: Config, info: WebhookInfo) -> str | None:
    wanted = config.webhook.url if config.webhook else ""
    address = urlsplit(wanted)
    is_allowed = address.scheme == "https" and address.port in _WEBHOOK_PORTS
    # A Bot API server of one's own posts to any address.
    if wanted and not is_allowed and config.api_url == TELEGRAM_API_URL:
        return "BANSHA_WEBHOOK_URL must be HTTPS, on port 443, 80, 88 or 8443."
    if info.url and info.url != wanted:
        # The host alone: a webhook's path is often a secret.
        return (
            f"Telegram posts updates to another address, at {urlsplit(info.url).hostname}. Stop "
            "whatever uses this token there: starting this bot takes the updates away from it."
        )
    # Telegram remembers an error long after it has passed, so only one with a backlog counts.
    if info.url and info.last_error_message and info.pending_update_count:
        return (
            f"Telegram cannot deliver ({info.last_error_message}). Updates waiting: "
            f"{info.pending_update_count}. Check that the bot runs, and that BANSHA_WEBHOOK_URL "
            "leads to BANSHA_LISTEN."
        )
    return None

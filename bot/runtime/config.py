"""The operator's settings, from the environment and `.env`."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import SplitResult, urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from dotenv import dotenv_values
from platformdirs import user_data_path

from bot.runtime.clock import Clock, SkippingClock
from bot.runtime.errors import StartupError

TELEGRAM_API_URL = "https://api.telegram.org"

_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")
_LISTEN = re.compile(r"(?:(?:\[([0-9A-Fa-f:.]+)\]|([A-Za-z0-9.-]*)):)?([0-9]{1,5})")
_LOOPBACK = "127.0.0.1"
_WEBHOOK_PORT = 8080
_PROXY_FORMS = "http://HOST:PORT or socks5://HOST:PORT"


def _default_data_dir() -> Path:
    return user_data_path("bansha", appauthor=False)


@dataclass(frozen=True)
class WebhookConfig:
    url: str = field(repr=False)
    secret: str = field(repr=False)


@dataclass(frozen=True)
class Config:
    # The token is a password, and the URLs may hold one.
    token: str | None = field(default=None, repr=False)
    redis_url: str | None = field(default=None, repr=False)
    data_dir: Path = field(default_factory=_default_data_dir)
    api_url: str = field(default=TELEGRAM_API_URL, repr=False)
    proxy: str | None = field(default=None, repr=False)
    https_proxy: str | None = field(default=None, repr=False)
    clock_file: Path | None = None
    webhook: WebhookConfig | None = None
    listen: tuple[str, int] | None = None
    allowed_groups: frozenset[int] = frozenset()
    log_format: str | None = None

    @classmethod
    def load(cls) -> Self:
        """Read the environment, then `.env` in the working folder. An empty value is unset."""
        settings = _read_settings()
        api_url = _url(settings, "BANSHA_API_URL", _is_api_url, "http://127.0.0.1:8081")
        webhook = _webhook(settings)
        return cls(
            token=settings.get("BANSHA_TOKEN"),
            redis_url=_url(
                settings, "BANSHA_REDIS_URL", _is_redis_url, "redis://[:PASSWORD@]HOST:6379/0"
            ),
            data_dir=_path(settings, "BANSHA_DATA_DIR") or _default_data_dir(),
            api_url=(api_url or TELEGRAM_API_URL).rstrip("/"),
            proxy=_url(settings, "BANSHA_PROXY", _is_proxy_url, _PROXY_FORMS),
            https_proxy=_https_proxy(settings, api_url or TELEGRAM_API_URL),
            clock_file=_path(settings, "BANSHA_CLOCK_FILE"),
            webhook=webhook,
            listen=_listen(settings) or ((_LOOPBACK, _WEBHOOK_PORT) if webhook else None),
            allowed_groups=_allowed_groups(settings),
            log_format=_log_format(settings),
        )

    def clock(self) -> Clock:
        return SkippingClock(self.clock_file) if self.clock_file else Clock()

    def chosen_proxy(self) -> str | None:
        """HTTPS_PROXY is checked only here: it may be meant for other programs, and go unused."""
        if self.proxy or not self.https_proxy:
            return self.proxy
        return _url({"HTTPS_PROXY": self.https_proxy}, "HTTPS_PROXY", _is_proxy_url, _PROXY_FORMS)

    def bot_id(self) -> int:
        """It stays the same when a token is revoked and a new one is issued."""
        return int(self.require_token().partition(":")[0])

    def require_token(self) -> str:
        if not self.token:
            raise StartupError(
                "BANSHA_TOKEN is not set. Get a token from @BotFather and put it in the "
                "environment or in .env."
            )
        if not _TOKEN.fullmatch(self.token):
            raise StartupError(
                "BANSHA_TOKEN is not a bot token. Copy it whole from @BotFather: digits, a colon "
                "and a secret."
            )
        return self.token


def _read_settings() -> dict[str, str]:
    try:
        # Without interpolation, so that a password may hold "${".
        from_file = dotenv_values(".env", encoding="utf-8-sig", interpolate=False)
    except UnicodeDecodeError:
        raise StartupError("Cannot read .env: save it as UTF-8.") from None
    except OSError as error:
        raise StartupError(f"Cannot read .env: {error.strerror}.") from None
    return {
        name: value.strip()
        for source in (from_file, os.environ)
        for name, value in source.items()
        if value and value.strip()
    }


def _https_proxy(settings: dict[str, str], api_url: str) -> str | None:
    """As curl reads it: in either case, with or without a scheme, and subject to NO_PROXY."""
    proxy, exempt = (
        settings.get(name.lower()) or settings.get(name, "") for name in ("HTTPS_PROXY", "NO_PROXY")
    )
    api = urlsplit(api_url)
    if not proxy or api.scheme != "https" or proxy_bypass_environment(api.netloc, {"no": exempt}):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _webhook(settings: dict[str, str]) -> WebhookConfig | None:
    url = _url(settings, "BANSHA_WEBHOOK_URL", _is_webhook_url, "https://HOST/PATH")
    if url is None:
        return None
    secret = settings.get("BANSHA_WEBHOOK_SECRET", "")
    if not _SECRET.fullmatch(secret):
        raise StartupError(
            "BANSHA_WEBHOOK_URL needs BANSHA_WEBHOOK_SECRET: up to 256 random letters, digits, "
            "_ and -."
        )
    return WebhookConfig(url, secret)


def _listen(settings: dict[str, str]) -> tuple[str, int] | None:
    if "BANSHA_LISTEN" not in settings:
        return None
    found = _LISTEN.fullmatch(settings["BANSHA_LISTEN"])
    if not (found and 0 < int(found[3]) < 2**16):
        raise StartupError("BANSHA_LISTEN is not an address. Write it like 127.0.0.1:8080.")
    return found[1] or found[2] or _LOOPBACK, int(found[3])


def _allowed_groups(settings: dict[str, str]) -> frozenset[int]:
    listed = settings.get("BANSHA_ALLOWED_GROUPS")
    if listed is None:
        return frozenset()
    ids = listed.replace(",", " ").split()
    if not (ids and all(re.fullmatch(r"-[0-9]{1,16}", one) for one in ids)):
        raise StartupError(
            "BANSHA_ALLOWED_GROUPS is not a list of group ids. Write it like -1001234,-1005678."
        )
    return frozenset(map(int, ids))


def _log_format(settings: dict[str, str]) -> str | None:
    chosen = settings.get("BANSHA_LOG_FORMAT", "").lower()
    if chosen not in ("", "json", "text"):
        raise StartupError("BANSHA_LOG_FORMAT is either json or text.")
    return chosen or None


def _path(settings: dict[str, str], name: str) -> Path | None:
    if name not in settings:
        return None
    try:
        return Path(settings[name]).expanduser().absolute()
    except RuntimeError:
        raise StartupError(f"{name} starts with a home folder that does not exist.") from None


def _url(
    settings: dict[str, str], name: str, fits: Callable[[SplitResult], bool], example: str
) -> str | None:
    url = settings.get(name)
    if url is None or _is_well_formed(url, fits):
        return url
    # No part of the value is shown: in a malformed URL any part may be the password.
    advice = " Percent-encode any punctuation in the password." if "@" in url else ""
    raise StartupError(f"{name} is not a usable URL. Write it like {example}.{advice}")


def _is_well_formed(url: str, fits: Callable[[SplitResult], bool]) -> bool:
    try:
        parts = urlsplit(url)
        return "://" in url and not re.search(r"[\s#]", url) and parts.port != 0 and fits(parts)
    except ValueError:
        return False


def _is_api_url(url: SplitResult) -> bool:
    return url.scheme in {"http", "https"} and bool(url.hostname) and not url.query


def _is_webhook_url(url: SplitResult) -> bool:
    return url.scheme in {"http", "https"} and bool(url.hostname)


def _is_redis_url(url: SplitResult) -> bool:
    if url.scheme == "unix":
        return bool(url.path) and not url.hostname
    names_a_database = re.fullmatch(r"/?[0-9]*/?", url.path)
    return url.scheme in {"redis", "rediss"} and bool(url.hostname and names_a_database)


def _is_proxy_url(url: SplitResult) -> bool:
    return (
        url.scheme in {"http", "socks4", "socks5", "socks5h"}
        and bool(url.hostname and url.port)
        and url.path in {"", "/"}
        and not url.query
    )

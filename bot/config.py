"""The operator's settings, from the environment and `.env`."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import SplitResult, urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path

from bot.errors import StartupError

TELEGRAM_API_URL = "https://api.telegram.org"

_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")


def _default_data_dir() -> Path:
    return user_data_path("bansha", appauthor=False)


@dataclass(frozen=True)
class Config:
    # The token is a password, and the URLs may hold one.
    token: str | None = field(default=None, repr=False)
    redis_url: str | None = field(default=None, repr=False)
    data_dir: Path = field(default_factory=_default_data_dir)
    api_url: str = field(default=TELEGRAM_API_URL, repr=False)
    proxy: str | None = field(default=None, repr=False)
    clock_file: Path | None = None

    @classmethod
    def load(cls) -> Self:
        """Read the environment, then `.env` in the working folder. An empty value is unset."""
        settings = _read_settings()
        api_url = _url(settings, "BANSHA_API_URL", _is_api_url, "http://127.0.0.1:8081")
        return cls(
            token=settings.get("BANSHA_TOKEN"),
            redis_url=_url(
                settings, "BANSHA_REDIS_URL", _is_redis_url, "redis://[:PASSWORD@]HOST:6379/0"
            ),
            data_dir=_path(settings, "BANSHA_DATA_DIR") or _default_data_dir(),
            api_url=(api_url or TELEGRAM_API_URL).rstrip("/"),
            proxy=_url(
                settings, "BANSHA_PROXY", _is_proxy_url, "http://HOST:PORT or socks5://HOST:PORT"
            ),
            clock_file=_path(settings, "BANSHA_CLOCK_FILE"),
        )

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

"""PTB's requests over aiohttp: its own httpx transport slows as concurrency grows."""

import contextlib
import json
import re
import ssl
import warnings
from datetime import UTC
from email.utils import parsedate_to_datetime
from functools import cache
from http import HTTPStatus
from typing import Any

import aiohttp
import certifi
import msgspec
from aiohttp_socks import ProxyConnector, ProxyTimeoutError
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBUserWarning

from bot.runtime.clock import Clock, ticks
from bot.runtime.config import Config
from bot.runtime.logs import blank_token

_CONNECTIONS = 256
_CONNECT_SECONDS = 10.0
_POOL_SECONDS = 10.0
_READ_SECONDS = 15.0
_WRITE_SECONDS = 20.0

# Where `do_api_request` is used, the typed call is avoided on purpose.
warnings.filterwarnings("ignore", "Please use 'Bot", PTBUserWarning)


def make_bot(config: Config, clock: Clock | None = None) -> Bot:
    """The `clock` is shown the time of each answer."""
    token, proxy = config.require_token(), config.chosen_proxy()
    return Bot(
        token,
        base_url=f"{config.api_url}/bot",
        base_file_url=f"{config.api_url}/file/bot",
        request=AiohttpRequest(token, proxy, clock),
        get_updates_request=AiohttpRequest(token, proxy, clock),
    )


class AiohttpRequest(BaseRequest):
    """The token is given only so that it can be kept out of errors."""

    def __init__(self, token: str, proxy: str | None = None, clock: Clock | None = None) -> None:
        self._token = token
        self._proxy = proxy
        self._clock = clock
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            return msgspec.json.decode(payload, type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeDecodeError):
            # PTB's own is slower, but takes broken text, and words the error for the rest.
            return BaseRequest.parse_json_payload(payload)

    async def initialize(self) -> None:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=_connector(self._proxy),
                headers={"User-Agent": self.USER_AGENT},
                cookie_jar=aiohttp.DummyCookieJar(),
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = BaseRequest.DEFAULT_NONE,
        write_timeout: object = BaseRequest.DEFAULT_NONE,
        connect_timeout: object = BaseRequest.DEFAULT_NONE,
        pool_timeout: object = BaseRequest.DEFAULT_NONE,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise RuntimeError("The bot is not initialized.")
        timeout = aiohttp.ClientTimeout(
            sock_connect=(connect := _seconds(connect_timeout, _CONNECT_SECONDS)),
            sock_read=(read := _seconds(read_timeout, _READ_SECONDS)),
            connect=(pool_and_connect := _sum(_seconds(pool_timeout, _POOL_SECONDS), connect)),
            # aiohttp has no limit for writing alone, so it counts towards a limit on the whole.
            total=_sum(pool_and_connect, _seconds(write_timeout, _WRITE_SECONDS), read),
        )
        failure: NetworkError
        asked = ticks()
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout, allow_redirects=False
            ) as response:
                payload = await response.read()
        except (TimeoutError, ProxyTimeoutError):
            failure = TimedOut()
        except Exception as error:
            # Wide, because PTB would wrap whatever got past with its repr, URL and all.
            failure = NetworkError(blank_token(f"{type(error).__name__}: {error}", self._token))
        else:
            if self._clock and response.status == HTTPStatus.OK:
                # A Bot API server of one's own may send no date.
                with contextlib.suppress(ValueError):
                    date = parsedate_to_datetime(response.headers.get("Date", ""))
                    self._clock.compare(date.replace(tzinfo=UTC).timestamp(), asked)
            if response.status >= HTTPStatus.MULTIPLE_CHOICES:
                # A gateway's error page may quote the URL, and PTB quotes the page.
                payload = blank_token(payload.decode(errors="replace"), self._token).encode()
            return response.status, payload
        # Raised out here so that aiohttp's error, which holds the URL, is not chained to it.
        raise failure


def _connector(proxy: str | None) -> aiohttp.TCPConnector:
    if proxy is None:
        return aiohttp.TCPConnector(limit=_CONNECTIONS, ssl=_tls())
    # The library lacks curl's "socks5h", but its "socks5" also lets the proxy resolve names.
    url = re.sub(r"(?i)^socks5h:", "socks5:", proxy)
    return ProxyConnector.from_url(url, limit=_CONNECTIONS, ssl=_tls())


@cache
def _tls() -> ssl.SSLContext:
    """The system's certificates and certifi's, since python.org's Python for macOS has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _body(request: RequestData | None) -> aiohttp.FormData | aiohttp.BytesPayload | None:
    if request is None:
        return None
    if not request.contains_files:
        # Not as a form, whose escaping is slow and makes Chinese three times as long.
        text = json.dumps(request.parameters, ensure_ascii=False)
        # Half a surrogate pair would otherwise fail as a network error, at every retry.
        return aiohttp.BytesPayload(text.encode(errors="replace"), content_type="application/json")
    # Unquoted, so that a Chinese file name arrives as written.
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for name, (filename, content, content_type) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return form


def _seconds(given: object, default: float) -> float | None:
    """PTB passes a number, None for no limit, or a marker that asks for the default."""
    return given if given is None or isinstance(given, int | float) else default


def _sum(*limits: float | None) -> float | None:
    return None if None in limits else sum(filter(None, limits))

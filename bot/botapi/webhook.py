"""Delivery of updates to a webhook on this machine."""

import asyncio
import ipaddress
from urllib.parse import urlsplit

import aiohttp

from bot.botapi.errors import BadRequest
from bot.botapi.updates import Updates
from bot.botapi.wire import Json, present
from bot.clock import Clock

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 60
_REPLY_WITHIN = aiohttp.ClientTimeout(total=60)


def require_loopback(url: str) -> None:
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        local = host == "localhost" or ipaddress.ip_address(host).is_loopback
        valid = local and parts.scheme in ("http", "https") and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise BadRequest("bad webhook: this server delivers to loopback addresses only")


class Webhook:
    """Posts updates one at a time, each until it is answered with 200 or expires."""

    def __init__(self, clock: Clock, updates: Updates) -> None:
        self.url = ""
        self._clock = clock
        self._updates = updates
        self._last_error: Json = {}
        self._couriers: set[asyncio.Task[None]] = set()

    def set(self, url: str, secret: str) -> None:
        self.remove()
        self.url = url
        self._updates.oust_poller("terminated by setWebhook request")
        courier = asyncio.create_task(self._deliver_for_ever(url, secret))
        self._couriers.add(courier)
        courier.add_done_callback(self._couriers.discard)

    def remove(self) -> None:
        self.url = ""
        self._last_error = {}
        for courier in self._couriers:
            courier.cancel()

    async def close(self) -> None:
        self.remove()
        await asyncio.gather(*self._couriers, return_exceptions=True)

    def to_json(self) -> Json:
        return {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates.pending),
            **self._last_error,
            **present(allowed_updates=self._updates.allowed),
        }

    async def _deliver_for_ever(self, url: str, secret: str) -> None:
        headers = {SECRET_HEADER: secret} if secret else {}
        pause = _FIRST_PAUSE
        async with aiohttp.ClientSession(headers=headers, timeout=_REPLY_WITHIN) as session:
            while True:
                while not (queue := self._updates.pending):
                    self._updates.arrived.clear()
                    await self._updates.arrived.wait()
                pending = queue[0]
                if error := await _post(session, url, self._updates.deliver(pending)):
                    now = self._clock.now()
                    self._last_error = {"last_error_date": int(now), "last_error_message": error}
                    await self._clock.wait(asyncio.Event(), now + pause)
                    pause = min(2 * pause, _LONGEST_PAUSE)
                else:
                    self._updates.confirm(pending)
                    pause = _FIRST_PAUSE


async def _post(session: aiohttp.ClientSession, url: str, update: Json) -> str | None:
    """What went wrong, if anything."""
    try:
        # A redirect could lead off this machine.
        async with session.post(url, json=update, allow_redirects=False) as reply:
            if reply.status == 200:
                return None
            return f"Wrong response from the webhook: {reply.status} {reply.reason}"
    except TimeoutError:
        return "Read timeout expired"
    except aiohttp.ClientError:
        return "Connection failed"

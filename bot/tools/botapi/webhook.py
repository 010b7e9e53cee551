"""Delivery of updates to a webhook on this machine."""

import asyncio
import ipaddress
from urllib.parse import urlsplit

import aiohttp

from bot.runtime.clock import Clock
from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.updates import Pending, Updates
from bot.tools.botapi.wire import Json, present

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_PORTS = (None, 80, 88, 443, 8443)
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 60
_REPLY_WITHIN = aiohttp.ClientTimeout(total=60)


def is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        local = host == "localhost" or ipaddress.ip_address(host).is_loopback
        return local and parts.scheme in ("http", "https") and parts.port != 0
    except ValueError:
        return False


class Webhook:
    """Posts each update until it is answered with 200 or expires."""

    def __init__(self, clock: Clock, updates: Updates) -> None:
        self.url = ""
        self.hosts: dict[str, str] = {}
        """All the DNS there is: for a public host's name, the loopback URL that stands for it."""
        self.connections = 1
        """How many updates may be on their way at once, if the bot allows as many."""
        self._clock = clock
        self._updates = updates
        self._last_error: Json = {}
        self._couriers: set[asyncio.Task[None]] = set()

    def resolve(self, url: str) -> str:
        """Where to post for this URL. Loopback may use any port, as with a local Bot API server."""
        if is_loopback(url):
            return url
        try:
            parts = urlsplit(url)
            port = parts.port
        except ValueError:
            raise BadRequest("invalid webhook URL specified") from None
        if parts.scheme != "https":
            raise BadRequest("bad webhook: An HTTPS URL must be provided for webhook")
        if port not in _PORTS:
            raise BadRequest("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
        if parts.hostname not in self.hosts:
            raise BadRequest("bad webhook: Failed to resolve host: Name or service not known")
        address = self.hosts[parts.hostname] + parts.path
        if not is_loopback(address):
            raise BadRequest("bad webhook: this server delivers to loopback addresses only")
        return address

    def set(self, url: str, address: str, secret: str, max_connections: int) -> None:
        self.remove()
        self.url = url
        self._updates.oust_poller("terminated by setWebhook request")
        courier = asyncio.create_task(self._deliver_for_ever(address, secret, max_connections))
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

    def _waiting(self) -> list[Pending]:
        return self._updates.pending

    async def _deliver_for_ever(self, address: str, secret: str, max_connections: int) -> None:
        headers = {SECRET_HEADER: secret} if secret else {}
        under_way: set[Pending] = set()
        changed = self._updates.arrived

        async def carry(pending: Pending) -> None:
            await self._deliver(session, address, pending)
            under_way.remove(pending)
            changed.set()

        async with (
            aiohttp.ClientSession(headers=headers, timeout=_REPLY_WITHIN) as session,
            asyncio.TaskGroup() as connections,
        ):
            while True:
                changed.clear()
                for pending in self._waiting():
                    if len(under_way) >= min(self.connections, max_connections):
                        break
                    if pending not in under_way:
                        under_way.add(pending)
                        connections.create_task(carry(pending))
                await changed.wait()

    async def _deliver(self, session: aiohttp.ClientSession, url: str, pending: Pending) -> None:
        pause = _FIRST_PAUSE
        while pending in self._updates.pending:
            if error := await _post(session, url, self._updates.deliver(pending)):
                now = self._clock.now()
                self._last_error = {"last_error_date": int(now), "last_error_message": error}
                await self._clock.wait(asyncio.Event(), now + pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
            else:
                self._updates.confirm(pending)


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

import ssl

import aiohttp
import pytest
from telegram import Bot
from telegram.request import HTTPXRequest

from bot.runtime.clock import SkippingClock
from tests.botapi.server import CheckedServer

# Loading the system's certificates for each client would take longer than the tests do.
NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class FrozenClock(SkippingClock):
    def __init__(self):
        self.time = 1_800_000_000.0

    def now(self):
        return self.time

    def skip(self, seconds):
        self.time += seconds


@pytest.fixture
def clock():
    return FrozenClock()


@pytest.fixture
async def server(clock):
    async with CheckedServer(clock, rate_limits=False) as server:
        # The clock stands still, so every poll would count as a repeat.
        server.updates.cuts_repeated_polls = server.updates.holds_repeated_polls = False
        yield server
    assert server.violations == []


@pytest.fixture
async def bot(server):
    request = HTTPXRequest(httpx_kwargs={"verify": NO_CERTIFICATES, "trust_env": False})
    async with Bot(
        server.token, base_url=server.base_url, request=request, get_updates_request=request
    ) as bot:
        yield bot


@pytest.fixture
def receive(bot):
    """Fetch the waiting updates and confirm them."""

    async def receive():
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    return receive


@pytest.fixture
async def post(server):
    """Call a method with a bare HTTP client, for what the library would never send."""
    async with aiohttp.ClientSession() as session:

        async def post(method, token=server.token, **request):
            async with session.post(f"{server.base_url}{token}/{method}", **request) as reply:
                body = await reply.json()
                assert reply.status == body.get("error_code", 200)
                return body

        yield post


@pytest.fixture
def alice(server):
    return server.user("Alice", username="alice", started=True)


@pytest.fixture
def bob(server):
    return server.user("Bob", language="zh-hans")


@pytest.fixture
def group(server, alice, bob):
    return server.group("Village", alice, [bob])

"""The project's Bot API server, as far away as Telegram is."""

import asyncio
import itertools

import aiohttp
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.runtime.clock import Clock
from bot.tools.botapi import BotApiServer, Call
from bot.tools.botapi.endpoint import Endpoint
from bot.tools.botapi.updates import Pending, Updates
from bot.tools.botapi.webhook import Webhook

ROUND_TRIP = 0.05
LIMIT_A_SECOND = 30
_LIMITED = ("send", "edit", "pin")


class DistantServer(BotApiServer):
    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, rate_limits=True)
        self.endpoint = _DistantEndpoint(self.world, self.token)

    def forget_traffic(self) -> None:
        for log in self.calls, self.updates.log, self.world.presses:
            log.clear()
        self.updates.drop_all()


class SpreadWebhook(Webhook):
    """Posts to several workers in turn, over as many connections as Telegram opens by default."""

    def __init__(self, clock: Clock, updates: Updates, urls: list[str]) -> None:
        super().__init__(clock, updates)
        self.connections = 40
        self._urls = itertools.cycle(urls)

    async def _deliver(self, session: aiohttp.ClientSession, url: str, pending: Pending) -> None:
        await asyncio.sleep(ROUND_TRIP / 2)
        await super()._deliver(session, next(self._urls), pending)
        await asyncio.sleep(ROUND_TRIP / 2)


def is_limited(call: Call) -> bool:
    """Whether it counts against the 30 a second."""
    return call.method.startswith(_LIMITED)


class _DistantEndpoint(Endpoint):
    def application(self) -> web.Application:
        application = super().application()
        application.middlewares.append(_travel)
        return application


@web.middleware
async def _travel(request: web.Request, handler: Handler) -> web.StreamResponse:
    await asyncio.sleep(ROUND_TRIP / 2)
    response = await handler(request)
    await asyncio.sleep(ROUND_TRIP / 2)
    return response

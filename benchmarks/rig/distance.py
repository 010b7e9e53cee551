"""The project's Bot API server, as far away as Telegram is."""

import asyncio

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.runtime.clock import Clock
from bot.tools.botapi import BotApiServer, Call
from bot.tools.botapi.endpoint import Endpoint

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

"""From an HTTP request to a method, and back."""

import asyncio
import inspect

from aiohttp import web

from bot.tools.botapi.calls import Call
from bot.tools.botapi.errors import ApiError
from bot.tools.botapi.methods import METHODS
from bot.tools.botapi.params import Params, read_params
from bot.tools.botapi.world import World

_MAX_UPLOAD = 50 * 2**20
# Telegram ignores the case of method names.
_SPELLINGS = {name.lower(): name for name in METHODS}


class Endpoint:
    def __init__(self, world: World, token: str) -> None:
        self.calls: list[Call] = []
        self.activity = asyncio.Event()
        self._world = world
        self._token = token

    def application(self) -> web.Application:
        application = web.Application(client_max_size=_MAX_UPLOAD)
        application.router.add_route("*", "/bot{token}/{method}", self.serve)
        application.router.add_get("/file/bot{token}/{path:.+}", self._download)
        return application

    async def _download(self, request: web.Request) -> web.Response:
        file = self._world.files.at(request.match_info["path"])
        if file is None or request.match_info["token"] != self._token:
            return web.json_response(ApiError(404).to_json(), status=404)
        return web.Response(body=file.upload.content)

    async def serve(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        call = Call(_SPELLINGS.get(method.lower(), method), self._world.clock.now())
        try:
            await self._admit(request, call)
            await self.perform(call)
        except ApiError as error:
            call.status, call.description = error.status, error.description
            return web.json_response(error.to_json(), status=error.status)
        finally:
            self.activity.set()
        call.status = 200
        return web.json_response({"ok": True, "result": call.result})

    async def _admit(self, request: web.Request, call: Call) -> None:
        try:
            call.params = await read_params(request)
        finally:
            self.calls.append(call)
            self.activity.set()
        if request.match_info["token"] != self._token:
            raise ApiError(401)

    async def perform(self, call: Call) -> None:
        if call.method not in METHODS:
            raise ApiError(404)
        result = METHODS[call.method](self._world, Params(call.params))
        call.result = await result if inspect.isawaitable(result) else result

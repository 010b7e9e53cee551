"""The page's web server, which answers its own page and no other."""

import hashlib
from importlib.resources import files
from pathlib import PurePath

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.tools.botapi import NotPossible
from bot.tools.rehearse import views
from bot.tools.rehearse.actions import LARGEST_FILE, Action
from bot.tools.rehearse.rehearsal import Rehearsal

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_LOOPBACK = ("127.0.0.1", "localhost")
_POLICY = "Content-Security-Policy"
_HEADERS = {
    _POLICY: "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# A document gets an origin of its own, and can fetch nothing.
_SANDBOX = (
    "sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; img-src data:"
)
_ACTIONS: msgspec.json.Decoder[Action] = msgspec.json.Decoder(Action)


class Site:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self._files = {one.name: one for one in (files(__package__) / "page").iterdir()}

    def application(self) -> web.Application:
        # A file comes in Base64.
        largest = 2 * LARGEST_FILE
        application = web.Application(middlewares=[_own_page_only], client_max_size=largest)
        application.add_routes(
            [
                web.get("/", self._file),
                web.get("/page/{name}", self._file),
                web.get("/words", self._words),
                web.get("/scene", self._scene),
                web.get(r"/documents/{chat:-?[0-9]{1,18}}/{message:[0-9]{1,9}}", self._document),
                web.post("/do", self._do),
            ]
        )
        return application

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        kind = _TYPES.get(PurePath(name).suffix)
        if name not in self._files or kind is None:
            raise web.HTTPNotFound
        return web.Response(body=self._files[name].read_bytes(), content_type=kind, charset="utf-8")

    async def _words(self, _: web.Request) -> web.Response:
        rehearsal = self._rehearsal
        words = views.words(rehearsal.library, rehearsal.stage.language, rehearsal.on_offer())
        return web.json_response(words)

    async def _scene(self, request: web.Request) -> web.Response:
        """The scene is left out if the page has it already."""
        stage, wanted = self._rehearsal.stage, request.query.get("person")
        person = next((one for one in stage.people if str(one.id) == wanted), stage.director)
        scene = await views.scene(stage, person)
        digest = hashlib.sha256(msgspec.json.encode(scene)).hexdigest()[:16]
        news = {} if request.query.get("has") == digest else {"scene": scene}
        return web.json_response({"now": stage.services.clock.now(), "digest": digest} | news)

    async def _document(self, request: web.Request) -> web.Response:
        chat = self._rehearsal.stage.server.world.chats.get(int(request.match_info["chat"]))
        message = chat.find(int(request.match_info["message"])) if chat else None
        if message is None or message.document is None:
            raise web.HTTPNotFound
        return web.Response(
            body=message.document.content,
            content_type="text/html" if message.document.name.endswith(".html") else "text/plain",
            charset="utf-8",
            headers={_POLICY: _SANDBOX},
        )

    async def _do(self, request: web.Request) -> web.Response:
        # Another site cannot send this type without asking first, and is never told yes.
        if request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType
        try:
            action = _ACTIONS.decode(await request.read())
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            return web.json_response({"error": str(error)}, status=400)
        try:
            return web.json_response(await self._rehearsal.do(action))
        except NotPossible as error:
            return web.json_response({"error": str(error)}, status=409)


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site gives itself away by its Origin, or by the name that it has pointed here."""
    host = request.headers.get("Host", "")
    own = f"http://{host}"
    if host.partition(":")[0] not in _LOOPBACK or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden
    response = await handler(request)
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response

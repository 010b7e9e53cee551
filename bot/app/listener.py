"""The port at BANSHA_LISTEN: health, metrics and, in webhook mode, updates."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import TYPE_CHECKING

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST

from bot.app import metrics
from bot.runtime.errors import StartupError
from bot.store.transient import STORE_ERRORS

if TYPE_CHECKING:
    from bot.app.application import Application

DEAF_AFTER = 60
_REDIS_SECONDS = 3
_LAST_REQUESTS_SECONDS = 2


@asynccontextmanager
async def listening(app: Application, address: tuple[str, int] | None) -> AsyncIterator[None]:
    if address is None:
        yield
        return
    runner = web.AppRunner(
        _application(app), access_log=None, shutdown_timeout=_LAST_REQUESTS_SECONDS
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            raise StartupError(f"Cannot listen at BANSHA_LISTEN: {error.strerror}.") from None
        yield
    finally:
        await runner.cleanup()


async def health_problem(app: Application) -> str | None:
    try:
        async with asyncio.timeout(_REDIS_SECONDS):
            await app.services.store.ping()
    except STORE_ERRORS:
        return "Redis does not answer"
    if not app.stands_by and app.uptime.silence > DEAF_AFTER:
        return "updates are not coming through"
    return None


def _application(app: Application) -> web.Application:
    async def health(_: web.Request) -> web.Response:
        if cause := await health_problem(app):
            return web.Response(text=f"unwell: {cause}\n", status=HTTPStatus.SERVICE_UNAVAILABLE)
        return web.Response(text="ok: standing by\n" if app.stands_by else "ok\n")

    async def scrape(_: web.Request) -> web.Response:
        body = await metrics.exposition(app)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.router.add_get("/health", health)
    application.router.add_get("/metrics", scrape)
    if app.webhook:
        # On any path, since a proxy may or may not pass on that of the public URL.
        application.router.add_post("/{path:.*}", app.webhook.receive)
    return application

"""`bansha rehearse`: serve the page until Ctrl-C."""

import asyncio
import contextlib
import errno
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser

from aiohttp import web

from bot.core.setup_reading import setup_reader
from bot.features import load_features
from bot.runtime.errors import StartupError
from bot.script.decoding import read_text
from bot.script.error_messages import error_message
from bot.text.library import RuleLibrary
from bot.text.markup import to_plain
from bot.text.translator import Translator
from bot.tools.rehearse.rehearsal import Rehearsal
from bot.tools.rehearse.site import Site
from bot.tools.terminal import ENGLISH, Stream, usual_language
from locales import LANGUAGES, language_of
from roles.documents.errors import DocumentError, DocumentErrors
from roles.setups.format import Setup

log = logging.getLogger(__name__)

_HOST = "127.0.0.1"
_PORTS = range(2**16)
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP")
_GRACE = 0.2


def run(port: int | None, language: str | None, setup_file: str | None) -> int:
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    chosen = _language(language)
    library, out = RuleLibrary(), Stream(sys.stdout)
    for plugin, cause in library.broken.items():
        log.error("The plugin %s is left out: %s", plugin, cause)
    say = Translator(library.catalog(chosen if out.shows_chinese else ENGLISH))
    setup = None if setup_file is None else _read_setup(setup_file, library, say.language)
    with _listen(port or 0, say) as listener, contextlib.suppress(asyncio.CancelledError):
        asyncio.run(_serve(Rehearsal(library, chosen, setup), listener, say, out))
    return 0


def _language(asked: str | None) -> str:
    if asked is None:
        return usual_language()
    if language := language_of(asked):
        return language
    raise StartupError(f"There is no language {asked!r}. Choose from {', '.join(LANGUAGES)}.")


def _read_setup(path: str, library: RuleLibrary, language: str) -> Setup:
    try:
        return setup_reader(library, load_features()).read(read_text(path))
    except (DocumentError, DocumentErrors) as found:
        errors = found.errors if isinstance(found, DocumentErrors) else [found]
        told = (to_plain(error_message(library, language, path, error)) for error in errors)
        raise StartupError("\n".join(told)) from None


def _listen(port: int, say: Translator) -> socket.socket:
    if port not in _PORTS:
        raise StartupError(say("rehearse-no-such-port", port=port))
    try:
        return socket.create_server((_HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartupError(say("rehearse-port-in-use", port=port)) from None
        why = os.strerror(error.errno or errno.EINVAL)
        raise StartupError(say("rehearse-port-refused", port=port, why=why)) from None


async def _serve(
    rehearsal: Rehearsal, listener: socket.socket, say: Translator, out: Stream
) -> None:
    main = asyncio.current_task()
    assert main
    for name in _STOPS:
        # A second Ctrl-C must not cut the cleaning up short.
        with contextlib.suppress(NotImplementedError, AttributeError):
            asyncio.get_running_loop().add_signal_handler(
                getattr(signal, name), lambda: main.cancelling() or main.cancel()
            )
    async with rehearsal:
        application = Site(rehearsal).application()
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=_GRACE)
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            url = f"http://{_HOST}:{listener.getsockname()[1]}/"
            out.write(say("rehearse-ready", url=url))
            if _has_desktop():
                # With some browsers, the call returns only when the window is closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()


def _has_desktop() -> bool:
    """Without one, Python would start a text browser over our own output."""
    if any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        return True
    return sys.platform == "darwin" and "SSH_CONNECTION" not in os.environ

"""The Bot API server as the tests use it: it fails on demand, and checks all traffic."""

from aiohttp import web

from bot.tools.botapi import BotApiServer
from bot.tools.botapi.endpoint import Endpoint
from bot.tools.botapi.errors import ApiError
from bot.tools.botapi.messages import UNKNOWN_KIND
from tests.botapi import texts
from tests.botapi.faults import Disconnect, Faults
from tests.botapi.spec import SpecChecker, spec_path
from tests.botapi.webhook import UnorderedWebhook


class CheckedServer(BotApiServer):
    def __init__(self, clock, *, spec=None, **options):
        super().__init__(clock, **options)
        self.faults = Faults()
        self._checker = SpecChecker(spec or spec_path())
        self.violations = self._checker.violations
        """What Telegram's parser would refuse, or does not fit the description of the API."""
        self.endpoint = _CheckedEndpoint(self.world, self.token, self.faults, self._checker)
        self.world.webhook = UnorderedWebhook(clock, self.updates)
        # Injected updates are not published, so that they may be malformed on purpose.
        self.updates.on_publish = self._check_update

    def _check_update(self, update):
        message = update.get("message") or update.get("edited_message") or {}
        if UNKNOWN_KIND not in {*message, *message.get("reply_to_message", ())}:
            self._checker.check_object("Update", update)


class _CheckedEndpoint(Endpoint):
    def __init__(self, world, token, faults, checker):
        super().__init__(world, token)
        self._faults, self._checker = faults, checker

    async def serve(self, request):
        try:
            return await super().serve(request)
        except Disconnect:
            if request.transport:
                request.transport.abort()
            return web.Response()

    async def perform(self, call):
        self._checker.check_request(call.method, call.params)
        self._checker.violations += texts.violations(call)
        try:
            await self._perform_despite_faults(call)
        except ApiError as error:
            if error.parameters:
                self._checker.check_object("ResponseParameters", error.parameters)
            raise
        if call.method != "getUpdates":
            self._checker.check_result(call.method, call.result)

    async def _perform_despite_faults(self, call):
        fault = self._faults.take(call)
        if fault and not fault.after:
            await fault.strike()
        try:
            await super().perform(call)
        except ApiError:
            # A refusal can be lost on its way as well as a success.
            if fault and fault.after:
                await fault.strike()
            raise
        if fault and fault.after:
            await fault.strike()

"""The method that answers a press."""

from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.links import start_payload
from bot.tools.botapi.params import Params
from bot.tools.botapi.world import World

MAX_TOAST = 200


def answer_callback_query(world: World, params: Params) -> bool:
    press = world.presses.get(params.text("callback_query_id"))
    if not press or not press.can_be_answered(world.clock.now()):
        raise BadRequest("query is too old and response timeout expired or query ID is invalid")
    toast, url, alert = params.text("text"), params.text("url"), params.flag("show_alert")
    if len(toast) > MAX_TOAST:
        raise BadRequest("MESSAGE_TOO_LONG")
    if url and not start_payload(url, world.bot.username):
        raise BadRequest("URL_INVALID")
    press.toast, press.url, press.alert, press.answered = toast, url, alert, True
    return True

"""Methods by which the bot gets its updates."""

import re

from bot.tools.botapi.errors import BadRequest, Conflict
from bot.tools.botapi.params import Params
from bot.tools.botapi.wire import Json
from bot.tools.botapi.world import World

MAX_BATCH = 100
_CONNECTIONS = 40
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")


async def get_updates(world: World, params: Params) -> list[Json]:
    if world.webhook.url:
        raise Conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    _choose_kinds(world, params)
    return await world.updates.poll(
        offset=params.get("offset", int) or 0,
        limit=max(1, min(params.get("limit", int) or MAX_BATCH, MAX_BATCH)),
        timeout=params.get("timeout", int) or 0,
    )


def set_webhook(world: World, params: Params) -> bool:
    url, secret = params.text("url"), params.text("secret_token")
    if not url:
        return delete_webhook(world, params)
    address = world.webhook.resolve(url)
    if not _SECRET.fullmatch(secret):
        raise BadRequest("secret token contains unallowed characters")
    _choose_kinds(world, params)
    delete_webhook(world, params)
    world.webhook.set(url, address, secret, params.get("max_connections", int) or _CONNECTIONS)
    return True


def delete_webhook(world: World, params: Params) -> bool:
    if params.flag("drop_pending_updates"):
        world.updates.drop_all()
    world.webhook.remove()
    return True


def get_webhook_info(world: World, params: Params) -> Json:
    return world.webhook.to_json()


def _choose_kinds(world: World, params: Params) -> None:
    kinds = params.get("allowed_updates", list)
    if kinds is not None:
        world.updates.allowed = [str(kind) for kind in kinds]

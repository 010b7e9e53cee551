"""Methods for the command menu, which is kept for each scope and language."""

import re

from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.methods.access import readable_chat
from bot.tools.botapi.params import Params
from bot.tools.botapi.wire import Json
from bot.tools.botapi.world import MenuKey, World

MAX_COMMANDS = 100
MAX_DESCRIPTION = 256
_NAME = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"([a-z]{2})?")
_WIDE_SCOPES = {"default", "all_private_chats", "all_group_chats", "all_chat_administrators"}
_CHAT_SCOPES = {"chat", "chat_administrators", "chat_member"}


def set_my_commands(world: World, params: Params) -> bool:
    commands = [_command(Params(each)) for each in params.require("commands", list)]
    if len(commands) > MAX_COMMANDS:
        raise BadRequest("BOT_COMMANDS_TOO_MUCH")
    world.menus[_key(world, params)] = commands
    return True


def get_my_commands(world: World, params: Params) -> list[Json]:
    return world.menus.get(_key(world, params), [])


def delete_my_commands(world: World, params: Params) -> bool:
    world.menus.pop(_key(world, params), None)
    return True


def _command(fields: Params) -> Json:
    name, description = fields.text("command"), fields.text("description").strip()
    if not _NAME.fullmatch(name):
        raise BadRequest("BOT_COMMAND_INVALID")
    if not 0 < len(description) <= MAX_DESCRIPTION:
        raise BadRequest("BOT_COMMAND_DESCRIPTION_INVALID")
    return {"command": name, "description": description}


def _key(world: World, params: Params) -> MenuKey:
    language = params.text("language_code")
    if not _LANGUAGE.fullmatch(language):
        raise BadRequest("invalid language code specified")
    scope = params.nested("scope")
    kind = scope.text("type") or "default"
    if kind in _WIDE_SCOPES:
        return kind, None, None, language
    if kind not in _CHAT_SCOPES:
        raise BadRequest("can't parse BotCommandScope: unsupported type specified")
    chat = readable_chat(world, scope)
    if chat.type == "private" and kind != "chat":
        raise BadRequest("can't use specified scope in private chats")
    return kind, chat.id, scope.require("user_id", int) if kind == "chat_member" else None, language

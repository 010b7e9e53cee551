"""Whether the bot can reach the chat that a call names."""

from bot.tools.botapi.chats import Chat, PrivateChat
from bot.tools.botapi.errors import BadRequest, Forbidden
from bot.tools.botapi.params import Params
from bot.tools.botapi.world import World


def readable_chat(world: World, params: Params) -> Chat:
    chat = _named_chat(world, params)
    if world.bot not in chat.members:
        raise BadRequest("chat not found")
    if chat.type == "private":
        return chat
    if chat.migrated_to:
        raise BadRequest(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to.id
        )
    if chat.deleted:
        raise Forbidden("the group chat was deleted")
    match chat.member(world.bot).role:
        case "kicked":
            raise Forbidden(f"bot was kicked from the {chat.type} chat")
        case "left":
            raise Forbidden(f"bot is not a member of the {chat.type} chat")
    return chat


def writable_chat(world: World, params: Params) -> Chat:
    chat = _named_chat(world, params)
    if not isinstance(chat, PrivateChat):
        return readable_chat(world, params)
    if chat.person.deactivated:
        raise Forbidden("user is deactivated")
    match chat.member(world.bot).role:
        case "kicked":
            raise Forbidden("bot was blocked by the user")
        case "left":
            raise Forbidden("bot can't initiate conversation with a user")
    return chat


def require_write_access(chat: Chat) -> None:
    if chat.write_error:
        raise BadRequest(chat.write_error)


def _named_chat(world: World, params: Params) -> Chat:
    chat_id = params.values.get("chat_id")
    if chat_id in (None, ""):
        raise BadRequest("chat_id is empty")
    if not isinstance(chat_id, int) or chat_id not in world.chats:
        raise BadRequest("chat not found")
    return world.chats[chat_id]

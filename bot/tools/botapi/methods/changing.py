"""Methods that edit, delete or pin a message."""

from bot.tools.botapi.chats import Chat
from bot.tools.botapi.content import Content, read_text
from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.groups import Group
from bot.tools.botapi.keyboards import read_keyboard
from bot.tools.botapi.messages import Message
from bot.tools.botapi.methods.access import require_write_access, writable_chat
from bot.tools.botapi.params import Params
from bot.tools.botapi.wire import Json
from bot.tools.botapi.world import World

DELETE_WITHIN = 48 * 3600


def edit_message_text(world: World, params: Params) -> Json:
    message = _editable(world, params)
    if message.document:
        raise BadRequest("there is no text in the message to edit")
    return _edit(world, params, message, read_text(params, world.users))


def edit_message_reply_markup(world: World, params: Params) -> Json:
    message = _editable(world, params)
    return _edit(world, params, message, message.content)


def delete_message(world: World, params: Params) -> bool:
    chat = writable_chat(world, params)
    message = _message(chat, params, "delete")
    is_own = message.sender is world.bot and not message.service
    allowed = is_own or _has_right(world, chat, "can_delete_messages")
    too_old = world.clock.now() >= message.date + DELETE_WITHIN
    if not allowed or too_old or message.id in chat.topics:
        raise BadRequest("message can't be deleted")
    message.deleted = True
    return True


def set_message_reaction(world: World, params: Params) -> bool:
    chat = writable_chat(world, params)
    message = _message(chat, params, "react")
    if isinstance(chat, Group) and not chat.allows_reactions:
        raise BadRequest("REACTION_INVALID")
    message.reaction = "".join(one["emoji"] for one in params.get("reaction", list) or ())
    return True


def pin_chat_message(world: World, params: Params) -> bool:
    chat = _chat_to_pin_in(world, params)
    message = _message(chat, params, "pin")
    silent = params.flag("disable_notification")
    world.limits.spend(chat)
    message.pinned = True
    service = {"pinned_message": message.to_json(nested=True)}
    world.post(Message(chat, world.bot, service=service, topic=message.topic, silent=silent))
    return True


def unpin_chat_message(world: World, params: Params) -> bool:
    chat = _chat_to_pin_in(world, params)
    if "message_id" in params.values:
        _message(chat, params, "unpin").pinned = False
    elif chat.pinned:
        chat.pinned[-1].pinned = False
    else:
        raise BadRequest("message to unpin not found")
    return True


def _message(chat: Chat, params: Params, verb: str) -> Message:
    message_id = params.require("message_id", int)
    message = chat.find(message_id)
    if not message:
        if verb != "delete" and any(each.cached for each in chat.history if each.id == message_id):
            raise BadRequest("MESSAGE_ID_INVALID")
        raise BadRequest(f"message to {verb} not found")
    return message


def _editable(world: World, params: Params) -> Message:
    message = _message(writable_chat(world, params), params, "edit")
    if message.sender is not world.bot or message.service:
        raise BadRequest("message can't be edited")
    require_write_access(message.chat)
    return message


def _edit(world: World, params: Params, message: Message, content: Content) -> Json:
    # An edit that names no keyboard takes the old one away.
    keyboard = read_keyboard(params)
    if (content, keyboard) == (message.content, message.keyboard):
        raise BadRequest(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    world.limits.spend(message.chat)
    message.content, message.keyboard = content, keyboard
    message.edits += 1
    message.edit_date = int(world.clock.now())
    return message.to_json()


def _chat_to_pin_in(world: World, params: Params) -> Chat:
    chat = writable_chat(world, params)
    require_write_access(chat)
    if not _has_right(world, chat, "can_pin_messages"):
        raise BadRequest("not enough rights to manage pinned messages in the chat")
    return chat


def _has_right(world: World, chat: Chat, right: str) -> bool:
    return chat.type == "private" or right in chat.member(world.bot).rights

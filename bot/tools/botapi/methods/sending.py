"""Methods that post something new."""

from bot.tools.botapi.chats import Chat
from bot.tools.botapi.content import Content, read_caption, read_text
from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.files import File, FileKind
from bot.tools.botapi.keyboards import read_keyboard
from bot.tools.botapi.messages import Message
from bot.tools.botapi.methods.access import require_write_access, writable_chat
from bot.tools.botapi.params import Params, Upload
from bot.tools.botapi.wire import Json
from bot.tools.botapi.world import World

_LARGEST_DOWNLOAD = 20 * 2**20
_RIGHTS = {
    "photo": ("can_send_photos", "photos"),
    "sticker": ("can_send_other_messages", "stickers"),
    "voice": ("can_send_voice_notes", "voice notes"),
    "document": ("can_send_documents", "documents"),
}
_ACTIONS = {
    "choose_sticker",
    "find_location",
    "record_video",
    "record_video_note",
    "record_voice",
    "typing",
    "upload_document",
    "upload_photo",
    "upload_video",
    "upload_video_note",
    "upload_voice",
}


def send_message(world: World, params: Params) -> Json:
    chat = writable_chat(world, params)
    if not chat.member(world.bot).may("can_send_messages"):
        raise BadRequest("not enough rights to send text messages to the chat")
    return _send(world, params, chat, read_text(params, world.users))


def send_file(kind: FileKind, world: World, params: Params) -> Json:
    chat, (right, things) = writable_chat(world, params), _RIGHTS[kind]
    if not chat.member(world.bot).may(right):
        raise BadRequest(f"not enough rights to send {things} to the chat")
    caption = Content() if kind == "sticker" else read_caption(params, world.users)
    return _send(world, params, chat, caption, _file(kind, world, params))


def send_album(world: World, params: Params) -> list[Json]:
    """Of photos that have been sent before."""
    chat, parts = writable_chat(world, params), list(map(Params, params.require("media", list)))
    if not chat.member(world.bot).may("can_send_photos"):
        raise BadRequest("not enough rights to send photos to the chat")
    if not 2 <= len(parts) <= 10:
        raise BadRequest("an album has 2 to 10 photos")
    messages = [
        _compose(world, params, chat, read_caption(one, world.users), _photo(world, one))
        for one in parts
    ]
    world.limits.spend(chat)
    for message in messages:
        message.media = {"media_group_id": f"{abs(chat.id)}{len(chat.history)}"}
    return [world.post(message).to_json() for message in messages]


def _photo(world: World, part: Params) -> File:
    return _file("photo", world, Params({part.text("type"): part.text("media")}))


def get_file(world: World, params: Params) -> Json:
    file = world.files.with_id(params.text("file_id"))
    if len(file.upload.content) > _LARGEST_DOWNLOAD:
        raise BadRequest("file is too big")
    return file.ids | {"file_path": file.path}


def send_chat_action(world: World, params: Params) -> bool:
    _topic(writable_chat(world, params), params)
    if params.text("action") not in _ACTIONS:
        raise BadRequest("wrong parameter action in request")
    return True


def _send(
    world: World, params: Params, chat: Chat, content: Content, file: File | None = None
) -> Json:
    message = _compose(world, params, chat, content, file)
    world.limits.spend(chat)
    return world.post(message).to_json()


def _compose(
    world: World, params: Params, chat: Chat, content: Content, file: File | None
) -> Message:
    require_write_access(chat)
    topic = _topic(chat, params)
    reply_to = _reply_to(chat, params)
    return Message(
        chat,
        world.bot,
        content,
        read_keyboard(params),
        topic=reply_to.topic if reply_to else topic,
        reply_to=reply_to,
        file=file,
        silent=params.flag("disable_notification"),
        protected=params.flag("protect_content"),
    )


def _topic(chat: Chat, params: Params) -> int | None:
    topic = params.get("message_thread_id", int) or None
    if topic is not None and topic not in chat.topics:
        raise BadRequest("message thread not found")
    if topic in chat.closed_topics:
        raise BadRequest("TOPIC_CLOSED")
    return topic


def _reply_to(chat: Chat, params: Params) -> Message | None:
    reply = params.nested("reply_parameters")
    if not reply.values:
        return None
    message = chat.find(reply.require("message_id", int))
    if not message and not reply.flag("allow_sending_without_reply"):
        raise BadRequest("message to be replied not found")
    return message


def _file(kind: FileKind, world: World, params: Params) -> File:
    given = params.values.get(kind)
    if given is None:
        raise BadRequest(f"there is no {kind} in the request")
    if isinstance(given, Upload):
        if not given.content:
            raise BadRequest("file must be non-empty")
        return world.files.add(kind, given, params.text("emoji"))
    file = world.files.with_id(given)
    if file.kind != kind:
        raise BadRequest("type of file mismatch")
    return file

"""Reading Telegram's updates."""

from typing import Any, Final

import msgspec
from telegram import Bot

from bot.core.members import Member
from bot.core.updates import (
    BotMembership,
    Incoming,
    Membership,
    Mention,
    Migration,
    Moderation,
    Notice,
    OwnPin,
    Place,
    Reply,
    SentFile,
    TopicChange,
    UserUpdate,
    rights_of,
)
from bot.store.people import Account, Media
from bot.telegram import payloads
from bot.text import markup

KINDS = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]
_KINDS_NOT_PASSED_ON: Final = ("animation", "video", "video_note", "audio", "document")


def read(raw: dict[str, Any], bot: Bot, arrived: float, *, reads_all: bool) -> Incoming | None:
    update = msgspec.convert(raw, payloads.Update)
    if update.callback_query:
        return _press(update.update_id, update.callback_query, arrived)
    if update.my_chat_member:
        return _bot_membership(update.my_chat_member, reads_all)
    if update.chat_member:
        return _membership(update.chat_member, bot.id)
    if update.message and (notice := _notice(update.message, bot)):
        return notice
    if update.message and payloads.SERVICE_FIELDS.isdisjoint(raw["message"]):
        return _message(update.update_id, update.message, arrived, is_edit=False)
    # Without a date it is no edit by the author: a reaction, say, can bring one.
    if update.edited_message and update.edited_message.edit_date:
        return _message(update.update_id, update.edited_message, arrived, is_edit=True)
    return None


def _notice(message: payloads.Message, bot: Bot) -> Notice | None:
    chat = message.chat
    if message.migrate_to_chat_id:
        return Migration(chat.id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Migration(message.migrate_from_chat_id, chat.id)
    if message.left_chat_member and not message.left_chat_member.is_bot:
        return Membership(chat.id, message.left_chat_member.id, present=False)
    if message.pinned_message and message.sender and message.sender.id == bot.id:
        return OwnPin(chat.id, message.message_id)
    closed = message.forum_topic_closed is not None
    if closed or message.forum_topic_reopened is not None:
        return TopicChange(chat.id, _place(chat, message).topic, closed)
    return None


def _message(
    update: int, message: payloads.Message, arrived: float, *, is_edit: bool
) -> UserUpdate | None:
    sender = message.sender
    if sender is None or (sender.is_bot and not message.sender_chat):
        return None
    text = message.text or message.caption
    date = (message.edit_date if is_edit else None) or message.date
    return UserUpdate(
        _account(sender),
        _place(message.chat, message),
        message.message_id,
        text,
        sent=min(arrived, date),
        language=sender.language_code,
        update=update,
        is_text=message.text is not None,
        media=_media(message),
        document=_document(message.document),
        is_post=not (is_edit or message.sticker or message.dice),
        anonymous=message.sender_chat is not None,
        forwarded=message.forward_origin is not None,
        reply=_reply(message.reply_to_message),
        replies_elsewhere=message.external_reply is not None,
        first_sent=min(arrived, message.date) if is_edit else None,
        album=message.media_group_id,
        mentions=_mentions(text, message.entities or message.caption_entities),
    )


def _media(message: payloads.Message) -> Media | None:
    if message.text is not None:
        return None
    if message.photo:
        return Media("photo", message.photo[-1].file_id)
    if sticker := message.sticker:
        return Media(
            "sticker", sticker.file_id, markup.clean(sticker.emoji), bool(sticker.set_name)
        )
    if message.voice:
        return Media("voice", message.voice.file_id)
    # An animation comes as a document too.
    for kind in _KINDS_NOT_PASSED_ON:
        if getattr(message, kind):
            return Media(kind)
    return Media("other")


def _document(file: payloads.Document | None) -> SentFile | None:
    return SentFile(file.file_id, file.file_name, file.file_size) if file else None


def _reply(answered: payloads.RepliedMessage | None) -> Reply | None:
    # In a topic, every message "answers" the one that opened it.
    if answered is None or answered.forum_topic_created is not None:
        return None
    author = answered.sender.id if answered.sender else None
    rows = answered.reply_markup.inline_keyboard
    buttons = tuple(button.callback_data for row in rows for button in row)
    return Reply(answered.message_id, author, answered.text or answered.caption, buttons)


def _mentions(text: str, entities: list[payloads.Entity]) -> tuple[Mention, ...]:
    def index(units: int) -> int:
        return len(text.encode("utf-16-le", "replace")[: 2 * units].decode("utf-16-le", "replace"))

    return tuple(
        Mention(index(one.offset), index(one.offset + one.length), _account(one.user))
        for one in entities
        if one.user
    )


def _press(update: int, query: payloads.CallbackQuery, arrived: float) -> UserUpdate | None:
    if query.message is None:
        return None
    return UserUpdate(
        _account(query.user),
        _place(query.message.chat, query.message),
        query.message.message_id,
        query.data,
        sent=arrived,
        language=query.user.language_code,
        press=query.id,
        update=update,
    )


def _bot_membership(change: payloads.MemberChange, reads_all: bool) -> BotMembership | None:
    if change.chat.type == "channel":
        return None
    place, member = _place(change.chat, None), Member(change.new_chat_member)
    added = member.is_in and not Member(change.old_chat_member).is_in
    rights = rights_of(member, place, reads_all=reads_all)
    return BotMembership(place, member.is_in, rights, added, change.user.language_code)


def _membership(change: payloads.MemberChange, bot_id: int) -> Membership | Moderation | None:
    was, now = Member(change.old_chat_member), Member(change.new_chat_member)
    if was.is_in != now.is_in:
        return Membership(change.chat.id, now.id, now.is_in)
    return None if change.user.id == bot_id else Moderation(change.chat.id, was, now)


def _place(chat: payloads.Chat, message: payloads.MessageAddress | None) -> Place:
    topic = message.message_thread_id if message and message.is_topic_message else None
    title = markup.clean(chat.title)
    return Place(chat.id, title, topic, bool(chat.is_forum or topic), chat.type == "supergroup")


def _account(user: payloads.User) -> Account:
    return Account(user.id, markup.clean(user.full_name), user.username)

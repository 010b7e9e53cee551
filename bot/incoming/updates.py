"""Telegram's updates, reduced to the few things that the bot acts on."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import msgspec
from telegram import Bot, Chat, Message, Update, User

from bot.store.records import Account, Rights
from bot.telegram_api.members import Member
from bot.words import markup

KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]


@dataclass(frozen=True)
class Place:
    chat: int
    title: str = ""
    topic: int | None = None
    forum: bool = False
    supergroup: bool = False

    @property
    def private(self) -> bool:
        return self.chat > 0


@dataclass(frozen=True)
class Said:
    """A message or a press."""

    user: Account
    place: Place
    message: int
    text: str
    """The words, or the button's data."""
    sent: float
    language: str = ""
    press: str = ""
    """The id under which a press is answered."""
    is_text: bool = True
    is_post: bool = True
    anonymous: bool = False
    replies_to: int | None = None
    """The account whose message it answers."""
    forwarded: bool = False

    @property
    def is_command(self) -> bool:
        return self.text.startswith(("/", "／"))


@dataclass(frozen=True)
class BotMembership:
    place: Place
    present: bool
    rights: Rights
    added: bool
    language: str


@dataclass(frozen=True)
class Membership:
    chat: int
    user: int
    present: bool


@dataclass(frozen=True)
class Migration:
    old: int
    new: int


@dataclass(frozen=True)
class Moderation:
    """Someone other than the bot has changed a member's rights."""

    chat: int
    was: Member
    now: Member


@dataclass(frozen=True)
class TopicChange:
    chat: int
    topic: int | None
    closed: bool


Notice: TypeAlias = BotMembership | Membership | Migration | Moderation | TopicChange
Incoming: TypeAlias = Said | Notice


# A press brings its whole board along. Parsing that costs more than the ballot, so only these
# fields are read.


class _User(msgspec.Struct):
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.last_name}" if self.last_name else self.first_name


class _Chat(msgspec.Struct):
    id: int
    type: str
    title: str | None = None
    is_forum: bool | None = None


class _Pressed(msgspec.Struct):
    message_id: int
    chat: _Chat
    message_thread_id: int | None = None
    is_topic_message: bool | None = None


class _Query(msgspec.Struct):
    id: str
    user: _User = msgspec.field(name="from")
    message: _Pressed | None = None
    data: str | None = None


class _Change(msgspec.Struct):
    chat: _Chat
    old_chat_member: dict[str, Any]
    new_chat_member: dict[str, Any]
    user: _User = msgspec.field(name="from")


def read(raw: dict[str, Any], bot: Bot, arrived: float, *, reads_all: bool) -> Incoming | None:
    if query := raw.get("callback_query"):
        return _press(msgspec.convert(query, _Query), arrived)
    if change := raw.get("my_chat_member"):
        return _bot_membership(msgspec.convert(change, _Change), reads_all)
    if change := raw.get("chat_member"):
        return _membership(msgspec.convert(change, _Change), bot.id)
    update = Update.de_json(raw, bot)
    return _message(update.message, arrived) if update.message else None


def rights_of(member: Member, place: Place, *, reads_all: bool) -> Rights:
    def can(right: str) -> bool:
        return member.is_admin and member.has(right)

    return Rights(
        pin=can("can_pin_messages"),
        delete=can("can_delete_messages"),
        restrict=can("can_restrict_members") and place.supergroup,
        read=reads_all or member.is_admin,
    )


def _message(message: Message, arrived: float) -> Incoming | None:
    chat, sender = message.chat, message.from_user
    if message.migrate_to_chat_id:
        return Migration(chat.id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Migration(message.migrate_from_chat_id, chat.id)
    if message.left_chat_member and not message.left_chat_member.is_bot:
        return Membership(chat.id, message.left_chat_member.id, present=False)
    if message.forum_topic_closed or message.forum_topic_reopened:
        return TopicChange(chat.id, _place(chat, message).topic, bool(message.forum_topic_closed))
    has_content = message.text or message.effective_attachment
    if sender is None or not has_content or (sender.is_bot and not message.sender_chat):
        return None
    answered = message.reply_to_message
    # In a topic, every message "answers" the one that opened it.
    author = answered.from_user if answered and not answered.forum_topic_created else None
    return Said(
        _account(sender),
        _place(chat, message),
        message.message_id,
        message.text or "",
        sent=min(arrived, message.date.timestamp()),
        language=sender.language_code or "",
        is_text=message.text is not None,
        is_post=not (message.sticker or message.dice),
        anonymous=message.sender_chat is not None,
        replies_to=author.id if author else None,
        forwarded=message.forward_origin is not None,
    )


def _press(query: _Query, arrived: float) -> Said | None:
    if query.message is None:
        return None
    user, message = query.user, query.message
    place = _place(message.chat, message)
    language = user.language_code or ""
    return Said(
        _account(user), place, message.message_id, query.data or "", arrived, language, query.id
    )


def _bot_membership(change: _Change, reads_all: bool) -> BotMembership | None:
    if change.chat.type == Chat.CHANNEL:
        return None
    place, member = _place(change.chat, None), Member(change.new_chat_member)
    added = member.is_in and not Member(change.old_chat_member).is_in
    rights = rights_of(member, place, reads_all=reads_all)
    return BotMembership(place, member.is_in, rights, added, change.user.language_code or "")


def _membership(change: _Change, bot_id: int) -> Membership | Moderation | None:
    was, now = Member(change.old_chat_member), Member(change.new_chat_member)
    if was.is_in != now.is_in:
        return Membership(change.chat.id, now.id, now.is_in)
    return None if change.user.id == bot_id else Moderation(change.chat.id, was, now)


def _place(chat: Chat | _Chat, message: Message | _Pressed | None) -> Place:
    topic = message.message_thread_id if message and message.is_topic_message else None
    title = markup.clean(chat.title or "")
    return Place(chat.id, title, topic, bool(chat.is_forum or topic), chat.type == Chat.SUPERGROUP)


def _account(user: User | _User) -> Account:
    return Account(user.id, markup.clean(user.full_name), user.username or "")

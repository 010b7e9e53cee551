"""Telegram's updates, reduced to the few things that the bot acts on."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import msgspec
from telegram import Bot

from bot.incoming import payloads
from bot.store.records import Account, Rights
from bot.telegram_api.members import Member
from bot.words import markup

KINDS = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]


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
class Reply:
    """The message that another one answers."""

    message: int
    author: int | None
    text: str
    buttons: tuple[str, ...] = ()
    """The data of the buttons under it."""


@dataclass(frozen=True)
class Mention:
    """A name that links to an account. A plain `@username` is just text: it carries none."""

    start: int
    end: int
    """The name is `text[start:end]`."""
    account: Account


@dataclass(frozen=True)
class Said:
    """A message, an edit of one, or a press."""

    user: Account
    place: Place
    message: int
    text: str
    """The words, the caption, or the button's data."""
    sent: float
    """For an edit, when it was edited."""
    language: str = ""
    press: str = ""
    """The id under which a press is answered."""
    update: int = 0
    is_text: bool = True
    """False for a photo and the like, with a caption or without."""
    is_post: bool = True
    anonymous: bool = False
    forwarded: bool = False
    reply: Reply | None = None
    replies_elsewhere: bool = False
    """It answers a message of another chat or topic."""
    first_sent: float | None = None
    """For an edit, when the message itself was sent."""
    album: str = ""
    mentions: tuple[Mention, ...] = ()

    @property
    def is_command(self) -> bool:
        return self.text.startswith(("/", "／"))

    @property
    def is_edit(self) -> bool:
        return self.first_sent is not None

    @property
    def replies_to(self) -> int | None:
        """The account whose message it answers."""
        return self.reply.author if self.reply else None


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


def read(raw: dict[str, Any], bot: Bot, arrived: float, *, reads_all: bool) -> Incoming | None:
    update = msgspec.convert(raw, payloads.Update)
    if update.callback_query:
        return _press(update.update_id, update.callback_query, arrived)
    if update.my_chat_member:
        return _bot_membership(update.my_chat_member, reads_all)
    if update.chat_member:
        return _membership(update.chat_member, bot.id)
    if update.message and (notice := _notice(update.message)):
        return notice
    if update.message and payloads.SERVICE_FIELDS.isdisjoint(raw["message"]):
        return _message(update.update_id, update.message, arrived, is_edit=False)
    # Without a date it is no edit by the author: a reaction, say, can bring one.
    if update.edited_message and update.edited_message.edit_date:
        return _message(update.update_id, update.edited_message, arrived, is_edit=True)
    return None


def rights_of(member: Member, place: Place, *, reads_all: bool) -> Rights:
    def can(right: str) -> bool:
        return member.is_admin and member.has(right)

    return Rights(
        pin=can("can_pin_messages"),
        delete=can("can_delete_messages"),
        restrict=can("can_restrict_members") and place.supergroup,
        read=reads_all or member.is_admin,
    )


def _notice(message: payloads.Message) -> Notice | None:
    chat = message.chat
    if message.migrate_to_chat_id:
        return Migration(chat.id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Migration(message.migrate_from_chat_id, chat.id)
    if message.left_chat_member and not message.left_chat_member.is_bot:
        return Membership(chat.id, message.left_chat_member.id, present=False)
    closed = message.forum_topic_closed is not None
    if closed or message.forum_topic_reopened is not None:
        return TopicChange(chat.id, _place(chat, message).topic, closed)
    return None


def _message(
    update: int, message: payloads.Message, arrived: float, *, is_edit: bool
) -> Said | None:
    sender = message.sender
    if sender is None or (sender.is_bot and not message.sender_chat):
        return None
    text = message.text or message.caption
    date = (message.edit_date if is_edit else None) or message.date
    return Said(
        _account(sender),
        _place(message.chat, message),
        message.message_id,
        text,
        sent=min(arrived, date),
        language=sender.language_code,
        update=update,
        is_text=message.text is not None,
        is_post=not (is_edit or message.sticker or message.dice),
        anonymous=message.sender_chat is not None,
        forwarded=message.forward_origin is not None,
        reply=_reply(message.reply_to_message),
        replies_elsewhere=message.external_reply is not None,
        first_sent=min(arrived, message.date) if is_edit else None,
        album=message.media_group_id,
        mentions=_mentions(text, message.entities or message.caption_entities),
    )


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


def _press(update: int, query: payloads.CallbackQuery, arrived: float) -> Said | None:
    if query.message is None:
        return None
    return Said(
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

"""The fields of Telegram's updates that the bot reads. Others, present or future, are skipped."""

from __future__ import annotations

from typing import Any

from msgspec import Struct, field


class User(Struct):
    id: int
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str = ""
    is_bot: bool = False

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.last_name}" if self.last_name else self.first_name


class Chat(Struct):
    id: int
    type: str
    title: str = ""
    is_forum: bool = False


class Entity(Struct):
    """A marked stretch of text, measured in UTF-16 units."""

    type: str
    offset: int
    length: int
    user: User | None = None


class File(Struct):
    file_id: str = ""


class Document(File):
    file_name: str = ""
    file_size: int = 0


class Sticker(File):
    emoji: str = ""
    set_name: str = ""


class MessageAddress(Struct):
    """Where a message is. A press brings its whole board along, of which no more is needed."""

    message_id: int
    chat: Chat
    message_thread_id: int | None = None
    is_topic_message: bool = False


class Button(Struct):
    callback_data: str = ""


class Keyboard(Struct):
    inline_keyboard: list[list[Button]] = []


class RepliedMessage(Struct):
    message_id: int
    sender: User | None = field(name="from", default=None)
    text: str = ""
    caption: str = ""
    reply_markup: Keyboard = field(default_factory=Keyboard)
    forum_topic_created: Any = None


class Message(MessageAddress, kw_only=True):
    date: int
    edit_date: int | None = None
    sender: User | None = field(name="from", default=None)
    sender_chat: Any = None
    text: str | None = None
    entities: list[Entity] = []
    caption: str = ""
    caption_entities: list[Entity] = []
    media_group_id: str = ""
    photo: list[File] = []
    """One picture in several sizes, the smallest first."""
    sticker: Sticker | None = None
    voice: File | None = None
    animation: Any = None
    video: Any = None
    video_note: Any = None
    audio: Any = None
    document: Document | None = None
    dice: Any = None
    reply_to_message: RepliedMessage | None = None
    external_reply: Any = None
    forward_origin: Any = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None
    left_chat_member: User | None = None
    pinned_message: Any = None
    forum_topic_closed: Any = None
    forum_topic_reopened: Any = None


class CallbackQuery(Struct):
    id: str
    user: User = field(name="from")
    message: MessageAddress | None = None
    data: str = ""


class MemberChange(Struct):
    chat: Chat
    old_chat_member: dict[str, Any]
    new_chat_member: dict[str, Any]
    user: User = field(name="from")


class Update(Struct):
    update_id: int
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: CallbackQuery | None = None
    my_chat_member: MemberChange | None = None
    chat_member: MemberChange | None = None


# The fields that mark a message as Telegram's own note. Listing these, and not the kinds of
# content, means that a kind which is added later counts as talk.
SERVICE_FIELDS = frozenset({
    "boost_added", "channel_chat_created", "chat_background_set", "chat_owner_changed",
    "chat_owner_left", "chat_shared", "checklist_tasks_added", "checklist_tasks_done",
    "connected_website", "delete_chat_photo", "direct_message_price_changed",
    "forum_topic_closed", "forum_topic_created", "forum_topic_edited", "forum_topic_reopened",
    "general_forum_topic_hidden", "general_forum_topic_unhidden", "gift", "gift_upgrade_sent",
    "giveaway_completed", "giveaway_created", "group_chat_created", "left_chat_member",
    "managed_bot_created", "message_auto_delete_timer_changed", "new_chat_members",
    "new_chat_photo", "new_chat_title", "paid_message_price_changed", "passport_data",
    "pinned_message", "poll_option_added", "poll_option_deleted", "proximity_alert_triggered",
    "refunded_payment", "successful_payment", "suggested_post_approval_failed",
    "suggested_post_approved", "suggested_post_declined", "suggested_post_paid",
    "suggested_post_refunded", "supergroup_chat_created", "unique_gift", "users_shared",
    "video_chat_ended", "video_chat_participants_invited", "video_chat_scheduled",
    "video_chat_started", "web_app_data", "write_access_allowed",
})  # fmt: skip

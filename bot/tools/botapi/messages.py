"""A message, as people see it now and as the Bot API describes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.tools.botapi.content import Content
from bot.tools.botapi.files import File
from bot.tools.botapi.keyboards import Button, Keyboard
from bot.tools.botapi.params import Upload
from bot.tools.botapi.users import ANONYMOUS_ADMIN, User
from bot.tools.botapi.wire import Json, present

if TYPE_CHECKING:
    from bot.tools.botapi.chats import Chat

UNKNOWN_KIND = "hologram"


@dataclass(eq=False, repr=False)
class Message:
    chat: Chat
    sender: User
    content: Content = field(default_factory=Content)
    keyboard: Keyboard = field(default_factory=list)
    topic: int | None = None
    reply_to: Message | None = None
    origin: Message | None = None
    """What it is a forward of."""
    file: File | None = None
    """A photo, a sticker, a voice or a document."""
    media: Json = field(default_factory=dict)
    """The fields of an album's part, a checklist or any other kind. The text is then a caption."""
    service: Json = field(default_factory=dict)
    anonymous: bool = False
    silent: bool = False
    protected: bool = False
    pinned: bool = False
    deleted: bool = False
    cached: bool = False
    """Telegram's server still remembers it, though it is deleted."""
    reaction: str = ""
    """The bot's."""
    edits: int = 0
    id: int = 0
    date: int = 0
    edit_date: int = 0

    def __repr__(self) -> str:
        return f"<Message {self.id} from {self.sender.first_name}: {self.service or self.text!r}>"

    @property
    def text(self) -> str:
        """The text or caption, without its formatting."""
        return self.content.text

    @property
    def html(self) -> str:
        return self.content.html

    @property
    def entities(self) -> list[Json]:
        return self.content.entities

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def document(self) -> Upload | None:
        return self.file.upload if self.file and self.file.kind == "document" else None

    def button(self, label: str) -> Button:
        """The one button with this label or, failing that, with this in its label."""
        found = [button for button in self.buttons if button.text == label]
        found = found or [button for button in self.buttons if label in button.text]
        if len(found) != 1:
            labels = [button.text for button in self.buttons]
            raise LookupError(f"{len(found)} buttons match {label!r} among {labels}")
        return found[0]

    def to_json(self, *, nested: bool = False) -> Json:
        sender = ANONYMOUS_ADMIN if self.anonymous else self.sender
        rows = [[button.to_json() for button in row] for row in self.keyboard]
        quoted = None if nested else self._quoted()
        return {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.to_json(),
            "from": sender.to_json(),
            **self._body(),
            **present(
                sender_chat=self.anonymous and self.chat.to_json(),
                message_thread_id=self._thread(),
                is_topic_message=self.topic is not None,
                reply_to_message=quoted and quoted.to_json(nested=True),
                forward_origin=self.origin and self.origin._as_origin(),
                edit_date=self.edit_date,
                has_protected_content=self.protected,
                reply_markup=rows and {"inline_keyboard": rows},
            ),
        }

    def _as_origin(self) -> Json:
        return {"type": "user", "date": self.date, "sender_user": self.sender.to_json()}

    def _body(self) -> Json:
        if media := self.media | (self.file.in_message() if self.file else {}):
            return media | present(caption=self.text, caption_entities=self.entities)
        return self.service or present(text=self.text, entities=self.entities)

    def _quoted(self) -> Message | None:
        if self.reply_to:
            return None if self.reply_to.deleted else self.reply_to
        # In a topic, whatever replies to nothing else replies to the topic's opening message.
        return self.chat.find(self.topic) if self.topic and self.topic != self.id else None

    def _thread(self) -> int | None:
        if self.topic or not self.reply_to or self.chat.type != "supergroup":
            return self.topic
        root = self.reply_to
        while root.reply_to:
            root = root.reply_to
        return root.id

"""What a person can do in their Telegram app."""

from collections.abc import Mapping
from dataclasses import replace

from bot.tools.botapi.chats import Chat, PrivateChat
from bot.tools.botapi.content import typed
from bot.tools.botapi.errors import NotPossible
from bot.tools.botapi.links import start_payload
from bot.tools.botapi.members import Member
from bot.tools.botapi.messages import UNKNOWN_KIND, Message
from bot.tools.botapi.params import Upload
from bot.tools.botapi.presses import Press
from bot.tools.botapi.users import User
from bot.tools.botapi.wire import present
from bot.tools.botapi.world import World


class Person(User):
    """Their names and language are plain attributes: assign to one to change it."""

    def __init__(self, world: World, user_id: int, first_name: str) -> None:
        super().__init__(user_id, first_name)
        self.chat = PrivateChat(self, world.clock)
        self._world = world
        world.users[user_id] = self
        world.chats[user_id] = self.chat

    def say(
        self,
        text: str,
        chat: Chat | None = None,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
        mentions: Mapping[str, User] | None = None,
    ) -> Message:
        """Post in `chat`; by default beside the message replied to, or else in private."""
        message = self._compose(chat, topic, reply_to)
        chat = message.chat
        if anonymous and not (chat.type == "supergroup" and chat.member(self).is_admin):
            raise NotPossible("only a supergroup's admins can be anonymous")
        message.content, message.anonymous = typed(text, mentions), anonymous
        return self._post(message, "can_send_messages")

    def send_photo(
        self,
        chat: Chat | None = None,
        *,
        caption: str = "",
        topic: int | None = None,
        reply_to: Message | None = None,
        mentions: Mapping[str, User] | None = None,
        album: str = "",
    ) -> Message:
        message = self._compose(chat, topic, reply_to)
        message.content = typed(caption, mentions, is_caption=True)
        message.file = self._world.files.add("photo", Upload("photo.jpg", b"JFIF", "image/jpeg"))
        message.media = present(media_group_id=album)
        return self._post(message, "can_send_photos")

    def send_album(
        self, photos: int, chat: Chat | None = None, *, caption: str = "", topic: int | None = None
    ) -> list[Message]:
        """One message for each photo. Only the first has the caption."""
        if not 2 <= photos <= 10:
            raise NotPossible("an album has 2 to 10 photos")
        chat = chat or self.chat
        album = f"{abs(chat.id)}{len(chat.history)}"
        captions = [caption] + [""] * (photos - 1)
        return [self.send_photo(chat, caption=each, topic=topic, album=album) for each in captions]

    def send_checklist(
        self, chat: Chat | None = None, *, title: str = "Suspects", topic: int | None = None
    ) -> Message:
        message = self._compose(chat, topic)
        message.media = {"checklist": {"title": title, "tasks": [{"id": 1, "text": "Seat 3"}]}}
        return self._post(message, "can_send_polls")

    def send_unknown(self, chat: Chat | None = None, *, topic: int | None = None) -> Message:
        """A kind of message that Telegram has yet to invent."""
        message = self._compose(chat, topic)
        message.media = {UNKNOWN_KIND: {"id": "1"}}
        return self._post(message, "can_send_messages")

    def forward(self, message: Message, chat: Chat) -> Message:
        if message.protected:
            raise NotPossible("the message cannot be forwarded")
        copy = Message(
            chat, self, message.content, origin=message, file=message.file, media=message.media
        )
        return self._post(copy, "can_send_messages")

    def send_sticker(
        self,
        chat: Chat | None = None,
        *,
        emoji: str = "🐺",
        sticker_set: str = "Wolves",
        topic: int | None = None,
        reply_to: Message | None = None,
    ) -> Message:
        message = self._compose(chat, topic, reply_to)
        picture = Upload("sticker.webp", emoji.encode(), "image/webp")
        message.file = self._world.files.add("sticker", picture, emoji, sticker_set)
        return self._post(message, "can_send_other_messages")

    def send_voice(
        self,
        chat: Chat | None = None,
        *,
        caption: str = "",
        topic: int | None = None,
        reply_to: Message | None = None,
    ) -> Message:
        message = self._compose(chat, topic, reply_to)
        message.content = typed(caption, is_caption=True)
        message.file = self._world.files.add("voice", Upload("voice.oga", b"OggS", "audio/ogg"))
        return self._post(message, "can_send_voice_notes")

    def send_document(
        self,
        name: str,
        content: bytes,
        chat: Chat | None = None,
        *,
        caption: str = "",
        mime_type: str = "application/octet-stream",
    ) -> Message:
        message = self._compose(chat, None)
        message.content = typed(caption, is_caption=True)
        message.file = self._world.files.add("document", Upload(name, content, mime_type))
        return self._post(message, "can_send_documents")

    def send_contact(self, chat: Chat | None = None) -> Message:
        message = self._compose(chat, None)
        card = {"phone_number": "+15550100", "first_name": self.first_name, "user_id": self.id}
        message.media = {"contact": card}
        return self._post(message, "can_send_messages")

    def edit(
        self, message: Message, text: str, *, mentions: Mapping[str, User] | None = None
    ) -> None:
        """Change the text, or a photo's caption."""
        is_photo = bool(message.file and message.file.kind == "photo")
        if message.sender is not self or message.deleted or not (message.text or is_photo):
            raise NotPossible("people can edit only their own text")
        self._require(message.chat, "can_send_messages")
        message.content = typed(text, mentions, is_caption=is_photo)
        message.edits += 1
        message.edit_date = int(self._world.clock.now())
        self._world.report("edited_message", message)

    def delete(self, message: Message, *, cached: bool = False) -> None:
        """The bot is not told. If `cached`, its edits and pins fail with MESSAGE_ID_INVALID."""
        chat = message.chat
        moderates = chat is self.chat or "can_delete_messages" in chat.member(self).rights
        if message.sender is not self and not moderates:
            raise NotPossible(f"{self.first_name} may not delete other people's messages")
        message.deleted, message.cached = True, cached

    def press(self, message: Message, label: str = "", *, data: str | None = None) -> Press:
        """Press the button with this label, or send any `data`, as a stale or altered app can."""
        if not message.chat.member(self).is_present:
            raise NotPossible(f"{self.first_name} is not in {message.chat}")
        if data is None:
            data = message.button(label).data
            if not data:
                raise NotPossible(f"{label!r} is a link: open its url instead")
        presses = self._world.presses
        press = Press(str(len(presses) + 1), self, message, data)
        presses[press.id] = press
        self._world.updates.publish("callback_query", press.to_json())
        return press

    def start(self, payload: str = "") -> Message:
        """Press Start, or Restart if the bot was blocked."""
        self.unblock()
        return self.say(f"/start {payload}")

    def open(self, url: str) -> Message:
        """Follow a start link."""
        payload = start_payload(url, self._world.bot.username)
        if payload is None:
            raise NotPossible(f"{url!r} is not a start link of this bot")
        return self.start(payload)

    def block(self) -> None:
        self._world.set_member(self.chat, self._world.bot, Member("kicked"), self)

    def unblock(self) -> None:
        if self._blocks_bot():
            self._world.set_member(self.chat, self._world.bot, Member("member"), self)

    def join(self, group: Chat) -> None:
        before = group.member(self)
        if group.type == "private" or before.role != "left":
            raise NotPossible(f"{self.first_name} cannot join {group}, being {before.role}")
        self._world.set_member(group, self, replace(before, role="member"), self)
        self._world.announce(group, self, new_chat_members=[self.to_json()])

    def leave(self, group: Chat) -> None:
        before = group.member(self)
        if group.type == "private" or not before.is_present:
            raise NotPossible(f"{self.first_name} cannot leave {group}")
        self._world.set_member(group, self, replace(before, role="left", rights=frozenset()), self)
        self._world.announce(group, self, left_chat_member=self.to_json())

    def _compose(
        self, chat: Chat | None, topic: int | None, reply_to: Message | None = None
    ) -> Message:
        if not reply_to:
            return Message(chat or self.chat, self, topic=topic)
        if chat and chat is not reply_to.chat:
            raise NotPossible("the message replied to is in another chat")
        return Message(reply_to.chat, self, topic=reply_to.topic, reply_to=reply_to)

    def _blocks_bot(self) -> bool:
        return self.chat.member(self._world.bot).role == "kicked"

    def _require(self, chat: Chat, permission: str) -> None:
        if chat.migrated_to or chat.deleted:
            raise NotPossible(f"{chat} no longer exists")
        if self.deactivated or not chat.member(self).may(permission):
            raise NotPossible(f"{self.first_name} may not post this in {chat}")
        if chat is self.chat and self._blocks_bot():
            raise NotPossible(f"{self.first_name} has blocked the bot")

    def _post(self, message: Message, permission: str) -> Message:
        chat = message.chat
        self._require(chat, permission)
        if message.topic is not None and message.topic not in chat.topics:
            raise NotPossible(f"{chat} has no topic {message.topic}")
        if chat is self.chat:
            chat.members[self._world.bot] = Member("member")
        return self._world.post(message)

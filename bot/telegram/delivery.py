"""The calls to Telegram that deliver one piece of mail, and what must be remembered of them."""

from collections.abc import Awaitable
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import BadRequest, TelegramError

from bot.core import chat_hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.transaction import Services
from bot.store.mail import (
    Board,
    Button,
    Claim,
    Document,
    Lane,
    MessageAction,
    Rank,
    Screen,
    TextMessage,
)
from bot.store.write import Write
from bot.telegram import failures, media
from bot.telegram.failures import CannotPost, says
from bot.text import layout, markup
from bot.text.layout import lines

_T = TypeVar("_T")

TOPIC_CLOSED = "topic_closed"
_MESSAGE_GONE = "message to edit not found", "message can't be edited", "message_id_invalid"
_TRIAL_POST = "…"


class Delivery:
    def __init__(self, services: Services, bot: Bot, claim: Claim) -> None:
        self.claim = claim
        self.write = Write()
        """Committed together with the end of the claim."""
        self.ended: float | None = None
        """When its call was answered or given up. None if it made none that the limits count."""
        self.round_trip: float | None = None
        self.posted = False
        self.sent_ids: list[int] = []
        self.rejected = ""
        """Why Telegram will not take this mail, though the chat takes other mail."""
        self.match_id = ""
        self.panel: tuple[str, int] | None = None
        self.services = services
        self.bot = bot
        self.chat = claim.chat

    async def post(self, message: TextMessage) -> int | None:
        """Send, and if a group keeps failing, find out whether it or the message is at fault."""
        try:
            return await self._send(message)
        except TelegramError as error:
            if not await self._has_lasted(error):
                raise
            cause = f"Telegram said: {error}"
        is_announcement = self._is_announcement(message)
        if is_announcement:
            plain = TextMessage(Screen(markup.to_plain(message.screen.text)), message.topic)
            if sent := await self._try(plain):
                return sent
        topic = await self.services.run(
            lambda tx: chat_hooks.TOPIC_IN_PLAY(tx, self.chat, message.topic)
        )
        trial = await self._try(
            TextMessage(Screen(_TRIAL_POST), topic, silent=True, is_answer=True)
        )
        if trial is None:
            raise CannotPost
        self.queue(MessageAction("delete", trial))
        self.rejected = cause
        if is_announcement:
            text = message.screen.text
            await self.services.run(
                lambda tx: chat_hooks.ON_POST_REJECTED(tx, self.chat, message.topic, text)
            )
        return None

    async def _try(self, message: TextMessage) -> int | None:
        try:
            return await self._send(message)
        except TelegramError as error:
            if not failures.is_unexplained(error):
                raise
            return None

    async def _has_lasted(self, error: TelegramError) -> bool:
        store, now = self.services.store, self.services.clock.now()
        return self.chat < 0 and await failures.has_lasted(store, self.bot, self.claim, error, now)

    def _is_announcement(self, message: TextMessage) -> bool:
        """As against an answer to one person, or a board, which is drawn again."""
        return not (message.is_answer or isinstance(self.claim.mail, Board))

    async def _send(self, message: TextMessage) -> int | None:
        """Gives the message's id; None if its topic would not take it."""
        try:
            sent = await self._send_once(message)
            self.posted = True
            self.sent_ids = [one["message_id"] for one in (sent if message.album else [sent])]
            return self.sent_ids[0]
        except BadRequest as error:
            plain = markup.to_plain(message.screen.text)
            is_post = self._is_announcement(message)
            if says(error, "can't parse entities") and plain != message.screen.text:
                message.screen.text = plain
            elif message.media:
                # A chat may forbid it, and so may a person's own settings.
                message.screen.text = lines(message.screen.text, message.in_place_of_media)
                message.media, message.album = None, []
            elif message.is_answer and says(error, TOPIC_CLOSED):
                return None
            elif await self.divert(error, message.topic, message.screen.text if is_post else None):
                message.topic = None
            else:
                return None
        return await self._send(message)

    async def _send_once(self, message: TextMessage) -> Any:
        answers = {"message_id": message.reply_to, "allow_sending_without_reply": True}
        how: dict[str, object] = {
            "message_thread_id": message.topic,
            "reply_parameters": answers if message.reply_to else None,
            "disable_notification": message.silent or None,
            "protect_content": message.protected or None,
        }
        if message.media is None:
            return await self._put("sendMessage", message.screen, **how)
        if message.album:
            photos = media.album_of([message.media, *message.album], message.screen.text)
            how |= {"chat_id": self.chat, "media": photos}
            return await self.call(self.bot.do_api_request("sendMediaGroup", how))
        method, content = await media.call_for(self.bot, message.media, message.screen.text)
        how |= {"chat_id": self.chat, "reply_markup": _keyboard(message.screen)}
        return await self.call(self.bot.do_api_request(method, how | content))

    async def divert(
        self, error: BadRequest, topic: int | None, post: str | Document | None
    ) -> bool:
        """Is the mail to go to the main topic? An error that is not about its topic is raised."""
        if says(error, TOPIC_CLOSED):
            await self.services.run(
                lambda tx: chat_hooks.ON_TOPIC_CLOSED(tx, self.chat, topic, post)
            )
            return False
        if topic and says(error, "message thread not found", "topic_deleted"):
            diverted = await self.services.run(
                lambda tx: chat_hooks.ON_TOPIC_DELETED(tx, self.chat, topic, post)
            )
            return bool(diverted)
        raise error

    async def edit(self, message: int, screen: Screen) -> bool:
        """False if the message is gone, or for some other reason cannot be changed."""
        try:
            await self._put("editMessageText", screen, message_id=message)
        except TelegramError as error:
            plain = markup.to_plain(screen.text)
            if says(error, "message is not modified"):
                return True
            if says(error, *_MESSAGE_GONE):
                return False
            if says(error, "can't parse entities") and plain != screen.text:
                return await self.edit(message, Screen(plain, screen.rows))
            if says(error, TOPIC_CLOSED) or not await self._has_lasted(error):
                raise
            return False
        return True

    async def _put(self, method: str, screen: Screen, **more: object) -> Any:
        """Untyped, since PTB's objects for a keyboard cost more than drawing it, each way."""
        fields = message_fields(self.chat, screen) | more
        return await self.call(self.bot.do_api_request(method, fields))

    async def room(self, match_id: str) -> ReadOnlyRoom | None:
        services, self.match_id = self.services, match_id
        match = await services.store.match(match_id)
        return (
            ReadOnlyRoom(
                match, services.library, services.features, services.bot_name, services.clock.now()
            )
            if match
            else None
        )

    def queue(self, action: MessageAction) -> None:
        action.queued = self.services.clock.now()
        self.write.post(self.chat, action, Lane.REPLY, Rank.COSMETIC, merge=f"pin:{action.message}")

    async def call(self, call: Awaitable[_T]) -> _T:
        """A call that counts against the limits."""
        began = self.services.clock.now()
        try:
            answer = await call
        finally:
            self.ended = self.services.clock.now()
        self.round_trip = self.ended - began
        return answer


def message_fields(chat: int, screen: Screen) -> dict[str, object]:
    return {
        "chat_id": chat,
        "text": markup.to_html(screen.text),
        "parse_mode": "HTML",
        "reply_markup": _keyboard(screen),
        "link_preview_options": {"is_disabled": True},
    }


def _keyboard(screen: Screen) -> dict[str, object] | None:
    rows = [list(map(_button, row)) for row in layout.readable(screen.rows)]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> dict[str, str]:
    fields = {"url": button.url, "callback_data": button.data, "style": button.style}
    return {"text": markup.to_plain(button.label)} | {
        key: one for key, one in fields.items() if one
    }

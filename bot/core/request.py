"""One person's message or press, while it is being dealt with, and the ways of answering it."""

from __future__ import annotations

from msgspec import Struct
from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bot.core import hooks, updates
from bot.core.members import look_up
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.core.updates import Place, UserUpdate
from bot.store.mail import Edit, Lane, MessageAction, Rank, Screen, TextMessage
from bot.store.matches import Rights
from bot.store.people import Account
from bot.text import markup
from bot.text.translator import Translator
from locales import nearest_language
from phases import Refusal

_TOAST_UNITS = 200
# A toast fades in about two seconds; what takes longer to read must be dismissed instead.
_GLANCEABLE = 70
_LOOKUP_SECONDS = 3


class Toast(Struct, omit_defaults=True):
    text: str = ""
    url: str = ""
    alert: bool = False


class Request:
    def __init__(self, tx: Transaction, bot: Bot, update: UserUpdate) -> None:
        self.tx = tx
        self.features = tx.services.features
        self.update = update
        self.user = update.user
        self.private = update.place.private
        self.is_press = bool(update.press)
        self.text = ""
        """What follows the command."""
        self.is_secret = False
        """It was typed in the group, which must see neither it nor why it is refused."""
        self.deleted_from: Room | None = None
        """It is being taken out of this game's chat, so no refusal may quote it there."""
        self.answers_aside = False
        """It was typed in the group, and its answers go to the sender's private chat."""
        self.room: Room | None = None
        self.language = nearest_language(update.language)
        self.toast = Toast()
        self._bot = bot

    @property
    def say(self) -> Translator:
        return (
            self.room.say
            if self.room
            else Translator(self.tx.services.library.catalog(self.language))
        )

    def answer(self, text: str) -> None:
        """A short answer: a toast for a press, a reply for a message."""
        if not self.is_press:
            self.reply(text)
            return
        text = markup.to_plain(text)
        while markup.units(text) > _TOAST_UNITS:
            text = text[: min(len(text), _TOAST_UNITS) - 2] + "…"
        self.toast = Toast(text, alert=len(text) > _GLANCEABLE)

    async def decline(self, text: str) -> None:
        """Say that it has not been done. Unlike a `Refusal`, this keeps the transaction."""
        self.answer(text)
        if self.private:
            await hooks.ON_PRIVATE_REFUSAL(self)

    def delete_from(self, room: Room) -> None:
        """Take what was typed out of the group, if the bot may."""
        if room.match.rights.delete:
            self.deleted_from = room
            action = MessageAction("delete", self.update.message)
            merge = f"delete:{action.message}"
            self.tx.mail(room.match.chat, action, Lane.REPLY, Rank.URGENT, merge=merge)

    def react(self, room: Room, *, otherwise: str) -> None:
        """Acknowledge what was typed in the group with no post, or failing that in private."""
        receipt = TextMessage(room.headed(otherwise), protected=True, silent=True)
        action = MessageAction("react", self.update.message, (self.user.id, receipt))
        self.tx.mail(
            room.match.chat, action, Lane.REPLY, Rank.GROUP, merge=f"react:{action.message}"
        )

    def reply(self, screen: Screen | str, *, protected: bool = False) -> None:
        place, screen = self.update.place, self._headed(screen)
        self._note_page(screen)
        if self.answers_aside:
            place = Place(self.user.id)
        # Even a refusal can prove a role to whoever it is forwarded to.
        protected |= bool(place.private and self.room and self.room.is_playing(self.user.id))
        message = TextMessage(screen, place.topic, protected=protected, is_answer=True)
        if not (place.private or self.is_press):
            message.reply_to = self.update.message
        lane = Lane.ANNOUNCEMENT if place.private else Lane.REPLY
        self.tx.send(place.chat, message, lane, Rank.URGENT if place.private else Rank.GROUP)

    def show(self, screen: Screen, *, protected: bool = False) -> None:
        """In place of the message that was pressed, where there is one and the screen fits."""
        headed, message = self._headed(screen), self.update.message
        if self.is_press and len(list(markup.pages(headed.text))) == 1:
            lane = Lane.ANNOUNCEMENT if self.private else Lane.REPLY
            edit = Edit(message, headed)
            self._note_page(headed)
            self.tx.mail(self.update.place.chat, edit, lane, Rank.URGENT, merge=f"edit:{message}")
        else:
            self.reply(screen, protected=protected)

    async def is_admin(self, chat: int) -> bool:
        try:
            member = await look_up(self._bot, chat, self.user.id, seconds=_LOOKUP_SECONDS)
        except TelegramError:
            raise Refusal("telegram-unsure") from None
        return member.is_admin

    async def is_outsider(self, chat: int) -> bool:
        """Only on Telegram's word: where it cannot say, nobody is turned away."""
        try:
            member = await look_up(self._bot, chat, self.user.id, seconds=_LOOKUP_SECONDS)
        except TelegramError:
            return False
        return not member.is_in

    async def account(self, chat: int, user: int) -> Account | None:
        """A member's name and username as they are now, if he may show them in the group."""
        try:
            member = await look_up(self._bot, chat, user, seconds=_LOOKUP_SECONDS)
        except TelegramError:
            return None
        is_muted = member.status == ChatMember.RESTRICTED and not member.has("can_send_messages")
        if is_muted or not member.is_in:
            return None
        return Account(user, markup.clean(member.name), member.raw["user"].get("username", ""))

    async def bot_rights(self) -> Rights:
        services, place = self.tx.services, self.update.place
        try:
            member = await look_up(self._bot, place.chat, services.bot_id, seconds=_LOOKUP_SECONDS)
        except TelegramError:
            raise Refusal("telegram-unsure") from None
        return updates.rights_of(member, place, reads_all=services.reads_all)

    def _note_page(self, screen: Screen) -> None:
        """So that a director can type the words of its buttons."""
        if self.private and self.room and screen.rows and self.room.directs(self.user.id):
            buttons = [(one.label, one.data) for one in screen.buttons if one.data]
            self.room.match.desk_pages[self.user.id] = buttons

    def _headed(self, screen: Screen | str) -> Screen:
        if (self.private or self.answers_aside) and self.room:
            return self.room.headed(screen)
        return Screen(screen) if isinstance(screen, str) else screen

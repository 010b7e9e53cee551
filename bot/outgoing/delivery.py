"""One piece of mail as a call to Telegram, and what must be remembered of it."""

import contextlib
from collections.abc import Awaitable
from functools import partial
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
from telegram import Bot
from telegram.error import BadRequest, TelegramError

from bot.hosting import chats, play, topics
from bot.hosting.work import Host, Work
from bot.outgoing import failures, muting, postponed, upgrades
from bot.outgoing.failures import CannotPost, says
from bot.outgoing.panels import OpenPanels
from bot.screens import boards, speech
from bot.screens.view import View
from bot.screens.welcome import welcome
from bot.store import keys
from bot.store.mail import (
    Board,
    Button,
    Chore,
    Claim,
    Document,
    Edit,
    Greeting,
    Lane,
    Letter,
    Muting,
    Panels,
    Rank,
    RightsCheck,
    Screen,
    Speech,
)
from bot.store.trouble import insist
from bot.store.write import Write
from bot.words import markup
from bot.words.voice import Voice
from locales import nearest_language
from phases import Refusal
from phases.commands import PanelsLate

_T = TypeVar("_T")

# The ordinary wait behind other letters; beyond it, a window is given its least length again.
_PANEL_ON_TIME = 10
_TOPIC_CLOSED = "topic_closed"
_MESSAGE_GONE = "message to edit not found", "message can't be edited", "message_id_invalid"
_TRIAL_POST = "…"


class Delivery:
    def __init__(self, host: Host, bot: Bot, claim: Claim) -> None:
        self.claim = claim
        self.write = Write()
        """Committed together with the end of the claim."""
        self.ended: float | None = None
        """When its call was answered or given up. None if it made none that the limits count."""
        self.round_trip: float | None = None
        self.posted = False
        self.rejected = ""
        """Why Telegram will not take this mail, though the chat takes other mail."""
        self.match_id = ""
        self.panel: tuple[str, int] | None = None
        self._host = host
        self._bot = bot
        self._chat = claim.chat

    async def make(self) -> None:
        match mail := self.claim.mail:
            case Letter():
                self.panel = mail.panel
                sent = await self._post(mail)
                if sent and mail.screen.source:
                    await self._remember(sent, mail.screen)
                if mail.panel and self._host.clock.now() - mail.queued > _PANEL_ON_TIME:
                    await self._give_time(*mail.panel, mail.queued)
            case Edit():
                await self._replace(mail)
            case Board():
                await self._show(mail)
            case Panels():
                await self._refresh(mail)
            case Speech():
                await self._speak(mail)
            case Chore():
                postponed.supersede(self.write, self.claim)
                await self._do(mail)
            case Document():
                await self._upload(mail)
            case Muting():
                await muting.reconcile(self._host, self._bot, self._chat, mail.user)
            case Greeting():
                await self._greet(mail)
            case RightsCheck():
                rights = await upgrades.read_rights(self._host, self._bot, self._chat)
                await self._host.run(partial(chats.bot_present, chat=self._chat, rights=rights))

    async def _replace(self, edit: Edit) -> None:
        message: int | None = edit.message
        try:
            if not await self._edit(edit.message, edit.screen):
                anew = Letter(edit.screen, protected=self._chat > 0, is_answer=True)
                message = await self._post(anew)
        except BadRequest as error:
            if not says(error, _TOPIC_CLOSED):
                raise
        if message and edit.screen.match:
            await self._remember(message, edit.screen)

    async def _remember(self, message: int, screen: Screen) -> None:
        # The message has gone out, and failing here would send it again.
        panels = await insist(partial(OpenPanels.load, self._host.store, screen.match, self._chat))
        panels.opened(message, screen.source)
        panels.save(self.write)

    async def _refresh(self, mail: Panels) -> None:
        panels = await OpenPanels.load(self._host.store, mail.match, self._chat)
        view = await self._view(mail.match) if panels else None
        if view is None:
            return
        if stale := panels.stale(view):
            message, screen = stale[0], panels.draw(view, stale[0])
            is_up = await self._edit(message, screen)
            panels.redrawn(message, screen.source if is_up else None)
            if stale[1:]:
                # One call to a claim, so that the limits hold.
                merge = f"panels:{mail.match}:{message}"
                self.write.post(self._chat, mail, Lane.COSMETIC, Rank.COSMETIC, merge=merge)
        panels.save(self.write)

    async def _post(self, letter: Letter) -> int | None:
        """Send, and if a group keeps failing, find out whether it or the letter is at fault."""
        try:
            return await self._send(letter)
        except TelegramError as error:
            if not await self._has_lasted(error):
                raise
            cause = f"Telegram said: {error}"
        is_announcement = self._is_announcement(letter)
        if is_announcement:
            plain = Letter(Screen(markup.to_plain(letter.screen.text)), letter.topic)
            if sent := await self._try(plain):
                return sent
        topic = await self._host.run(
            lambda work: chats.topic_in_play(work, self._chat, letter.topic)
        )
        trial = await self._try(Letter(Screen(_TRIAL_POST), topic, silent=True, is_answer=True))
        if trial is None:
            raise CannotPost
        self._later(Chore("delete", trial))
        self.rejected = cause
        if is_announcement:
            text = letter.screen.text
            await self._host.run(lambda work: chats.pass_on(work, self._chat, letter.topic, text))
        return None

    async def _try(self, letter: Letter) -> int | None:
        try:
            return await self._send(letter)
        except TelegramError as error:
            if not failures.is_unexplained(error):
                raise
            return None

    async def _has_lasted(self, error: TelegramError) -> bool:
        store, now = self._host.store, self._host.clock.now()
        return self._chat < 0 and await failures.has_lasted(
            store, self._bot, self.claim, error, now
        )

    def _is_announcement(self, letter: Letter) -> bool:
        """As against an answer to one person, or a board, which is drawn again."""
        return not (letter.is_answer or isinstance(self.claim.mail, Board))

    async def _send(self, letter: Letter) -> int | None:
        """Gives the message's id; None if its topic would not take it."""
        answers = {"message_id": letter.reply_to, "allow_sending_without_reply": True}
        try:
            sent = await self._put(
                "sendMessage",
                letter.screen,
                message_thread_id=letter.topic,
                reply_parameters=answers if letter.reply_to else None,
                disable_notification=letter.silent or None,
                protect_content=letter.protected or None,
            )
            self.posted = True
            return int(sent["message_id"])
        except BadRequest as error:
            plain = markup.to_plain(letter.screen.text)
            is_post = self._is_announcement(letter)
            if says(error, "can't parse entities") and plain != letter.screen.text:
                letter.screen.text = plain
            elif letter.is_answer and says(error, _TOPIC_CLOSED):
                return None
            elif await self._divert(error, letter.topic, letter.screen.text if is_post else None):
                letter.topic = None
            else:
                return None
        return await self._send(letter)

    async def _divert(
        self, error: BadRequest, topic: int | None, post: str | Document | None
    ) -> bool:
        """Is the mail to go to the main topic? An error that is not about its topic is raised."""
        if says(error, _TOPIC_CLOSED):
            await self._host.run(lambda work: topics.closed(work, self._chat, topic, post))
            return False
        if topic and says(error, "message thread not found", "topic_deleted"):
            return await self._host.run(lambda work: topics.deleted(work, self._chat, topic, post))
        raise error

    async def _edit(self, message: int, screen: Screen) -> bool:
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
                return await self._edit(message, Screen(plain, screen.rows))
            if says(error, _TOPIC_CLOSED) or not await self._has_lasted(error):
                raise
            return False
        return True

    async def _put(self, method: str, screen: Screen, **more: object) -> Any:
        """Untyped, since PTB's objects for a keyboard cost more than drawing it, each way."""
        shown = {
            "chat_id": self._chat,
            "text": markup.to_html(screen.text),
            "parse_mode": "HTML",
            "reply_markup": _keyboard(screen),
            "link_preview_options": {"is_disabled": True},
        }
        return await self._call(self._bot.do_api_request(method, shown | more))

    async def _show(self, board: Board) -> None:
        view = await self._view(board.match)
        screen = board.final or (boards.draw(view, board.name) if view else None)
        if view is None or screen is None:
            return
        screen.text = next(markup.pages(screen.text))
        key = keys.boards(board.match)
        shown = await self._host.store.redis.hget(key, board.name)
        chat, message, drawing = shown.decode().split(":") if shown else ("", "", "")
        digest = blake2b(msgspec.json.encode(screen), digest_size=8).hexdigest()
        is_up = chat == str(self._chat)
        if is_up and digest != drawing:
            try:
                is_up = await self._edit(int(message), screen)
            except BadRequest as error:
                if not await self._divert(error, view.match.topic, None):
                    return
                is_up = False
        pins = view.match.rights.pin and board.name != boards.LOBBY
        if board.final:
            self.write.redis("HDEL", key, board.name)
            if is_up and pins:
                self._later(Chore("unpin", int(message)))
            return
        if not is_up:
            sent = await self._post(
                Letter(screen, view.match.topic, silent=board.name != boards.LOBBY)
            )
            if sent is None:
                return
            message = str(sent)
            if pins:
                self._later(Chore("pin", sent))
        self.write.redis("HSET", key, board.name, f"{self._chat}:{message}:{digest}")

    async def _speak(self, mail: Speech) -> None:
        view, store, key = await self._view(mail.match), self._host.store, keys.boards(mail.match)
        if view is None:
            return
        heard = int(await store.redis.hget(key, "heard") or 0)
        notes = await store.notes(mail.match, heard)
        text, taken = speech.merged(view, notes)
        if text:
            await self._post(Letter(Screen(text), view.match.topic))
        self.write.redis("HSET", key, "heard", heard + taken)
        if taken < len(notes):
            self.write.post(self._chat, mail, Lane.COSMETIC, Rank.URGENT, merge=self.claim.key)

    async def _greet(self, greeting: Greeting) -> None:
        host, bot, chat, rights = self._host, self._bot, self._chat, greeting.rights
        if greeting.joined != chat:
            # The group was upgraded as the bot came in, and has not been greeted under its old id.
            rights = await upgrades.read_rights(host, bot, chat)
        elif await upgrades.is_upgrade(host, bot, chat, greeting.title):
            return
        await host.follow_upgrades()
        say = Voice(host.shelf.catalog(nearest_language(greeting.language)))
        screen = welcome(say, chat, rights, is_allowed=host.serves(chat))
        await self._post(Letter(screen, is_answer=True))

    async def _do(self, chore: Chore) -> None:
        # The rights or the message may be gone; the game does not depend on either.
        with contextlib.suppress(BadRequest):
            if chore.do == "pin":
                await self._call(self._bot.pin_chat_message(self._chat, chore.message, True))
            elif chore.do == "unpin":
                await self._bot.unpin_chat_message(self._chat, chore.message)
            else:
                await self._bot.delete_message(self._chat, chore.message)

    async def _upload(self, document: Document) -> None:
        try:
            await self._call(
                self._bot.send_document(
                    self._chat,
                    document.content.encode(),
                    filename=document.name,
                    caption=markup.to_html(document.caption),
                    parse_mode="HTML",
                    message_thread_id=document.topic,
                )
            )
        except BadRequest as error:
            if await self._divert(error, document.topic, document):
                await self._upload(msgspec.structs.replace(document, topic=None))

    async def _give_time(self, match_id: str, turn: int, since: float) -> None:
        async def job(work: Work) -> None:
            if table := await work.table(match_id):
                await play.play(table, PanelsLate(turn, since))

        # The letter has gone out, and failing here would send it again.
        with contextlib.suppress(Refusal):
            await insist(lambda: self._host.run(job))

    async def _view(self, match_id: str) -> View | None:
        host, self.match_id = self._host, match_id
        match = await host.store.match(match_id)
        return View(match, host.shelf, host.bot_name, host.clock.now()) if match else None

    def _later(self, chore: Chore) -> None:
        chore.queued = self._host.clock.now()
        self.write.post(self._chat, chore, Lane.REPLY, Rank.COSMETIC, merge=f"pin:{chore.message}")

    async def _call(self, call: Awaitable[_T]) -> _T:
        """A call that counts against the limits."""
        began = self._host.clock.now()
        try:
            answer = await call
        finally:
            self.ended = self._host.clock.now()
        self.round_trip = self.ended - began
        return answer


def _keyboard(screen: Screen) -> dict[str, object] | None:
    rows = [list(map(_button, row)) for row in screen.rows if row]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> dict[str, str]:
    fields = {"url": button.url, "callback_data": button.data, "style": button.style}
    return {"text": markup.to_plain(button.label)} | {
        key: one for key, one in fields.items() if one
    }

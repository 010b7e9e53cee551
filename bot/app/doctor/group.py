"""Each kind of call that the bot makes, tried in a group and then cleared away."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.app.doctor.report import Report
from bot.core.members import look_up
from bot.core.updates import Place, rights_of
from bot.runtime.config import Config
from bot.store.mail import Button, Screen
from bot.telegram.delivery import message_fields
from bot.telegram.waits import seconds_asked
from bot.text import markup

_SUPERGROUPS_BELOW = -(10**12)
_LONGEST_WAIT = 30
_TRIES = 3
_TEXT = "bansha doctor: a test, which will be deleted."
_RIGHTS = {
    "pin": "Pin messages, for the boards",
    "delete": "Delete messages, for what may not be said",
    "restrict": "Ban users, for muting",
}
_OWN_SERVER = "If BANSHA_API_URL names a server of your own, update it."


async def check(bot: Bot, config: Config, chat: int, report: Report) -> None:
    if not await _check_rights(bot, chat, report):
        return
    if config.allowed_groups and chat not in config.allowed_groups:
        report.fix("group", f"It may not open games. Add {chat} to BANSHA_ALLOWED_GROUPS.")
    trial = _Trial(bot, chat, report)
    try:
        await trial.make_calls()
    finally:
        await trial.tidy_up()


async def _check_rights(bot: Bot, chat: int, report: Report) -> bool:
    """False if the bot is not in that group."""
    advice = "Add the bot to the group, and check the id: a group's is negative, like -1001234."
    try:
        member = await look_up(bot, chat, bot.id) if chat < 0 else None
    except ChatMigrated as moved:
        report.fix("group", f"It has become a supergroup. Use --chat {moved.new_chat_id}.")
        return False
    except TelegramError as error:
        report.fix("group", f"Telegram said: {error}. {advice}")
        return False
    if not (member and member.is_in):
        report.fix("group", f"The bot is in no group with this id. {advice}")
        return False
    place = Place(chat, supergroup=chat < _SUPERGROUPS_BELOW)
    rights = rights_of(member, place, reads_all=bool(bot.bot.can_read_all_group_messages))
    missing = [words for right, words in _RIGHTS.items() if not getattr(rights, right)]
    if not missing:
        report.ok("rights", "It is an admin, and may pin, delete and mute.")
    else:
        advice = f"Make it an admin with these rights: {'; '.join(missing)}."
        if not place.supergroup:
            advice += " Muting needs a supergroup: make the chat history visible to new members."
        report.fix("rights", advice)
    return True


class _Trial:
    def __init__(self, bot: Bot, chat: int, report: Report) -> None:
        self._bot, self._chat, self._report = bot, chat, report
        self._made: list[int] = []
        self._pinned: int | None = None
        self._notice_stays = False

    async def make_calls(self) -> None:
        bot, chat = self._bot, self._chat
        post = partial(self._post, Screen(markup.bold(_TEXT)))
        if not await self._try("post", post, "Let the bot send messages there."):
            return
        first = self._made[0]
        edited = message_fields(chat, Screen(f"{_TEXT} Edited.")) | {"message_id": first}
        await self._try("edit", partial(bot.do_api_request, "editMessageText", edited))
        react = partial(bot.set_message_reaction, chat, first, "👌")
        await self._try("react", react, "Allow all reactions in the group's settings.")
        await self._try("buttons", self._post_buttons, _OWN_SERVER)
        await self._try("pin", partial(self._pin, first), "Let the bot pin messages.")
        before_the_notice = self._made[-1]
        await self._try("times", self._post_a_time, _OWN_SERVER)
        # Only a poll would show Telegram's "pinned a message". It is known for certain if it is
        # the one message between two of ours, and nobody else's message may be deleted on a guess.
        if self._pinned and self._made[-1] == before_the_notice + 2:
            self._made.append(before_the_notice + 1)
            self._notice_stays = False
        await self._try("file", self._send_a_file, "Let the bot send files there.")

    async def tidy_up(self) -> None:
        bot, chat, left = self._bot, self._chat, []
        calls: list[Callable[[], Awaitable[object]]] = []
        if self._pinned:
            calls.append(partial(bot.unpin_chat_message, chat, self._pinned))
        calls += [partial(bot.delete_message, chat, message) for message in self._made]
        for call in calls:
            try:
                await _patiently(call)
            except TelegramError as error:
                # A running bot clears the notice away by itself.
                if "not found" not in str(error).lower():
                    left.append(error)
        if left:
            self._report.fix("tidy up", f"Telegram said: {left[0]}. Delete the rest by hand.")
        elif calls:
            notice = " Telegram's notice of the pin may be left." if self._notice_stays else ""
            self._report.ok("tidy up", f"The test messages are deleted.{notice}")

    async def _try(
        self, subject: str, call: Callable[[], Awaitable[object]], advice: str = "Try again."
    ) -> bool:
        try:
            await _patiently(call)
        except TelegramError as error:
            self._report.fix(subject, f"{str(error).rstrip('.')}. {advice}")
            return False
        self._report.ok(subject, "It works.")
        return True

    async def _post(self, screen: Screen) -> Any:
        fields = message_fields(self._chat, screen) | {"disable_notification": True}
        sent = await self._bot.do_api_request("sendMessage", fields)
        self._made.append(sent["message_id"])
        return sent

    async def _post_buttons(self) -> None:
        row = [Button("Test", "doctor", style="primary"), Button("Link", url=self._bot.link)]
        if "reply_markup" not in await self._post(Screen(_TEXT, [row])):
            raise TelegramError("The message came back without its buttons")

    async def _post_a_time(self) -> None:
        sent = await self._post(Screen(markup.countdown(time.time() + 3600, _TEXT)))
        if not any(entity["type"] == "date_time" for entity in sent.get("entities", ())):
            raise TelegramError("A deadline came back as plain text, with no countdown")

    async def _pin(self, message: int) -> None:
        await self._bot.pin_chat_message(self._chat, message, disable_notification=True)
        self._pinned, self._notice_stays = message, True

    async def _send_a_file(self) -> None:
        sent = await self._bot.send_document(
            self._chat, _TEXT.encode(), filename="版杀.txt", disable_notification=True
        )
        self._made.append(sent.message_id)


async def _patiently(call: Callable[[], Awaitable[object]]) -> None:
    """So many calls at once may be told to wait, which says nothing against them."""
    for tries in range(1, _TRIES + 1):
        try:
            await call()
            return
        except RetryAfter as error:
            if tries == _TRIES or seconds_asked(error) > _LONGEST_WAIT:
                raise
            await asyncio.sleep(seconds_asked(error))

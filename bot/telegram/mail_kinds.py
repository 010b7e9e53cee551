"""What delivering means for each kind of mail. A feature answers for its own kinds."""

import asyncio
import contextlib
import zlib
from hashlib import blake2b

import msgspec
from telegram.constants import ReactionEmoji
from telegram.error import BadRequest

from bot.core import boards, chat_hooks, late_mail
from bot.store import keys, large_files, postponed
from bot.store.mail import Board, Document, Edit, Lane, MessageAction, Rank, Screen, TextMessage
from bot.telegram.delivery import TOPIC_CLOSED, Delivery
from bot.telegram.failures import says
from bot.text import markup

# The ordinary wait behind other messages; beyond it, a window is given its least length again.
_PANEL_ON_TIME = 10

_LEAST_UPLOAD_SECONDS, _SLOW_BYTES_A_SECOND = 20, 200_000


async def deliver(delivery: Delivery) -> None:
    match mail := delivery.claim.mail:
        case TextMessage():
            await _send_text(delivery, mail)
        case Edit():
            await _edit_or_send(delivery, mail)
        case Board():
            await _show_board(delivery, mail)
        case MessageAction():
            postponed.supersede(delivery.write, delivery.claim)
            await _act_on_message(delivery, mail)
        case Document():
            await _upload(delivery, mail)
        case _:
            await delivery.services.features.mail[type(mail)](delivery, mail)


async def _send_text(delivery: Delivery, mail: TextMessage) -> None:
    delivery.panel = mail.panel
    if mail.screen.source and mail.screen.source.undrawn:
        await _draw(delivery, mail)
    sent = await delivery.post(mail) if mail.screen.text or mail.media else None
    if sent and mail.screen.source:
        await chat_hooks.ON_SCREEN_SHOWN(delivery, sent, mail.screen)
    if sent and mail.fleeting:
        delivery.queue(MessageAction("delete", sent))
    if delivery.services.clock.now() - mail.queued > _PANEL_ON_TIME:
        await late_mail.make_amends(delivery.services, delivery.chat, mail)


async def _draw(delivery: Delivery, mail: TextMessage) -> None:
    """Leaves the last page, which has the buttons. Any before it are sent at once."""
    await chat_hooks.DRAW_SCREEN(delivery, mail.screen)
    *first, mail.screen.text = list(markup.pages(mail.screen.text)) or [""]
    for page in first:
        await delivery.post(msgspec.structs.replace(mail, screen=Screen(page)))


async def _edit_or_send(delivery: Delivery, edit: Edit) -> None:
    message: int | None = edit.message
    try:
        if not await delivery.edit(edit.message, edit.screen):
            anew = TextMessage(edit.screen, protected=delivery.chat > 0, is_answer=True)
            message = await delivery.post(anew)
    except BadRequest as error:
        if not says(error, TOPIC_CLOSED):
            raise
    if message and edit.screen.match:
        await chat_hooks.ON_SCREEN_SHOWN(delivery, message, edit.screen)


async def _show_board(delivery: Delivery, board: Board) -> None:
    room = await delivery.room(board.match)
    screen = board.final or (room.features.draw(room, board.name) if room else None)
    if room is None or screen is None:
        return
    screen.text = next(markup.pages(screen.text))
    key = keys.boards(board.match)
    shown = await delivery.services.store.field(key, board.name)
    chat, message, drawing = shown.decode().split(":") if shown else ("", "", "")
    digest = blake2b(msgspec.json.encode(screen), digest_size=8).hexdigest()
    is_up = chat == str(delivery.chat)
    if is_up and board.remove:
        with contextlib.suppress(BadRequest):
            await delivery.bot.delete_message(delivery.chat, int(message))
            is_up = False
    if is_up and digest != drawing:
        try:
            is_up = await delivery.edit(int(message), screen)
        except BadRequest as error:
            if not await delivery.divert(error, room.match.topic, None):
                return
            is_up = False
    pins = room.match.rights.pin and board.name != boards.LOBBY
    if board.final:
        delivery.write.delete_field(key, board.name)
        if is_up and pins:
            delivery.queue(MessageAction("unpin", int(message)))
        return
    if not is_up:
        sent = await delivery.post(
            TextMessage(screen, room.match.topic, silent=board.name != boards.LOBBY)
        )
        if sent is None:
            return
        message = str(sent)
        if pins:
            delivery.queue(MessageAction("pin", sent))
    delivery.write.put_field(key, board.name, f"{delivery.chat}:{message}:{digest}")


async def _act_on_message(delivery: Delivery, action: MessageAction) -> None:
    # The rights or the message may be gone; the game does not depend on either.
    with contextlib.suppress(BadRequest):
        if action.do == "pin":
            await delivery.call(delivery.bot.pin_chat_message(delivery.chat, action.message, True))
        elif action.do == "react":
            await _react(delivery, action)
        elif action.do == "unpin":
            await delivery.bot.unpin_chat_message(delivery.chat, action.message)
        else:
            await delivery.bot.delete_message(delivery.chat, action.message)


async def _react(delivery: Delivery, action: MessageAction) -> None:
    try:
        noted = ReactionEmoji.OK_HAND_SIGN
        await delivery.bot.set_message_reaction(delivery.chat, action.message, noted)
    except BadRequest:
        if action.otherwise:
            user, receipt = action.otherwise
            receipt.queued = delivery.services.clock.now()
            delivery.write.post(user, receipt, Lane.ANNOUNCEMENT, Rank.PRIVATE)


async def _upload(delivery: Delivery, document: Document) -> None:
    content = await _content(delivery, document)
    if content is None:
        return
    try:
        await delivery.call(
            delivery.bot.send_document(
                delivery.chat,
                content,
                filename=document.name,
                caption=markup.to_html(document.caption),
                parse_mode="HTML",
                message_thread_id=document.topic,
                protect_content=document.protected or None,
                write_timeout=_LEAST_UPLOAD_SECONDS + len(content) / _SLOW_BYTES_A_SECOND,
            )
        )
    except BadRequest as error:
        if await delivery.divert(error, document.topic, document):
            await _upload(delivery, msgspec.structs.replace(document, topic=None))
    else:
        if document.kept_at:
            large_files.drop(delivery.write, *document.kept_at)


async def _content(delivery: Delivery, document: Document) -> bytes | None:
    """None if it has been erased with its game."""
    deflated: bytes | None = document.deflated
    if document.kept_at:
        deflated = await large_files.read(delivery.services.store, *document.kept_at)
    elif not deflated:
        return document.content.encode()
    return await asyncio.to_thread(zlib.decompress, deflated) if deflated else None

"""A game that cannot be read is kept aside, and taken up again if it ever can be."""

import contextlib
import logging
import re
from functools import partial

from bot.core import chat_hooks, hooks, play
from bot.core.boards import STATUS
from bot.core.transaction import Services, Transaction
from bot.store import keys
from bot.store.documents import Unreadable
from bot.store.mail import Lane, Rank, Screen, TextMessage
from bot.store.record import Entry
from bot.text.translator import Translator
from phases import engine
from phases.commands import Command, Outage, Pause

log = logging.getLogger(__name__)


async def put_aside(services: Services, match_id: str, error: Unreadable) -> None:
    """The document stays as it is, and the sweep stops coming back to it."""
    log.error(
        "Game %s cannot be read, and is kept aside: %s", match_id, error, extra={"game": match_id}
    )
    await services.store.set_aside(error.key, str(error))
    await services.run(partial(_put_aside, match_id))


async def retry(services: Services) -> None:
    """At start-up: a newer release or a reinstalled plugin may read what was kept aside."""
    for match_id in await services.store.unreadable_ids():
        with contextlib.suppress(Unreadable):
            await services.run(partial(_bring_back, match_id))


async def make_way(tx: Transaction, chat: int, error: Unreadable) -> None:
    """For its group's next game, beside which it must not simply go on."""
    for match_id in (await tx.group(chat)).matches.values():
        if keys.match(match_id) == error.key:
            tx.write.mark_unreadable(match_id)
            await chat_hooks.ON_GAME_LOST(tx, chat)


async def _put_aside(match_id: str, tx: Transaction) -> None:
    tx.write.mark_unreadable(match_id)
    # Only its boards still say where it was being played.
    shown = await tx.services.store.field(keys.boards(match_id), STATUS)
    if not (found := re.match(rb"-\d+", shown or b"")):
        return
    chat = int(found[0])
    group = await tx.group(chat)
    for topic, latest in group.matches.items():
        if latest == match_id and group.settings:
            say = Translator(tx.services.library.catalog(group.settings.language))
            message = TextMessage(Screen(say("kept-aside")), topic or None)
            tx.send(chat, message, Lane.ANNOUNCEMENT, Rank.GROUP)
            await chat_hooks.ON_GAME_LOST(tx, chat)


async def _bring_back(match_id: str, tx: Transaction) -> None:
    tx.write.mark_readable(match_id)
    if (room := await tx.room(match_id)) is None:
        return
    room.not_before = tx.now
    if not (room.running and room.game.clock):
        return
    # Nobody could play meanwhile, and it is not known since when (C9).
    outage = Outage(room.game.clock.opened, tx.now)
    if not await room.successor():
        await play.play(room, outage)
        await play.take_its_place(room)
        await hooks.ON_RETURN(room)
        return
    # Unannounced, since the group would take the news for the other game's.
    commands: list[Command] = [outage] if room.game.paused else [outage, Pause()]
    for command in commands:
        events = engine.apply(room.book, room.game, command, tx.now)
        room.record(Entry(tx.now, command, events))
    room.tell_directors(room.say("back-but-waiting"), secret=False)

"""A game that cannot be read is kept aside, and taken up again if it ever can be."""

import contextlib
import logging
import re
from functools import partial

from bot.hosting import play, silence
from bot.hosting.work import Host, Work
from bot.screens.boards import STATUS
from bot.store import keys
from bot.store.documents import Unreadable
from bot.store.mail import Lane, Letter, Rank, Screen
from bot.store.records import Entry
from bot.words.voice import Voice
from phases import engine
from phases.commands import Command, Outage, Pause

log = logging.getLogger(__name__)


async def put_aside(host: Host, match_id: str, error: Unreadable) -> None:
    """The document stays as it is, and the sweep stops coming back to it."""
    log.error(
        "Game %s cannot be read, and is kept aside: %s", match_id, error, extra={"game": match_id}
    )
    await host.store.set_aside(error.key, str(error))
    await host.run(partial(_put_aside, match_id))


async def retry(host: Host) -> None:
    """At start-up: a newer release or a reinstalled plugin may read what was kept aside."""
    for match_id in await host.store.redis.smembers(keys.UNREADABLE):
        with contextlib.suppress(Unreadable):
            await host.run(partial(_bring_back, match_id.decode()))


async def make_way(work: Work, chat: int, error: Unreadable) -> None:
    """For its group's next game, beside which it must not simply go on."""
    for match_id in (await work.group(chat)).matches.values():
        if keys.match(match_id) == error.key:
            _stop_its_clock(work, match_id)
            await silence.look_again_at_all(work, chat)


def _stop_its_clock(work: Work, match_id: str) -> None:
    work.write.redis("ZREM", keys.DUE, match_id)
    work.write.redis("SADD", keys.UNREADABLE, match_id)


async def _put_aside(match_id: str, work: Work) -> None:
    _stop_its_clock(work, match_id)
    # Only its boards still say where it was being played.
    shown = await work.host.store.redis.hget(keys.boards(match_id), STATUS)
    if not (found := re.match(rb"-\d+", shown or b"")):
        return
    chat = int(found[0])
    group = await work.group(chat)
    for topic, latest in group.matches.items():
        if latest == match_id and group.settings:
            say = Voice(work.host.shelf.catalog(group.settings.language))
            letter = Letter(Screen(say("kept-aside")), topic or None)
            work.send(chat, letter, Lane.ANNOUNCEMENT, Rank.GROUP)
            await silence.look_again_at_all(work, chat)


async def _bring_back(match_id: str, work: Work) -> None:
    work.write.redis("SREM", keys.UNREADABLE, match_id)
    work.write.redis("HDEL", keys.ASIDE, keys.match(match_id))
    if (table := await work.table(match_id)) is None:
        return
    table.not_before = work.now
    if not (table.running and table.game.clock):
        return
    # Nobody could play meanwhile, and it is not known since when (C9).
    outage = Outage(table.game.clock.opened, work.now)
    if not await table.successor():
        await play.play(table, outage)
        await play.take_its_place(table)
        silence.look_again_at_muted(table)
        return
    # Unannounced, since the group would take the news for the other game's.
    commands: list[Command] = [outage] if table.game.paused else [outage, Pause()]
    for command in commands:
        events = engine.apply(table.book, table.game, command, work.now)
        table.record(Entry(work.now, command, events))
    table.tell_directors(table.say("back-but-waiting"), secret=False)

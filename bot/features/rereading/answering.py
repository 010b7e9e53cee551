"""The job that answers a reader. A long game's record is too much to read between two updates."""

import msgspec

from bot.core import jobs
from bot.core.known_record import KnownRecord, known_record
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.transaction import Transaction
from bot.features.chronicle import loading
from bot.features.chronicle.file import page_file
from bot.features.rereading import bookmarks, feature
from bot.features.rereading.bookmarks import Bookmark, Bookmarks
from bot.features.rereading.buttons import Reading
from bot.features.rereading.log import log
from bot.features.rereading.votes import votes
from bot.store.mail import Edit, Lane, Rank, Screen, TextMessage
from bot.text import markup
from phases import Refusal

_A_LONG_RECORD, _MINUTES_BETWEEN_FILES = 2000, 5


class Wanted(msgspec.Struct):
    match: str
    user: int
    reading: Reading
    day: int | str
    page: int
    message: int | None
    """The one whose page is turned."""


@feature.job("reading", Wanted)
async def answer(tx: Transaction, wanted: Wanted) -> None:
    room, user = await loading.as_it_stands(tx, wanted.match), wanted.user
    if room is None:
        raise Refusal("stale")
    # Like all that a seat or a spectator is told, it must not be passed on as proof.
    protected = room.running and (room.is_playing(user) or room.watches(user))
    if wanted.reading == "record":
        if is_rationed := room.match.entries > _A_LONG_RECORD:
            await _require_no_recent_file(tx, room, user)
        caption = f"{room.heading()}\n{room.say('record-caption')}"
        document = await page_file(tx, room, user, f"bansha-{wanted.match}-record.html", caption)
        document.protected = protected
        if is_rationed:  # Read only now, or anyone's `/log` meanwhile would restart the job.
            (await tx.repairable(bookmarks.key(wanted.match), Bookmarks)).files_at[user] = tx.now
        tx.mail(user, document, Lane.REPLY, Rank.PRIVATE, merge=f"record:{wanted.match}")
        return

    record = await loading.entries_of(tx, room)
    known = await jobs.compute(lambda: known_record(room, user, record))
    if wanted.reading == "votes":
        screen = await jobs.compute(lambda: votes(room, known, wanted.day, wanted.page))
    else:
        screen = await _log(tx, room, known, wanted)
    screen = Screen(f"{room.heading()}\n{screen.text}", screen.rows, wanted.match)
    if wanted.message and len(list(markup.pages(screen.text))) == 1:
        edit = Edit(wanted.message, screen)
        tx.mail(user, edit, Lane.ANNOUNCEMENT, Rank.URGENT, merge=f"edit:{edit.message}")
    else:
        message = TextMessage(screen, protected=protected, is_answer=True)
        tx.send(user, message, Lane.ANNOUNCEMENT, Rank.URGENT)


async def _require_no_recent_file(tx: Transaction, room: ReadOnlyRoom, user: int) -> None:
    """A long game's takes seconds, for which the other long jobs wait."""
    (marks,) = await tx.services.store.peek([bookmarks.key(room.match.id)], Bookmarks)
    sent = marks.files_at.get(user, 0) if isinstance(marks, Bookmarks) else 0
    if 0 <= tx.now - sent < 60 * _MINUTES_BETWEEN_FILES:
        raise Refusal("record-just-sent", count=_MINUTES_BETWEEN_FILES)


async def _log(tx: Transaction, room: ReadOnlyRoom, known: KnownRecord, wanted: Wanted) -> Screen:
    marks = await tx.repairable(bookmarks.key(wanted.match), Bookmarks)
    if wanted.message is None:
        marks.move(wanted.user, Bookmark(room.match.entries, room.now))
    last_look = marks.earlier.get(wanted.user)
    return await jobs.compute(lambda: log(room, known, last_look, wanted.page))

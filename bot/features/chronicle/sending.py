"""Sending the chronicle: at the end, and at the closing if it has gained something."""

import msgspec

from bot.core import hooks, jobs
from bot.core.known_record import WholeRecord, known_record
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.features.chronicle import feature
from bot.features.chronicle.file import page_file
from bot.features.chronicle.summary import summary
from bot.store.mail import Lane, Rank


class _PageJob(msgspec.Struct):
    match: str
    caption: str


@feature.on(hooks.ON_END)
async def send_at_the_end(room: Room) -> None:
    room.post(summary(room, known_record(room, None, WholeRecord(await room.entries()))))
    if not room.match.closed:
        await _order_page(room, room.say("chronicle-caption"))


@feature.on(hooks.ON_CLOSE)
async def send_at_the_closing(room: Room) -> None:
    say, match = room.say, room.match
    if not room.has_begun:
        return
    notes = await room.tx.services.store.notes(match.id)
    if not room.seeing_directors:  # The game has closed as it ended, so this is the first.
        await _order_page(room, say("chronicle-caption"))
    elif any(note.kind == "diary" for note in notes) or any(one.seats for one in match.awards):
        await _order_page(room, say("chronicle-caption-whole"))


async def _order_page(room: Room, caption: str) -> None:
    await jobs.submit(room.tx, room.match.id, _PageJob(room.match.id, caption))


@feature.job("chronicle", _PageJob)
async def _send_page(tx: Transaction, job: _PageJob) -> None:
    room = await tx.room(job.match)
    if room is None or room.running:  # An undo may have brought it back while the job waited.
        return
    document = await page_file(tx, room, None, f"bansha-{job.match}.html", job.caption)
    document.topic = room.match.topic
    tx.mail(room.match.chat, document, Lane.ANNOUNCEMENT, room.rank(Rank.GROUP))

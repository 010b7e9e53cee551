"""Sending the chronicle: at the end, and at the closing if it has gained something."""

import msgspec

from bot.core import hooks, jobs
from bot.core.record import standing_entries
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.features.chronicle import feature
from bot.features.chronicle.chapters import chapters
from bot.features.chronicle.page import page
from bot.features.chronicle.summary import summary
from bot.features.muting import bans
from bot.script.lexicon import Lexicon
from bot.script.writing import write_script
from bot.store import keys
from bot.store.mail import Document, Lane, Rank
from bot.text import markup

_SCRIPT_KEPT_SECONDS = 24 * 3600


class _PageJob(msgspec.Struct):
    match: str
    caption: str


class ScriptJob(msgspec.Struct):
    match: str
    chat: int


@feature.on(hooks.ON_END)
async def send_at_the_end(room: Room) -> None:
    standing = standing_entries(await room.entries())
    room.post(summary(room, chapters(standing.values())))
    if not room.match.closed:
        await _order_page(room, room.say("chronicle-caption"))


@feature.on(hooks.ON_CLOSE)
async def send_at_the_closing(room: Room) -> None:
    if room.match.game is None:
        return
    say, notes, awards = (
        room.say,
        await room.tx.services.store.notes(room.match.id),
        room.match.awards,
    )
    if not room.seeing_directors:  # The game has closed as it ended, so this is the first.
        await _order_page(room, say("chronicle-caption"))
    elif any(note.kind == "diary" for note in notes) or any(award.seats for award in awards):
        await _order_page(room, say("chronicle-caption-whole"))


async def _order_page(room: Room, caption: str) -> None:
    await jobs.submit(room.tx, room.match.id, _PageJob(room.match.id, caption))


@feature.job("chronicle", _PageJob)
async def _send_page(tx: Transaction, job: _PageJob) -> None:
    if (room := await _ended(tx, job.match)) is None:
        return
    match, record = room.match, await room.entries()
    notes = await bans.without_barred_notes(room, await tx.services.store.notes(match.id))
    html = await jobs.compute(lambda: page(room, record, standing_entries(record), notes))
    document = Document(f"bansha-{match.id}.html", html, job.caption, match.topic)
    tx.mail(match.chat, document, Lane.ANNOUNCEMENT, room.rank(Rank.GROUP))


@feature.job("script", ScriptJob)
async def _send_script(tx: Transaction, job: ScriptJob) -> None:
    if (room := await _ended(tx, job.match)) is None:
        return
    name = f"bansha-{job.match}.yaml"
    document = Document(name, await _script(room), room.say("chronicle-caption-script", file=name))
    document.topic = room.match.topic if job.chat < 0 else None
    tx.mail(job.chat, document, Lane.REPLY, Rank.PRIVATE, merge=f"script:{job.match}")


async def _ended(tx: Transaction, match_id: str) -> Room | None:
    """An undo may have brought the game back while the job waited."""
    room = await tx.room(match_id)
    return room if room and not room.running else None


async def _script(room: Room) -> str:
    """Written once, for all who ask."""
    match, store = room.match, room.tx.services.store
    key = keys.script(match.id, match.entries, match.settings.language)
    if kept := await store.raw(key):
        return kept.decode()
    dealt, record = (await store.snapshots(match.id))[0].game, await room.entries()
    text = await jobs.compute(
        lambda: write_script(
            Lexicon(room.library, room.book),
            dealt,
            standing_entries(record).values(),
            [player.account.name for player in match.players],
            f"{markup.name(match.title)} #{match.id}",
        )
    )
    room.tx.write.put(key, text.encode(), keep_seconds=_SCRIPT_KEPT_SECONDS)
    return text

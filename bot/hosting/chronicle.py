"""Sending the chronicle: at the end, and at the closing if it has gained something."""

import msgspec

from bot.chronicle.chapters import chapters
from bot.chronicle.page import page
from bot.chronicle.summary import summary
from bot.hosting import bans, extensions, jobs, undo
from bot.hosting.table import Table
from bot.hosting.work import Work
from bot.judge.lexicon import Lexicon
from bot.judge.writing import write_script
from bot.store import keys
from bot.store.mail import Document, Lane, Rank
from bot.words import markup

_SCRIPT_KEPT_SECONDS = 24 * 3600


class _PageJob(msgspec.Struct):
    match: str
    caption: str


class ScriptJob(msgspec.Struct):
    match: str
    chat: int


@extensions.on_end
async def send_at_the_end(table: Table) -> None:
    standing = undo.standing(await table.entries())
    table.post(summary(table, chapters(standing.values())))
    if not table.match.closed:
        await _order_page(table, table.say("chronicle-caption"))


@extensions.on_close
async def send_at_the_closing(table: Table) -> None:
    if table.match.game is None:
        return
    say, notes, awards = (
        table.say,
        await table.work.host.store.notes(table.match.id),
        table.match.awards,
    )
    if not table.seeing_directors:  # The game has closed as it ended, so this is the first.
        await _order_page(table, say("chronicle-caption"))
    elif any(note.kind == "diary" for note in notes) or any(award.seats for award in awards):
        await _order_page(table, say("chronicle-caption-whole"))


async def _order_page(table: Table, caption: str) -> None:
    await jobs.submit(table.work, table.match.id, _PageJob(table.match.id, caption))


@jobs.handler("chronicle", _PageJob)
async def _send_page(work: Work, job: _PageJob) -> None:
    if (table := await _ended(work, job.match)) is None:
        return
    match, record = table.match, await table.entries()
    notes = await bans.without_barred_notes(table, await work.host.store.notes(match.id))
    html = await jobs.compute(lambda: page(table, record, undo.standing(record), notes))
    document = Document(f"bansha-{match.id}.html", html, job.caption, match.topic)
    work.mail(match.chat, document, Lane.ANNOUNCEMENT, table.rank(Rank.GROUP))


@jobs.handler("script", ScriptJob)
async def _send_script(work: Work, job: ScriptJob) -> None:
    if (table := await _ended(work, job.match)) is None:
        return
    name = f"bansha-{job.match}.yaml"
    document = Document(
        name, await _script(table), table.say("chronicle-caption-script", file=name)
    )
    document.topic = table.match.topic if job.chat < 0 else None
    work.mail(job.chat, document, Lane.REPLY, Rank.PRIVATE, merge=f"script:{job.match}")


async def _ended(work: Work, match_id: str) -> Table | None:
    """An undo may have brought the game back while the job waited."""
    table = await work.table(match_id)
    return table if table and not table.running else None


async def _script(table: Table) -> str:
    """Written once, for all who ask."""
    match, store = table.match, table.work.host.store
    key = keys.script(match.id, match.entries, match.settings.language)
    if kept := await store.raw(key):
        return kept.decode()
    dealt, record = (await store.snapshots(match.id))[0].game, await table.entries()
    text = await jobs.compute(
        lambda: write_script(
            Lexicon(table.shelf, table.book),
            dealt,
            undo.standing(record).values(),
            [player.account.name for player in match.players],
            f"{markup.name(match.title)} #{match.id}",
        )
    )
    table.work.write.redis("SET", key, text.encode(), "EX", _SCRIPT_KEPT_SECONDS)
    return text

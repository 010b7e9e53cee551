"""Sending the chronicle: at the end, and at the closing if it has gained something."""

import logging

from bot.chronicle.chapters import chapters
from bot.chronicle.page import page
from bot.chronicle.summary import summary
from bot.hosting import extensions, faults, undo
from bot.hosting.table import Table
from bot.judge.lexicon import Lexicon
from bot.judge.writing import write_script
from bot.store.mail import Document, Lane, Rank
from bot.store.records import Note
from bot.words import markup
from phases import Refusal

log = logging.getLogger(__name__)


@extensions.on_end
async def send_at_the_end(table: Table) -> None:
    standing = undo.standing(await table.entries())
    table.post(summary(table, chapters(standing.values())))
    if not table.match.closed:
        await _send_page(table, await _notes(table), table.say("chronicle-caption"))


@extensions.on_close
async def send_at_the_closing(table: Table) -> None:
    if table.match.game is None:
        return
    say, notes, awards = table.say, await _notes(table), table.match.awards
    if not table.seeing_directors:  # The game has closed as it ended, so this is the first.
        await _send_page(table, notes, say("chronicle-caption"))
    elif any(note.kind == "diary" for note in notes) or any(award.seats for award in awards):
        await _send_page(table, notes, say("chronicle-caption-whole"))


async def script(table: Table) -> Document:
    match = table.match
    if not table.game.over:
        raise Refusal("script-after-the-game")
    dealt = (await table.work.host.store.snapshots(match.id))[0].game
    text = write_script(
        Lexicon(table.shelf, table.book),
        dealt,
        undo.standing(await table.entries()).values(),
        [player.account.name for player in match.players],
        f"{markup.name(match.title)} #{match.id}",
    )
    name = f"bansha-{match.id}.yaml"
    return Document(name, text, table.say("chronicle-caption-script", file=name))


async def _notes(table: Table) -> list[Note]:
    return await table.work.host.store.notes(table.match.id)


async def _send_page(table: Table, notes: list[Note], caption: str) -> None:
    match, record = table.match, await table.entries()
    try:
        html = page(table, record, undo.standing(record), notes)
    except Exception as error:
        # It words all that a plugin ever did, and a slip there must not keep a game from ending.
        log.error("No chronicle for game %s: %s", match.id, faults.describe(error))
        return
    document = Document(f"bansha-{match.id}.html", html, caption, match.topic)
    table.work.mail(match.chat, document, Lane.ANNOUNCEMENT, table.rank(Rank.GROUP))

"""The page as a file for Telegram. This is work for a job."""

import zlib
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from bot.core import jobs
from bot.core.known_record import KnownRecord, WholeRecord, known_record
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.transaction import Transaction
from bot.features import load_features
from bot.features.chronicle import barred, loading
from bot.features.chronicle.page import page
from bot.features.muting import bans
from bot.features.posts.reading import KeptPosts, in_order, open_posts
from bot.store import documents, keys, large_files
from bot.store.mail import Document
from bot.store.matches import Match
from bot.store.record import Entry
from bot.text.library import RuleLibrary

# Below this, a page takes less time to draw than a worker takes to start.
LINES_OF_A_LONG_GAME = 5000


@dataclass
class _Piece:
    """Some of what the page is drawn from. Lines stay as they are stored, for a worker to read."""

    record: WholeRecord = field(default_factory=lambda: WholeRecord([]))
    entries: list[bytes] = field(default_factory=list)
    barred_words: frozenset[str] = frozenset()
    posts: list[bytes] = field(default_factory=list)


async def page_file(
    tx: Transaction, room: ReadOnlyRoom, user: int | None, name: str, caption: str
) -> Document:
    """As that person knows the game; with no `user`, as its group does."""
    match, posts = room.match, await open_posts(tx.services, room.match)
    pieces = _pieces(tx, room, posts)
    if match.entries + match.notes + posts.counts.total < LINES_OF_A_LONG_GAME:
        read = [piece async for piece in pieces]
        deflated = await jobs.compute(partial(_draw, room, user, iter(read)))
        return Document(name, "", caption, deflated=deflated)
    draw = partial(_draw_in_worker, match, room.bot_name, room.now, user)
    deflated = await jobs.compute_long(draw, pieces)
    kept_at = await large_files.keep(tx.services.store, match.id, deflated)
    return Document(name, "", caption, kept_at=kept_at)


async def _pieces(tx: Transaction, room: ReadOnlyRoom, posts: KeptPosts) -> AsyncIterator[_Piece]:
    """The first is the record without its entries."""
    match, record = room.match, await loading.notes_and_deal(tx, room)
    # While the game runs, the page holds nothing that its reader has not been sent already.
    ended = None if room.running else await tx.room(match.id)
    if ended:
        record.notes = await bans.without_barred_notes(ended, list(record.notes))
    yield _Piece(record)
    async for lines in tx.services.store.stretches(keys.record(match.id), 0, match.entries):
        words = await barred.barred_words(ended, WholeRecord(_entries(lines))) if ended else ()
        yield _Piece(entries=lines, barred_words=frozenset(words))
    async for lines in posts.as_stored():
        yield _Piece(posts=lines)


def _draw_in_worker(
    match: Match, bot_name: str, now: float, user: int | None, pieces: Iterator[_Piece]
) -> bytes:
    return _draw(ReadOnlyRoom(match, RuleLibrary(), load_features(), bot_name, now), user, pieces)


def _draw(room: ReadOnlyRoom, user: int | None, pieces: Iterator[_Piece]) -> bytes:
    known, stored_posts = _read(room, user, pieces)
    packer = zlib.compressobj(level=1)
    packed = [packer.compress(part.encode()) for part in page(room, known, in_order(stored_posts))]
    return b"".join([*packed, packer.flush()])


def _read(
    room: ReadOnlyRoom, user: int | None, pieces: Iterator[_Piece]
) -> tuple[KnownRecord, Iterator[list[bytes]]]:
    """The entries are let go before the posts are read, so that both are never in memory."""
    record, entries, words = next(pieces).record, list[Entry](), frozenset[str]()
    for piece in pieces:
        entries += _entries(piece.entries)
        words |= piece.barred_words
        if piece.posts:
            pieces = chain([piece], pieces)
            break
    whole = barred.without(words, replace(record, entries=entries))
    return known_record(room, user, whole), (piece.posts for piece in pieces)


def _entries(lines: Sequence[bytes]) -> list[Entry]:
    return [documents.decode_line(line, Entry) or Entry(0) for line in lines]

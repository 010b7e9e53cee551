"""The page as a file for Telegram. This is work for a job."""

import zlib

from bot.core import jobs
from bot.core.known_record import known_record
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.transaction import Transaction
from bot.features.chronicle import barred, loading
from bot.features.chronicle.page import page
from bot.features.muting import bans
from bot.features.posts.reading import open_posts
from bot.store.mail import Document


async def page_file(
    tx: Transaction, room: ReadOnlyRoom, user: int | None, name: str, caption: str
) -> Document:
    """As that person knows the game; with no `user`, as its group does."""
    record, words = await loading.whole_record(tx, room), frozenset[str]()
    posts = await (await open_posts(tx.services, room.match)).everything()
    # While the game runs, the page holds nothing that its reader has not been sent already.
    if not room.running and (ended := await tx.room(room.match.id)):
        record.notes = await bans.without_barred_notes(ended, list(record.notes))
        words = await barred.barred_words(ended, record)

    def draw() -> bytes:
        known = known_record(room, user, barred.without(words, record))
        packer = zlib.compressobj(level=1)
        packed = [packer.compress(part.encode()) for part in page(room, known, posts)]
        return b"".join([*packed, packer.flush()])

    return Document(name, "", caption, deflated=await jobs.compute(draw))

"""Adding to a game's posts. Every change touches the counts, which guard the transaction."""

from functools import partial

import msgspec

from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.features.posts import keys
from bot.features.posts.records import Count, Counts, Post, Unsent, place_of
from bot.store import documents
from bot.store import keys as game_keys
from bot.store.records import Match
from bot.store.store import Store
from bot.store.write import Write


async def add(room: Room, post: Post, *names: str, unsent: bool = False) -> None:
    """`find` will know it by any of `names`. If it is `unsent`, the bot has yet to post it."""
    await adopt_earlier_posts(room.tx.services, room.match)
    await _add(room.tx, room.match.id, post, *names, unsent=unsent)


async def find(room: Room, name: str) -> tuple[str, Post] | None:
    """A post with its place."""
    store, match = room.tx.services.store, room.match
    await adopt_earlier_posts(room.tx.services, match)
    place = (await store.field(keys.index(match.id), name) or b"").decode()
    post = await post_at(store, match.id, place) if place else None
    return (place, post) if post else None


async def post_at(store: Store, match_id: str, place: str) -> Post | None:
    stored = await store.field(keys.posts(match_id), place)
    return documents.decode_line(stored, Post) if stored else None


async def note_edit(room: Room, name: str, text: str, at: float) -> bool:
    """False if no such post is kept."""
    counts = await room.tx.document(keys.counts(room.match.id), Counts)
    if (found := await find(room, name)) is None:
        return False
    place, post = found
    # Telegram may send an old edit again, or one that changes only the formatting.
    if at >= post.edited_at and text != (post.text if post.edited is None else post.edited):
        post.edited, post.edited_at = text, at
        counts.edits += 1
        save(room.tx.write, room.match.id, place, post)
    return True


def save(write: Write, match_id: str, place: str, post: Post) -> None:
    write.put_field(keys.posts(match_id), place, msgspec.json.encode(post))


def by_number(number: int) -> str:
    return f"#{number}"


async def _add(tx: Transaction, match_id: str, post: Post, *names: str, unsent: bool) -> None:
    counts = await tx.document(keys.counts(match_id), Counts)
    count = counts.seats.setdefault(post.seat, {}).setdefault(post.day, Count())
    place = place_of(post.seat, post.day, count.kept)
    save(tx.write, match_id, place, post)
    for name in names:
        tx.write.put_field(keys.index(match_id), name, place)
    if unsent:
        tx.write.put_field(keys.unsent(match_id), place, msgspec.json.encode(Unsent(counts.total)))
    counts.total += 1
    count.kept += 1
    if post.counts:
        count.counted += 1
        count.characters += len(post.text)


# Format 1 kept the posts that the bot sent among a game's notes, and no others.


async def adopt_earlier_posts(services: Services, match: Match) -> None:
    """In a transaction of its own, so that whoever asked can read them at once."""
    if match.posts and not await services.store.exists(keys.counts(match.id)):
        await services.run(partial(_adopt, match.id))


async def _adopt(match_id: str, tx: Transaction) -> None:
    store = tx.services.store
    if (await tx.document(keys.counts(match_id), Counts)).total:
        return
    heard = int(await store.field(game_keys.boards(match_id), "heard") or 0)
    for place, note in enumerate(await store.notes(match_id)):
        if note.kind == "post":
            post = Post(note.at, note.seat, note.day, note.text, proxy=note.proxy)
            post.number, post.answers, post.answered_words = note.number, note.answers, note.about
            await _add(tx, match_id, post, by_number(note.number), unsent=place >= heard)

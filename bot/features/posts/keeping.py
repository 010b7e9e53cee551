"""Adding to a game's posts. Every change touches the counts, which guard the transaction."""

from functools import partial
from typing import Literal

import msgspec

from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.features.posts import keys
from bot.features.posts.records import Counts, Post, Unsent, place_of
from bot.store import documents
from bot.store import keys as game_keys
from bot.store.matches import Match
from bot.store.people import Media
from bot.store.store import Store
from bot.store.write import Write
from bot.text.layout import lines

_Sending = Literal["sent", "unsent", "gathering"]


async def add(room: Room, post: Post, *names: str, sending: _Sending = "sent") -> None:
    """`find` will know it by any of `names`. The bot posts it, unless it is sent already."""
    await adopt_earlier_posts(room.tx.services, room.match)
    await _add(room.tx, room.match.id, post, *names, sending=sending)


async def add_to_album(room: Room, album: str, photos: list[Media], caption: str) -> bool:
    """False if no such album is gathering."""
    counts, found = await counts_of(room.tx, room.match.id), await find(room, by_album(album))
    if found is None or found[0] not in counts.gathering:
        return False
    place, post = found
    post.album, post.text = [*post.album, *photos], lines(post.text, caption)
    counts.edits += 1
    save(room.tx.write, room.match.id, place, post)
    return True


async def stop_gathering(room: Room) -> None:
    """The albums are whole, and take their turns among the unsent posts."""
    counts = await counts_of(room.tx, room.match.id)
    for place, turn in counts.gathering.items():
        _mark_unsent(room.tx.write, room.match.id, place, turn)
    counts.gathering = {}


async def counts_of(tx: Transaction, match_id: str) -> Counts:
    anew = partial(_count_again, tx.services.store, match_id)
    return await tx.repairable(keys.counts(match_id), Counts, anew)


async def _count_again(store: Store, match_id: str) -> Counts:
    counts = Counts()
    for place, stored in (await store.fields(keys.posts(match_id))).items():
        if post := documents.decode_line(stored, Post):
            counts.note(post, int(place.rpartition(":")[2]))
    return counts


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
    counts = await counts_of(room.tx, room.match.id)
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


def by_album(album: str) -> str:
    return f"album:{album}"


async def _add(tx: Transaction, match_id: str, post: Post, *names: str, sending: _Sending) -> None:
    counts = await counts_of(tx, match_id)
    nth = counts.of(post.seat, post.day).kept
    place = place_of(post.seat, post.day, nth)
    save(tx.write, match_id, place, post)
    for name in names:
        tx.write.put_field(keys.index(match_id), name, place)
    if sending == "unsent":
        _mark_unsent(tx.write, match_id, place, counts.total)
    elif sending == "gathering":
        counts.gathering[place] = counts.total
    counts.note(post, nth)


def _mark_unsent(write: Write, match_id: str, place: str, turn: int) -> None:
    write.put_field(keys.unsent(match_id), place, msgspec.json.encode(Unsent(turn)))


# Format 1 kept the posts that the bot sent among a game's notes, and no others.


async def adopt_earlier_posts(services: Services, match: Match) -> None:
    """In a transaction of its own, so that whoever asked can read them at once."""
    if match.posts and not await services.store.exists(keys.counts(match.id)):
        await services.run(partial(_adopt, match.id))


async def _adopt(match_id: str, tx: Transaction) -> None:
    store = tx.services.store
    if (await counts_of(tx, match_id)).total:
        return
    heard = int(await store.field(game_keys.boards(match_id), "heard") or 0)
    for place, note in enumerate(await store.notes(match_id)):
        if note.kind == "post":
            post = Post(note.at, note.seat, note.day, note.text, proxy=note.proxy)
            post.number, post.answers, post.answered_words = note.number, note.answers, note.about
            sending: _Sending = "sent" if place < heard else "unsent"
            await _add(tx, match_id, post, by_number(note.number), sending=sending)

"""The posts that the bot has yet to send. Only the delivery that holds the group takes them."""

from dataclasses import dataclass

import msgspec

from bot.core.transaction import Services, Transaction
from bot.features.posts import keeping, keys
from bot.features.posts.records import Post, Unsent
from bot.store import documents
from bot.store.matches import Match
from bot.store.write import Write


@dataclass
class Waiting:
    place: str
    state: Unsent
    post: Post


async def waiting(services: Services, match: Match, most: int) -> list[Waiting]:
    """The earliest first."""
    await keeping.adopt_earlier_posts(services, match)
    stored = await services.store.fields(keys.unsent(match.id))
    states = {
        place: documents.decode_line(one, Unsent) or Unsent(0) for place, one in stored.items()
    }
    places = sorted(states, key=lambda place: states[place].turn)[:most]
    lines = await services.store.some_fields(keys.posts(match.id), places)
    posts = [documents.decode_line(line or b"", Post) for line in lines]
    return [
        Waiting(place, states[place], post)
        for place, post in zip(places, posts, strict=True)
        if post
    ]


def note_sent(write: Write, match_id: str, one: Waiting, *, is_whole: bool) -> None:
    """One more of its messages has gone out."""
    keeping.save(write, match_id, one.place, one.post)
    if is_whole:
        write.delete_field(keys.unsent(match_id), one.place)
    else:
        state = Unsent(one.state.turn, one.state.parts_sent + 1)
        write.put_field(keys.unsent(match_id), one.place, msgspec.json.encode(state))


async def forget(tx: Transaction, match: Match) -> None:
    """After a restore: they have most likely been sent since the backup was made."""
    await keeping.adopt_earlier_posts(tx.services, match)
    tx.write.delete(keys.unsent(match.id))

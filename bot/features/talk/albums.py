"""An album in a chat: its writer's name and words go at once, and its photos together after."""

from msgspec import Struct

from bot.core import hooks
from bot.core.room import Room
from bot.features.talk import albums_key, destinations, feature, relay
from bot.features.talk.drafts import GATHERING_SECONDS, Draft
from bot.store.mail import Lane, Rank, Relayed, Screen, TextMessage
from bot.store.people import Destination, Media

_TIMER = "albums"


class _Album(Struct):
    readers: list[int]
    line: int
    """That of its words, which the photos answer."""
    replies_go_to: Destination | None
    photos: list[Media] = []


class _Gathering(Struct, omit_defaults=True):
    albums: dict[str, _Album] = {}


async def begin(room: Room, readers: list[int], line: int, words: Screen, draft: Draft) -> None:
    source = destinations.of_buttons(button.data for button in words.buttons)
    (await _gathering(room)).albums.setdefault(draft.album, _Album(readers, line, source))
    await add(room, draft)


async def add(room: Room, draft: Draft) -> bool:
    """False if its album has gone out."""
    album = (await _gathering(room)).albums.get(draft.album)
    if album:
        album.photos += draft.media
        room.match.timers[_TIMER] = room.now + GATHERING_SECONDS
    return album is not None


@feature.timer(_TIMER)
@feature.on(hooks.ON_END)
async def send_photos(room: Room) -> None:
    gathering = await _gathering(room)
    bare = TextMessage(Screen("", match=room.match.id), silent=True, protected=True)
    for album in gathering.albums.values():
        (message,) = relay.with_media(room, bare, album.photos[0], album.photos[1:])
        for reader in album.readers:
            copy = Relayed(message, album.line, album.line, album.replies_go_to)
            room.tx.mail(reader, copy, Lane.ANNOUNCEMENT, room.rank(Rank.PRIVATE))
    gathering.albums = {}


async def _gathering(room: Room) -> _Gathering:
    return await room.tx.repairable(albums_key(room.match.id), _Gathering)

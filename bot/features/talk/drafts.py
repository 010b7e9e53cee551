"""What someone has written in private, until it has been sent on."""

from dataclasses import dataclass, field
from typing import Self

from bot.core.request import Request
from bot.core.which_game import set_by
from bot.store.people import Album, Media, Person

# The parts of two albums that are sent together can arrive mixed.
ALBUMS_REMEMBERED = 3
# Telegram does not say how many parts an album has. It is whole once none has come for this long.
GATHERING_SECONDS = 3


@dataclass
class Draft:
    text: str
    media: list[Media] = field(default_factory=list)
    """Several for an album that has waited for its destination."""
    message: int = 0
    """Its id in the writer's private chat."""
    replies_to: int | None = None
    """The message there that it answers."""
    continues: bool = False
    """It is a later part of an album."""
    album: str = ""

    @classmethod
    def of(cls, request: Request, text: str) -> Self:
        update = request.update
        media = [update.media] if update.media else []
        replies_to = update.reply.message if update.reply else None
        return cls(text, media, update.message, replies_to, album=update.album)

    @property
    def attachment(self) -> Media | None:
        return self.media[0] if self.media else None


def keep_waiting(request: Request, person: Person, draft: Draft) -> None:
    """Until he says where it goes."""
    set_by(request, person, draft.text)
    keep_media(person, draft)


def keep_media(person: Person, draft: Draft) -> None:
    waiting = {one: media for one, media in person.attached.items() if one in person.undelivered}
    person.attached = waiting | ({draft.message: draft.media} if draft.media else {})


def take_waiting(person: Person, message: int) -> Draft | None:
    if (text := person.undelivered.pop(message, None)) is None:
        return None
    album = next((name for name, one in person.albums.items() if one.first == message), "")
    return Draft(text, person.attached.pop(message, []), message, album=album)


def take_over_album(request: Request, person: Person) -> None:
    """A command can be the caption of any photo. Those before it go with it, if they still wait."""
    if (album := album_continued(request, person)) is None:
        return
    # With a caption of their own, they are a message that he has been asked about.
    earlier = None if person.undelivered.get(album.first) else take_waiting(person, album.first)
    album.first, album.earlier = request.update.message, earlier.media if earlier else []


def with_earlier_photos(person: Person, draft: Draft) -> Draft:
    if album := person.albums.get(draft.album):
        draft.media, album.earlier = [*album.earlier, *draft.media], []
    return draft


def album_continued(request: Request, person: Person) -> Album | None:
    """The album of which this is a later part. A first part is noted, and gives None."""
    update = request.update
    if not update.album:
        return None
    if update.album not in person.albums:
        kept = list(person.albums.items())[1 - ALBUMS_REMEMBERED :]
        person.albums = dict([*kept, (update.album, Album(update.message))])
    album = person.albums[update.album]
    return None if album.first == update.message else album

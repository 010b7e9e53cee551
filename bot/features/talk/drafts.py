"""What someone has written in private, until it has been sent on."""

from dataclasses import dataclass, field
from typing import Self

from bot.core.request import Request
from bot.core.which_game import set_by
from bot.store.records import Album, Media, Person

# The parts of two albums that are sent together can arrive mixed.
ALBUMS_REMEMBERED = 3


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

    @classmethod
    def of(cls, request: Request, text: str) -> Self:
        update = request.update
        media = [update.media] if update.media else []
        return cls(text, media, update.message, update.reply.message if update.reply else None)

    def parts(self) -> "list[Draft]":
        """One for each message that it takes. The first has the caption."""
        first = Draft(self.text, self.media[:1], self.message, self.replies_to, self.continues)
        return [first, *(Draft("", [one], continues=True) for one in self.media[1:])]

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
    text = person.undelivered.pop(message, None)
    return None if text is None else Draft(text, person.attached.pop(message, []), message)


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

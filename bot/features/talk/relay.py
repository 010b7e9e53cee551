"""What all the channels share: limits, the note that is kept, and the messages that are sent."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.features.talk.buttons import ReplyButton
from bot.features.talk.drafts import Draft
from bot.store.mail import Screen, TextMessage
from bot.store.people import Media
from bot.store.record import Note
from bot.text import markup
from bot.text.media import described
from phases import Refusal

LONGEST_TEXT = 2000
MOST_RELAYED_A_MINUTE = 20

_CAPTION_UNITS = 1024


def checked(text: str) -> str:
    text = markup.clean(text)
    if not text:
        raise Refusal("nothing-written")
    # By UTF-16 units where that is more, so that a quotation always fits one message.
    if len(text) > LONGEST_TEXT or markup.units(text) > LONGEST_TEXT * 3 // 2:
        raise Refusal("too-long", count=max(len(text), markup.units(text)), most=LONGEST_TEXT)
    return text


def words_of(draft: Draft) -> str:
    """Its text, which may be missing only under a photo and the like."""
    return checked(draft.text) if markup.clean(draft.text) or not draft.media else ""


async def is_within_rate(request: Request, draft: Draft, what: str, most: int) -> bool:
    """What is relayed takes its turn in other people's chats, so a flood would hold them up.

    The rate goes by when each was sent, since the backlog of an outage comes all at once.
    """
    person, sent = await request.tx.person(request.user.id), request.update.sent
    recent = [earlier for earlier in person.relayed.get(what, []) if abs(sent - earlier) < 60]
    if len(recent) >= most and not draft.continues:
        return False
    person.relayed[what] = [*recent, sent]
    return True


async def throttle(request: Request, draft: Draft, command: str) -> None:
    if not await is_within_rate(request, draft, command, MOST_RELAYED_A_MINUTE):
        raise Refusal("talking-too-fast", most=MOST_RELAYED_A_MINUTE)


def new_note(
    room: ReadOnlyRoom,
    kind: Literal["team", "diary", "question", "out-chat"],
    seat: int,
    draft: Draft,
) -> Note:
    """Of a photo, a sticker or a voice it keeps only a word."""
    text = described(room.say, draft.attachment, words_of(draft))
    author = room.player(seat).account
    return Note(kind, room.now, room.view().day, seat, author, text)


def answerable(room: ReadOnlyRoom, words: str, command: str, about: str = "") -> Screen:
    """A relayed message. Its button also tells where a reply to it goes."""
    return Screen(words, [[room.button(room.say("button-reply"), ReplyButton(command, about))]])


def quoted(room: ReadOnlyRoom, media: Media | None, words: str) -> str:
    """What follows the writer's name. A sticker comes under it, as a message of its own."""
    if media and media.kind == "sticker":
        return f" {described(room.say, media)}"
    return markup.quote(words) if words else ""


def with_media(
    room: ReadOnlyRoom, message: TextMessage, media: Media | None, album: Sequence[Media] = ()
) -> list[TextMessage]:
    """The media is sent anew and never forwarded, so that nothing on it names its sender."""
    if media is None:
        return [message]
    # A sticker's set can be its sender's own, which matters only behind masks.
    media = replace(media, in_set=media.in_set and room.hides_accounts)
    lost = room.say("media-lost", what=described(room.say, media))
    captioned = replace(message, media=media, album=list(album), in_place_of_media=lost)
    if media.kind != "sticker" and markup.units(message.screen.text) <= _CAPTION_UNITS:
        return [captioned]
    bare = replace(captioned, screen=replace(message.screen, text=""), silent=True)
    return [message, bare]

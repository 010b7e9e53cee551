"""Keeping what players say in the game's chat, and telling them so."""

import contextlib
from collections.abc import Iterator

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.posts import feature, keeping
from bot.features.posts.records import Post
from bot.store.documents import Unreadable
from bot.store.people import Media
from bot.text import markup


@feature.on(hooks.ON_GROUP_TALK)
async def listen(room: Room, request: Request) -> None:
    update, seat = request.update, room.number_of(request.user.id)
    # Behind masks, a message of his own would tie his account to his seat.
    if not (seat and room.running) or room.masked or update.anonymous:
        return
    # What is deleted from the chat must not be readable here instead.
    if hooks.IS_SILENCED(room, request.user.id):
        return
    # The game goes on without its posts, should a newer release have written them.
    with contextlib.suppress(Unreadable):
        await _keep(room, request, seat)


async def _keep(room: Room, request: Request, seat: int) -> None:
    update, text = request.update, markup.clean(request.update.text)
    names = [f"{update.place.chat}:{update.message}"]
    if update.is_edit and await keeping.note_edit(room, names[0], text, update.sent):
        return
    album = keeping.by_album(update.album)
    is_later_part = bool(update.album) and await keeping.find(room, album) is not None
    if not text and (is_later_part or update.is_edit):
        return
    if update.album and not is_later_part:
        names.append(album)
    view = room.view()
    is_own_post = update.is_post and not (update.is_command or is_later_part)
    post = Post(
        update.sent,
        seat,
        view.day,
        text,
        at_night=view.at_night,
        media=Media(update.media.kind, emoji=update.media.emoji) if update.media else None,
        counts=is_own_post and not view.at_night and seat in view.living,
        chat=update.place.chat,
        topic=update.place.topic,
        message=update.message,
    )
    await keeping.add(room, post, *names)


def can_keep_all(room: ReadOnlyRoom) -> bool:
    return room.match.rights.read or room.hides_accounts


@feature.on(hooks.LOBBY_LINES)
def on_the_lobby(room: ReadOnlyRoom) -> Iterator[str]:
    yield room.say("posts-are-kept") if can_keep_all(room) else room.say("posts-unseen")

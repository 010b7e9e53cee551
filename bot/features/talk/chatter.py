"""Talk in a game's group counts for the lurking rule (C12)."""

import contextlib

from bot.core import hooks, play
from bot.core.request import Request
from bot.core.room import Room
from bot.features.talk import feature
from bot.features.talk.drafts import ALBUMS_REMEMBERED
from phases import Refusal
from phases.commands import Post


def talking_seat(room: Room, request: Request) -> int | None:
    """The sender's seat, if it is day and he is alive and may talk."""
    number = room.number_of(request.user.id)
    if not (number and room.running) or request.update.anonymous:
        return None
    view = room.view()
    if view.at_night or number not in view.living or hooks.IS_SILENCED(room, request.user.id):
        return None
    return number


@feature.on(hooks.ON_GROUP_TALK)
async def count_post(room: Room, request: Request) -> None:
    update, number = request.update, talking_seat(room, request)
    if number is None or not _starts_a_message(request, room):
        return
    if update.is_post and not update.is_command and room.view().options["lurking"]:
        with contextlib.suppress(Refusal):
            await play.play(room, Post(number), sent=update.sent)


@feature.on(hooks.ON_GROUP_COMMAND)
async def note_album(room: Room, request: Request) -> None:
    """An album with a command for its caption is no post, nor is any of its parts."""
    _starts_a_message(request, room)


def _starts_a_message(request: Request, room: Room) -> bool:
    """False for the later parts of an album, which Telegram sends as messages of their own."""
    album, number = request.update.album, room.number_of(request.user.id)
    if not (album and number):
        return True
    player = room.player(number)
    if album in player.albums:
        return False
    player.albums = [*player.albums, album][-ALBUMS_REMEMBERED:]
    return True

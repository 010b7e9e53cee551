"""Who may use a command or a button."""

from bot.core.request import Request
from bot.core.room import Room
from phases import Refusal


def require_director(request: Request, room: Room, *, seeing: bool = False) -> None:
    if not room.directs(request.user.id):
        raise Refusal("director-only")
    if seeing and not room.sees_secrets(request.user.id):
        raise Refusal("host-cannot")


def seated(room: Room, user: int) -> bool:
    return room.is_playing(user)


def directing(room: Room, user: int) -> bool:
    return room.directs(user) and not room.match.closed


def involved(room: Room, user: int) -> bool:
    return not room.match.closed and (room.directs(user) or room.number_of(user) is not None)

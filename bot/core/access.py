"""Who may use a command or a button. It is checked against the stored game, every time."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import TYPE_CHECKING

from phases import Refusal

if TYPE_CHECKING:
    from bot.core.request import Request
    from bot.core.room import Room


class Where(Flag):
    GROUP = auto()
    PRIVATE = auto()
    BOTH = GROUP | PRIVATE


@dataclass(frozen=True)
class Who:
    can_mean: Callable[[Room, int], bool]
    """Is this one of the games that the person's private command can be meant for?"""
    require: Callable[[Request, Room], None] = lambda request, room: None
    """Raises the refusal for anyone else."""
    without_game: str = "no-game-of-yours"
    """The refusal of a private command from someone who has no such game."""


def seated(room: Room, user: int) -> bool:
    return room.is_playing(user)


def directing(room: Room, user: int) -> bool:
    return room.directs(user) and not room.match.closed


def involved(room: Room, user: int) -> bool:
    takes_part = room.directs(user) or room.number_of(user) is not None or room.watches(user)
    return takes_part and not room.match.closed


def require_director(request: Request, room: Room, *, seeing: bool = False) -> None:
    if not room.directs(request.user.id):
        raise Refusal("director-only")
    if seeing and not room.sees_secrets(request.user.id):
        raise Refusal("host-cannot")


def _require_seat(request: Request, room: Room) -> None:
    room.seat_of(request.user.id)


ANYONE = Who(involved)
PLAYER = Who(seated, _require_seat)
DIRECTOR = Who(directing, require_director, "not-directing")
"""A director, or a host: one who has a seat too, and so sees no secrets (C17)."""
SEEING_DIRECTOR = Who(
    directing, lambda request, room: require_director(request, room, seeing=True), "not-directing"
)

"""What is stored of a game's computers. Their minds are not: each turn starts from the view."""

from msgspec import Struct

from bot.core.room import Room
from bot.store import keys


class Turns(Struct, omit_defaults=True):
    """How far the computers have got in the open window."""

    turn: int = 0
    since: float = 0
    rounds: int = 0
    people_voted_at: float | None = None
    seats: list[int] = []
    desk_actions: int = 0
    claims: int = 0
    """How many they have heard."""
    errands_at: float | None = None
    """When they make up for something: a seat newly theirs, a lost ballot, a claim, a request."""

    day: int = 0
    said: dict[int, list[str]] = {}
    """What each has talked about on that day."""
    points_made: dict[str, int] = {}
    """How often each message has been used, so that its wordings take turns."""


async def turns_of(room: Room) -> Turns:
    return await room.tx.repairable(keys.computers(room.match.id), Turns)


def computer_seats(room: Room) -> list[int]:
    return [number for number, one in enumerate(room.match.players, 1) if one.computer]

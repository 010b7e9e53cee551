"""The name of a seat or a move, alone, may be the move or the ballot that its writer owes."""

import re

from bot.core import hooks
from bot.core.request import Request
from bot.core.room import Room
from bot.store.mail import Button
from bot.text.names import fold

_SEAT_NUMBER = re.compile(r"#?\s*(\d{1,2})\s*[号號]?[.。]?")


def move_buttons(request: Request, room: Room) -> list[Button]:
    if not request.update.is_text:
        return []
    own, text = room.seat_of(request.user.id), request.update.text
    if number := _seat_alone(room, text):
        return hooks.BUTTONS_NAMING(room, own, number)
    return hooks.BUTTONS_SAYING(room, own, text)


def _seat_alone(room: Room, text: str) -> int | None:
    text = fold(text)
    found = _SEAT_NUMBER.fullmatch(text)
    for number in range(1, len(room.match.players) + 1):
        if (found and int(found[1]) == number) or text == fold(room.name_at(number)):
            return number
    return None

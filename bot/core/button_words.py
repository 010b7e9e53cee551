"""The words on a button, typed after a slash, do what the button does."""

import re

from bot.core import boards, hooks
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import move_names
from bot.store.mail import Button
from bot.text.names import fold
from phases import Refusal, Timing

_LONGEST_LABEL = 40


def button_named(request: Request, room: Room, typed: str) -> Button | None:
    """Among those that he has before him: the group's boards, or in private his panel or desk."""
    letters = _letters(typed)
    if not letters or len(typed) > _LONGEST_LABEL:
        return None
    # A public move is known by its other names too.
    move = None if request.private else move_names(room).find(typed)
    meant = letters, _letters(room.say.move(move)) if move else letters
    return next((one for one in _buttons(request, room) if _letters(one.label) in meant), None)


def refuse_closed_move(room: Room, typed: str) -> None:
    """A move that the board offers to all, typed in the group while it has no button there."""
    book, name = room.book, move_names(room).find(typed)
    in_public = [*book.rules, *(mark for mark in book.marks.values() if mark.public)]
    for move in (move for holder in in_public for move in holder.moves):
        if move.name == name and move.timing is Timing.ON_THE_SPOT and not move.params:
            raise Refusal("not-ready", move=move.name)


def _buttons(request: Request, room: Room) -> list[Button]:
    if request.private or room.running:
        return hooks.BUTTONS_AT_HAND(room, request)
    lobby = room.features.draw(room, boards.LOBBY)
    return lobby.buttons if lobby else []


def _letters(label: str) -> str:
    return re.sub(r"[\W_]", "", fold(label))

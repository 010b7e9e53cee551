"""The words on a button, typed after a slash, do what the button does."""

import re

from bot.core import boards, hooks
from bot.core.command_words import readings
from bot.core.presses import press
from bot.core.request import Request
from bot.core.room import Room
from bot.core.rooms_here import rooms_here
from bot.core.typed_names import move_names
from bot.store.documents import Unreadable
from bot.store.mail import Button, Screen
from bot.text.names import fold
from phases import Refusal, Timing

_LONGEST_LABEL = 40


async def press_by_its_words(request: Request, name: str, text: str) -> bool:
    """False if what he typed is no button's label."""
    update = request.update
    found = next(readings(update.text, request.tx.services.bot_name), None)
    if update.forwarded or update.anonymous or not (found or request.private):
        return False
    # A label can begin with a command's word, as "Next game" does.
    may_be_a_label = bool(found and found[1]) and name != "vote" and not re.search(r"\d", text)
    if name and not may_be_a_label and (name != "act" or request.private):
        return False
    try:
        rooms = [one for one in await rooms_here(request) if one.running or one.in_lobby]
    except Unreadable:
        return False
    if len(rooms) != 1:
        return False
    room = rooms[0]
    if not request.private and (room.masked or hooks.IS_SILENCED(room, request.user.id)):
        return False
    # "/3 Cy" can be a page of the desk. From a player it is too little for a ballot or a move.
    if found is None and not room.sees_secrets(request.user.id):
        return False
    button = button_named(request, room, f"{found[0]} {found[1]}" if found else update.text)
    if button and update.is_edit:
        await request.decline(request.say("edit-ignored"))
    elif button and button.url:
        request.reply(Screen(button.label, [[button]]))
    elif button:
        await press(request, button.data)
    elif name == "act" and not request.private:
        refuse_closed_move(room, text)
    return button is not None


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

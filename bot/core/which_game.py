"""Which of a person's games a private command or a button means."""

import re

from bot.core import hooks
from bot.core.access import Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Command
from bot.core.request import Request
from bot.core.room import Room
from bot.store.mail import Screen
from bot.store.people import Person
from bot.text import markup
from phases import Refusal

_MATCH_ID = re.compile(r"[a-z0-9]{6}")
_MOST_UNDELIVERED = 30


class GameChoiceButton(ButtonData, tag="to"):
    """Runs a command that has waited for its game, with the text kept under its message."""

    command: str
    message: int
    turn: int | None = None


async def room_with_id(request: Request, match_id: str) -> Room:
    room = await request.tx.room(match_id) if _MATCH_ID.fullmatch(match_id) else None
    if room is None or (room.is_solo and room.match.chat != request.update.place.chat):
        raise Refusal("stale")
    request.room = room
    return room


async def run_at(request: Request, room: Room, name: str, text: str) -> None:
    """A private command, now that its game is known."""
    handler = request.features.commands.get(name)
    if not (handler and handler.in_game and Where.PRIVATE in handler.where):
        raise Refusal("stale")
    request.room, request.text = room, text
    if own := hooks.OWN_COMMAND(room, name):
        await own(request, room)
        return
    if not handler.who.can_mean(room, request.user.id):
        raise Refusal("game-over" if room.match.game and room.game.over else "not-playing")
    await handler.in_game(request, room)


async def pick_game(request: Request, name: str, handler: Command) -> None:
    person = await request.tx.person(request.user.id)
    rooms = [
        one
        for one in await request.tx.rooms_of(person)
        if handler.who.can_mean(one, request.user.id) or hooks.OWN_COMMAND(one, name)
    ]
    if handler.answers_in_private and person.reads:
        read = await request.tx.room(person.reads)
        rooms += [read] if read and read not in rooms else []
    # Games that are over count only for the desk, where they can still be undone.
    current = [one for one in rooms if one.running or one.in_lobby]
    rooms = rooms if handler.after_end else current or rooms
    if not rooms:
        await request.tx.require_readable(person)
        raise Refusal(handler.who.without_game)
    if len(rooms) == 1:
        await run_at(request, rooms[0], name, request.text)
        return
    set_by(request, person, request.text)
    if person.speaks_at and request.text:
        # His next line may belong with this text, whose destination is not settled yet.
        person.in_doubt = True
    message = request.update.message
    rows = [
        [one.button(title(one), GameChoiceButton(name, message, turn_meant(one, name)))]
        for one in rooms
    ]
    # The answer takes this message's place, and an edit cannot protect it.
    request.reply(Screen(request.say("which-game", command=name), rows), protected=True)


def turn_meant(room: Room, command: str) -> int | None:
    """A ballot or a move that waits for its game is good only for the window it was typed in."""
    declared = room.features.commands.get(command)
    return room.game.turn if room.running and declared and declared.one_window else None


def set_by(request: Request, person: Person, text: str) -> None:
    kept = list(person.undelivered.items())[1 - _MOST_UNDELIVERED :]
    person.undelivered = dict([*kept, (request.update.message, text)])


def title(room: Room) -> str:
    return f"{markup.name(room.match.title, 16)} #{room.match.id}"

"""What he asks to play: `/solo`, `/solo m202 8`, `/solo standard seer`, or a button's rules."""

from dataclasses import dataclass

from bot.core import saved_setups
from bot.core.request import Request
from bot.core.room import Room
from bot.core.settings_kinds import Form
from bot.features.lobby import changing, tables
from bot.features.lobby.settings import RULES
from bot.features.lobby.settings.rules import Rules
from bot.store.matches import Match, Settings
from bot.text.library import FIRST_RULESET
from bot.text.names import Glossary
from phases import Refusal
from roles.setups.format import from_text

USUAL_GAME = "nine"
OWN = "="
"""Before the id of one of his own set-ups."""
_MOST_WORDS_IN_A_ROLE = 3


@dataclass
class Choice:
    room: Room
    """Not stored: it holds the settings, and gives their rules and words."""
    seats: int
    role: str = ""


def blank_room(request: Request, settings: Settings | None = None) -> Room:
    settings = settings or Settings(FIRST_RULESET, request.language)
    return Room(request.tx, Match("", request.user.id, "", settings, [], request.tx.now))


async def of_button(request: Request, rules: str | None) -> Choice:
    if not (rules and rules.startswith(OWN)):
        return await _read(request, rules or "")
    room = blank_room(request)
    saved = await saved_setups.playable_setup(request.tx, request.user.id, rules.removeprefix(OWN))
    RULES.change(Form.of(room), Rules(from_text(saved.text).base, saved.text, saved.id))
    room.reword()
    return Choice(room, _usual_size(room))


async def of_text(request: Request, typed: str) -> Choice:
    """Settings as `/newgame` takes them, and then perhaps a role."""
    words = typed.split()
    # A word may name both a role and a game. After a game it is the role, and alone the game.
    for cut in range(max(1, len(words) - _MOST_WORDS_IN_A_ROLE), len(words)):
        settings = " ".join(words[:cut])
        is_in_a_list = settings.endswith((",", "，", "、", "="))
        if not is_in_a_list and (choice := await _with_role(request, settings, words[cut:])):
            return choice
    try:
        return await _read(request, typed)
    except Refusal:
        if choice := await _with_role(request, "", words):
            return choice
        raise


async def _with_role(request: Request, settings: str, role: list[str]) -> Choice | None:
    try:
        choice = await _read(request, settings)
    except Refusal:
        return None
    room = choice.room
    roles = Glossary(room.library, room.book, "role", room.book.roles)
    choice.role = roles.find(" ".join(role)) or ""
    return choice if choice.role else None


async def _read(request: Request, typed: str) -> Choice:
    """A number at the end is that of the seats, unless the settings have a use for it."""
    try:
        room = await _room_with(request, typed)
        return Choice(room, _usual_size(room))
    except Refusal:
        settings, _, seats = typed.rpartition(" ")
        if not (seats.isdecimal() and len(seats) <= 2):
            raise
    room = await _room_with(request, settings or "classic")
    if int(seats) not in (sizes := tables.sizes(room)):
        raise Refusal("no-table-for", count=int(seats), literal=tables.sizes_text(room.say, sizes))
    return Choice(room, int(seats))


async def _room_with(request: Request, typed: str) -> Room:
    """The usual game is chosen first only if he names none, or its house rules would carry over."""
    room = blank_room(request, Settings("classic", request.language))
    if RULES.name not in await changing.read(room, request.user.id, typed):
        room = blank_room(request)
        await changing.read(room, request.user.id, f"{USUAL_GAME} {typed}")
    return room


def _usual_size(room: Room) -> int:
    sizes, usual = tables.sizes(room), room.book.ruleset.usual_size
    return usual if usual in sizes else sizes[0]

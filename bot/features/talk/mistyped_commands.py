"""A private command that is typed amiss is plain text, and must not be spoken at the table."""

import re

from bot.core.access import Where
from bot.core.command_words import read_command
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import move_names
from bot.text.names import Glossary

# A Chinese keyboard gives "、" for the slash key.
_LIKE_A_COMMAND = re.compile(r"(?:^[\\、]|(?<![A-Za-z0-9/])[/／])(\S+)")
_MOST_TRIED = 5


async def names_a_secret_command(request: Request, rooms: list[Room]) -> bool:
    async def moves() -> list[Glossary]:
        return [move_names(room, room.number_of(request.user.id)) for room in rooms]

    for word in _LIKE_A_COMMAND.findall(request.update.text)[:_MOST_TRIED]:
        name, _ = await read_command(request.tx.services, f"/{word}", moves)
        if name == "act" or (name and Where.GROUP not in request.features.commands[name].where):
            return True
    return False

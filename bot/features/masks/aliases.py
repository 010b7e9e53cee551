"""The names that seats go by behind masks."""

from bot.core import ordering
from bot.core.access import directing
from bot.core.registry import Where, game_command
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby.setting_up import require_setting_up
from bot.text import markup
from bot.text.names import fold
from phases import Lots, Refusal

_MOST_ALIASES, _LONGEST_ALIAS = 60, 24


def draw_aliases(room: Room, lots: Lots) -> list[str]:
    match = room.match
    names = match.aliases or [name.strip() for name in room.say("aliases").split(",")]
    if len(names) < len(match.players):
        raise Refusal("too-few-aliases", count=len(names), least=len(match.players))
    return lots.shuffled(names, "aliases")


@game_command("aliases", Where.PRIVATE, directing)
async def set_aliases(request: Request, room: Room) -> None:
    require_setting_up(request, room)
    typed = request.text.translate(str.maketrans("，、\n", ",,,")).split(",")
    alike: dict[str, str] = {}
    for name in map(markup.clean, typed):
        if len(name) > _LONGEST_ALIAS:
            raise Refusal("too-long", count=len(name), most=_LONGEST_ALIAS)
        if markup.name(name) != markup.name(""):
            alike.setdefault(fold(markup.name(name)).replace(" ", ""), name)
    names = list(alike.values())
    if len(names) > _MOST_ALIASES:
        raise Refusal("too-many-aliases", most=_MOST_ALIASES)
    ordering.claim(room, "aliases")
    room.match.aliases = names
    request.answer(room.say("aliases-set", count=len(names)))

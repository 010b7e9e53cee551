"""The names that seats go by behind masks."""

from bot.core import hooks, ordering
from bot.core.access import DIRECTOR, Where
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.masks import MASKED, feature
from bot.text import markup
from bot.text.names import fold
from phases import Lots, Refusal

_MOST_ALIASES, _LONGEST_ALIAS = 60, 24


@feature.on(hooks.ON_DEAL)
async def hand_out(room: Room, lots: Lots) -> None:
    match = room.match
    if not MASKED.of(match.settings):
        return
    names = match.aliases or [name.strip() for name in room.say("aliases").split(",")]
    if len(names) < len(match.players):
        raise Refusal("too-few-aliases", count=len(names), least=len(match.players))
    for player, alias in zip(match.players, lots.shuffled(names, "aliases"), strict=False):
        player.alias = alias


@feature.command("aliases", Where.PRIVATE, DIRECTOR)
async def set_aliases(request: Request, room: Room) -> None:
    if not room.in_lobby:
        raise Refusal("sign-up-over")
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


@feature.on(hooks.SEAT_NAME)
def alias_of(room: ReadOnlyRoom, number: int) -> str | None:
    is_masked = MASKED.of(room.match.settings) and room.running
    return room.player(number).alias if is_masked else None


@feature.on(hooks.REVEALED_NAME)
def account_and_alias(room: ReadOnlyRoom, number: int) -> str | None:
    alias = room.player(number).alias
    if not alias:
        return None
    return room.say("reveal-masked", seat=room.label(number, 64), alias=markup.name(alias))

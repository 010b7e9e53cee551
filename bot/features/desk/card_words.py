"""What follows `/card`: the seat unless it is a reply, the colour, and then a reason or `off`."""

from bot.core import mentions, renames
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import is_a_name, seat_meant
from bot.text.names import Glossary, fold
from phases import Refusal
from phases.commands import GiveCard, TakeCard
from phases.state import COLOURS, Colour

_USAGE = "/card 3 blue|yellow|red [REASON|off]"


async def card_meant(request: Request, room: Room) -> GiveCard | TakeCard:
    words = request.text.split()
    # Behind masks, a card on a reply would show whose seat that account has.
    replied = None if room.masked else room.number_of(request.update.replies_to or -1)
    # A player may be called Red.
    names_a_seat = len(words) > 1 and is_a_name(room, words[0]) and _colour(room, words[1:])
    for place in range(0 if replied and not names_a_seat else 1, len(words)):
        if found := _colour(room, words[place:]):
            break
    else:
        raise Refusal("usage", literal=_USAGE)
    who, (colour, rest) = " ".join(words[:place]), found
    await renames.look_up(request, room, who)
    seat = replied if replied and not who else seat_meant(room, who)
    if fold(rest) in ("off", "撤回"):
        return TakeCard(seat, colour)
    return GiveCard(seat, colour, mentions.untagged(rest))


def _colour(room: Room, words: list[str]) -> tuple[Colour, str] | None:
    """The colour that these begin with, as "blue card" or "blue", and the words after it."""
    names = Glossary(room.library, "", "word", COLOURS)
    for length in 2, 1:
        name = names.find(" ".join(words[:length]).rstrip(",:，："))
        if colour := next((one for one in COLOURS if one == name), None):
            return colour, " ".join(words[length:])
    return None

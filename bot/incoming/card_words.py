"""What follows `/card`: the seat unless it is a reply, the colour, and then a reason or `off`."""

from bot.hosting.table import Table
from bot.incoming import mentions, renames
from bot.incoming.ask import Ask
from bot.incoming.seats import is_a_name, seat_meant
from bot.words.names import Glossary, fold
from phases import Refusal
from phases.commands import GiveCard, TakeCard
from phases.state import COLOURS, Colour

_USAGE = "/card 3 blue|yellow|red [REASON|off]"


async def card_meant(ask: Ask, table: Table) -> GiveCard | TakeCard:
    words = ask.text.split()
    # Behind masks, a card on a reply would show whose seat that account has.
    replied = None if table.masked else table.number_of(ask.said.replies_to or -1)
    # A player may be called Red.
    names_a_seat = len(words) > 1 and is_a_name(table, words[0]) and _colour(table, words[1:])
    for place in range(0 if replied and not names_a_seat else 1, len(words)):
        if found := _colour(table, words[place:]):
            break
    else:
        raise Refusal("usage", literal=_USAGE)
    who, (colour, rest) = " ".join(words[:place]), found
    await renames.look_up(ask, table, who)
    seat = replied if replied and not who else seat_meant(table, who)
    if fold(rest) in ("off", "撤回"):
        return TakeCard(seat, colour)
    return GiveCard(seat, colour, mentions.untagged(rest))


def _colour(table: Table, words: list[str]) -> tuple[Colour, str] | None:
    """The colour that these begin with, as "blue card" or "blue", and the words after it."""
    names = Glossary(table.shelf, "", "word", COLOURS)
    for length in 2, 1:
        name = names.find(" ".join(words[:length]).rstrip(",:，："))
        if colour := next((one for one in COLOURS if one == name), None):
            return colour, " ".join(words[length:])
    return None

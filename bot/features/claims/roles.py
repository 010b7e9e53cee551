"""The roles that a player is offered to claim. They must show nothing that is secret."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.text import markup
from phases import Lots, Refusal
from phases.resolve.claims import LONGEST_ROLE, stories

_OWN = "=0"
_DRAWS = 8


def on_offer(room: ReadOnlyRoom, seat: int) -> dict[str, str]:
    """Each one's label, by the code that its button carries."""
    if room.has_secret_setup:
        codes = [_OWN, *(f"={other}" for other in stories(room.view().claims))]
        labels = {named_by(room, seat, code): code for code in reversed(codes)}
        return {code: markup.name(label) for label, code in reversed(labels.items())}
    return {room.book.code(role): room.say.role(role) for role in _public_roles(room)}


def named_by(room: ReadOnlyRoom, seat: int, code: str) -> str:
    """A role's name or, in a secret set-up, the words for one."""
    if not room.has_secret_setup:
        if (role := room.book.name_of(code)) in room.book.roles:
            return role
    elif code == _OWN:
        return room.say.role(room.view(seat).own.role)[:LONGEST_ROLE]
    else:
        for other, story in stories(room.view().claims).items():
            if code == f"={other}":
                return story.role
    raise Refusal("stale")


def _public_roles(room: ReadOnlyRoom) -> list[str]:
    """From the settings and never from the seats, whose roles can change in secret."""
    book, size, table = room.book, len(room.match.players), room.match.settings.table
    if book.ruleset.secret_line_up or not (table or size in book.ruleset.default_sizes):
        return list(book.roles)
    tables = [table] if table else [book.line_up(size, Lots(draw)) for draw in range(_DRAWS)]
    return sorted({role for one in tables for role in one})

"""Which table a lobby is heading for, and the buttons that change one role by role."""

from collections import Counter
from collections.abc import Callable, Sequence

from bot.core import settings_text
from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.lobby.settings.rules import is_secret, setup_of
from bot.store.mail import Button
from bot.text.layout import packed, ticked
from bot.text.translator import Translator
from phases import Lots, Refusal
from phases.rulebook import Rulebook

# Telegram takes 100 under a message. A role that is left out can still be typed.
_MOST_ROLE_BUTTONS = 94


def seats_at(book: Rulebook, cards: Sequence[str]) -> int:
    """A table that is half made may be one from which no cards can be set aside yet."""
    try:
        return book.seats_at(cards)
    except Refusal:
        return len(cards)


def sizes(room: ReadOnlyRoom) -> Sequence[int]:
    """The numbers of players with which the game can begin."""
    table = room.match.settings.table
    return [seats_at(room.book, table)] if table else room.book.ruleset.default_sizes


def expected_size(room: ReadOnlyRoom) -> int:
    """The table for those who have joined, once there are enough of them for one."""
    ruleset, joined = room.book.ruleset, len(room.match.players)
    if joined < ruleset.default_sizes[0]:
        return ruleset.usual_size
    return next((one for one in ruleset.default_sizes if one >= joined), ruleset.default_sizes[-1])


def open_table(room: ReadOnlyRoom) -> list[str]:
    """The table as far as everyone may know it: empty where it is to be drawn in secret."""
    if room.match.settings.table or room.book.ruleset.secret_line_up:
        return room.match.settings.table
    return room.book.line_up(expected_size(room), Lots(0))


def sizes_text(say: Translator, sizes: Sequence[int]) -> str:
    if len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1:
        return say("sizes-range", least=sizes[0], most=sizes[-1])
    return " / ".join(map(str, sizes))


def table_lines(room: ReadOnlyRoom) -> list[str]:
    say, book, settings, roles = room.say, room.book, room.match.settings, open_table(room)
    count, usual = seats_at(book, roles) if roles else 0, book.ruleset.usual_size
    fits = sizes_text(say, sizes(room))
    if settings.table:
        title = say("table-custom", count=count)
    elif is_secret(settings):
        title = say("table-of-secret-setup", sizes=fits)
    elif setup_of(settings).tables and not roles:
        title = say("table-drawn", sizes=fits)
    elif not roles:
        title = say("table-secret", sizes=fits, usual=usual)
    elif len(sizes(room)) == 1:
        title = say("table-only", count=count)
    elif setup_of(settings).tables:
        title = say("table-fitted", count=count, sizes=fits)
    elif count == usual:
        title = say("table-usual", count=count, sizes=fits)
    else:
        title = say("table-ours", count=count, usual=usual, sizes=fits)
    spare = [say("table-spare", count=len(roles) - count)] if len(roles) > count else []
    return [title, *settings_text.roles_by_camp(say, book, roles), *spare]


def with_count(book: Rulebook, roles: Sequence[str], code: str, count: int) -> list[str]:
    """It is checked at the deal: on the way from one good table to another lie bad ones."""
    if (role := book.name_of(code)) not in book.roles:
        raise Refusal("stale")
    changed = [other for other in roles if other != role] + [role] * count
    allowed, seats = book.ruleset.sizes, seats_at(book, changed)
    if seats > allowed[-1]:
        raise Refusal("table-size", count=seats, least=allowed[0], most=allowed[-1])
    return changed


def role_rows(
    room: ReadOnlyRoom, roles: Sequence[str], data: Callable[[str, int], ButtonData]
) -> list[list[Button]]:
    """Each camp begins a row. `data` takes a role's code and its new count."""
    book, counts, rows = room.book, Counter(roles), []
    unused = [name for name in book.roles if name not in counts]
    offered = {*counts, *unused[: _MOST_ROLE_BUTTONS - 2 * len(counts)]}
    for camp in book.ruleset.camps:
        single = []
        for role in (one for one in book.roles.values() if one.camp == camp):
            label, count, code = room.say.role(role.name), counts[role.name], book.code(role.name)
            if count and not role.in_the_rules.unique:
                fewer = room.button(f"➖ {label}", data(code, count - 1))
                rows.append([fewer, room.button(f"➕ {label} ×{count}", data(code, count + 1))])
            elif role.name in offered:
                single.append(room.button(ticked(label, count > 0), data(code, 0 if count else 1)))
        rows += packed(single)
    return rows

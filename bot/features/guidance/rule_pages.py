"""What `/rules` shows: a rule set or a set-up, one game's own rules, and a role."""

import zlib
from collections.abc import Sequence

from bot.core import settings_text
from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.settings_kinds import Form
from bot.features.guidance import clauses
from bot.features.lobby import tables
from bot.features.lobby.settings.rules import setup_in
from bot.features.moves.role_card import role_text
from bot.store.mail import Button, Screen
from bot.text.layout import lines, packed, paragraphs
from bot.text.markup import bold
from bot.text.translator import Translator
from phases import Role
from phases.rulebook import Rulebook
from roles.setups.format import OPEN, cards_of


class RulesButton(ButtonData, tag="rules"):
    """Of a rule set or a set-up that comes with the bot; with no role, its overview."""

    rules: str
    role: str | None
    language: str


class CardButton(ButtonData, tag="rules-card"):
    """A role of this game."""

    role: str


def card_code(role: str) -> str:
    """It fits a start link, which a set-up's own names may not."""
    return f"{zlib.crc32(role.encode()):x}"


def overview(say: Translator, book: Rulebook, name: str) -> Screen:
    roles = roles_in_play(book)
    buttons = [
        Button(say.role(role.name), RulesButton(name, role.name, say.language).pack())
        for role in roles
    ]
    settings = [
        settings_text.switch_line(say, option, book.options[option].default)
        for option in setup_in(book.setup).settings
        if option in book.options
    ]
    text = paragraphs(
        _summary(say),
        _goals(say, roles),
        _tables(say, book, book.ruleset.usual_size),
        lines(settings),
        say("rules-pick-role"),
    )
    return Screen(text, packed(buttons))


def game_rules(room: ReadOnlyRoom, *, may_read: bool) -> Screen:
    """Of a secret set-up, whoever may not read it gets its title, words and settings."""
    say, book, table = room.say, room.book, room.match.settings.table
    roles = roles_in_play(book, table) if may_read else []
    if room.has_begun and (dealt := tables.open_table(room)):
        roles = [role for role in roles if role.name in dealt]
    is_drawn = may_read and not tables.open_table(room)
    size = len(room.match.players) if room.has_begun else tables.expected_size(room)
    this_game = lines(
        bold(say("rules-this-game")),
        settings_text.timetable_lines(room),
        dict.fromkeys([*_rules_of_play(room), *settings_text.changed_rules(room)]),
    )
    text = paragraphs(
        _summary(say),
        _goals(say, roles),
        this_game,
        lines(settings_text.roles_by_camp(say, book, tables.open_table(room))),
        _tables(say, book, size) if is_drawn else "",
        say("rules-pick-role") if roles else "",
    )
    buttons = [room.button(say.role(one.name), CardButton(card_code(one.name))) for one in roles]
    house = Button(say("button-page-rules"), url=room.link("house"))
    return Screen(text, [*packed(buttons), [house]])


def role_page(say: Translator, book: Rulebook, role: str) -> str:
    camp, clause = book.roles[role].camp, book.roles[role].clause
    title = say("rules-role", role=say.role(role), camp=say.word(camp), ruleset=say("ruleset"))
    # A set-up's role that wins in a way of its own says so in its text.
    goal = "" if say.maybe(f"role-{role}.goal") else _goal(say, camp)
    exact = say("rules-clause", clause=clause) if clauses.clause(clause, say.language) else ""
    return paragraphs(lines(bold(title), role_text(say, role)), lines(goal, exact))


def roles_in_play(book: Rulebook, table: Sequence[str] = ()) -> list[Role]:
    """All of a rule set's; of a set-up, its own and those at its tables."""
    setup = setup_in(book.setup)
    named = {*setup.roles, *table, *(role for one in setup.tables for role in one)}
    roles = [role for role in book.roles.values() if role.name in named or not setup.tables]
    return sorted(roles, key=lambda role: book.ruleset.camps.index(role.camp))


def _summary(say: Translator) -> str:
    return lines(bold(say("ruleset")), say("ruleset.summary"))


def _goals(say: Translator, roles: Sequence[Role]) -> str:
    return lines(_goal(say, camp) for camp in dict.fromkeys(role.camp for role in roles))


def _goal(say: Translator, camp: str) -> str:
    return say("rules-goal", camp=say.word(camp), goal=say(f"word-{camp}.goal"))


def _rules_of_play(room: ReadOnlyRoom) -> list[str]:
    """On the open base even the usual ones are news, since each set-up is another game."""
    form = Form.of(room)
    options = room.book.ruleset.options if room.book.name == OPEN else ()
    return [settings_text.setting_line(form, form.all()[option.name]) for option in options]


def _tables(say: Translator, book: Rulebook, size: int) -> str:
    """A set-up's tables for so many players."""
    all_cards = map(cards_of, setup_in(book.setup).tables)
    fitting = [cards for cards in all_cards if book.seats_at(cards) == size]
    shown = [lines(settings_text.roles_by_camp(say, book, cards)) for cards in fitting]
    if len(shown) > 1:
        return paragraphs(bold(say("rules-tables", count=len(shown), seats=size)), *shown)
    return lines(bold(say("table-only", count=size)), shown) if shown else ""

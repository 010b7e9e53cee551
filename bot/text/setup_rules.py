"""A set-up's whole rules, as its players read them."""

from collections.abc import Iterator, Mapping

from bot.text.markup import bold
from bot.text.translator import Translator
from phases.refusal import Refusal
from phases.rulebook import Rulebook
from phases.state import Value
from roles.setups.format import cards_of, from_text


def setup_rules(
    say: Translator, book: Rulebook, options: Mapping[str, Value] = {}, *, revealed: bool = False
) -> list[str]:
    """A paragraph for each part, in `markup`. `options` are those that a lobby has changed.

    Of a secret set-up it gives what players may see, unless it is `revealed`.
    """
    setup = from_text(book.setup)
    parts = [
        f"{bold(say('ruleset'))}\n{say('ruleset.summary')}",
        _section(say, "settings", list(_house_rules(say, book, options))),
    ]
    if setup.secret and not revealed:
        return parts
    dealt = {role for table in setup.tables for role in table}
    roles = [book.roles[name] for name in (*setup.roles, *sorted(dealt - setup.roles.keys()))]
    camps = [camp for camp in book.ruleset.camps if any(role.camp == camp for role in roles)]
    goals = [_entry(say, say.word(camp), say(f"word-{camp}.goal")) for camp in camps]
    parts += [
        _section(say, "camps", goals),
        _section(say, "table", _tables(say, book, setup.tables)),
    ]
    for role in sorted(roles, key=lambda role: camps.index(role.camp)):
        title = say("setup-role", role=say.role(role.name), camp=say.word(role.camp))
        parts.append(f"{bold(title)}\n{say(f'role-{role.name}.skill')}")
    return [part for part in parts if part]


def value_in_words(say: Translator, option: str, value: Value) -> str:
    if isinstance(value, bool):
        return say("setup-on" if value else "setup-off")
    if value is None:
        return say("setup-unlimited")
    return say.maybe(f"option-{option}.{value}") or str(value)


def table_line(say: Translator, book: Rulebook, table: dict[str, int]) -> str:
    roles = [
        say("setup-count", role=say.role(role), count=count) if count > 1 else say.role(role)
        for role, count in table.items()
    ]
    cards = cards_of(table)
    try:
        seats = book.seats_at(cards)
    except Refusal:  # A table that is being made may not be dealt yet.
        seats = len(cards)
    return _entry(say, say("setup-seats", count=seats), say.listed(roles))


def _house_rules(say: Translator, book: Rulebook, changed: Mapping[str, Value]) -> Iterator[str]:
    for name, option in book.options.items():
        value = value_in_words(say, name, changed.get(name, option.default))
        yield _entry(say, say(f"option-{name}"), value)


def _tables(say: Translator, book: Rulebook, tables: list[dict[str, int]]) -> list[str]:
    listed = [table_line(say, book, table) for table in tables]
    share_a_size = len(tables) > len(book.ruleset.default_sizes)
    return [say("setup-table-drawn"), *listed] if share_a_size else listed


def _entry(say: Translator, name: str, value: str) -> str:
    return say("setup-entry", name=name, value=value)


def _section(say: Translator, heading: str, lines: list[str]) -> str:
    return "\n".join([bold(say(f"setup-heading-{heading}")), *lines]) if lines else ""

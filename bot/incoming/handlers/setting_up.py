"""The director's choices in a lobby: settings, aliases, the table and computer players."""

from bot.hosting import lobby, ordering, setting_order, settings
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.registry import (
    Where,
    directing,
    game_command,
    press,
)
from bot.screens import lobby as screens
from bot.screens.settings import explained, switches
from bot.store.records import Settings
from bot.words import markup
from bot.words.names import fold
from phases import Refusal

_MOST_ALIASES, _LONGEST_ALIAS = 60, 24


def require_setting_up(ask: Ask, table: Table) -> None:
    lobby.require_open(table)
    if not table.directs(ask.user.id):
        raise Refusal("director-only")


async def _settings_changed(ask: Ask, table: Table, before: Settings, asked: str = "") -> None:
    """`asked` is the change as `/set` would take it; empty for a step from the present value."""
    match = table.match
    setting_order.keep_in_order(table, asked)
    if match.settings.ruleset != before.ruleset or match.settings.table:
        match.line_up = []
    lobby.remember_settings(table, await ask.work.group(match.chat))
    lobby.touch(table, awaited=True)


@game_command("set", Where.BOTH, directing)
async def set_by_typing(ask: Ask, table: Table) -> None:
    require_setting_up(ask, table)
    before = table.match.settings.copy()
    if not ask.text:
        raise Refusal("usage", literal="/set language=en zone=Europe/Berlin")
    settings.read(table.match.settings, table.shelf, ask.text)
    await _settings_changed(ask, table, before, ask.text)
    ask.answer(table.say("settings-changed"))


@game_command("aliases", Where.PRIVATE, directing)
async def set_aliases(ask: Ask, table: Table) -> None:
    require_setting_up(ask, table)
    typed = ask.text.translate(str.maketrans("，、\n", ",,,")).split(",")
    alike: dict[str, str] = {}
    for name in map(markup.clean, typed):
        if len(name) > _LONGEST_ALIAS:
            raise Refusal("too-long", count=len(name), most=_LONGEST_ALIAS)
        if markup.name(name) != markup.name(""):
            alike.setdefault(fold(markup.name(name)).replace(" ", ""), name)
    names = list(alike.values())
    if len(names) > _MOST_ALIASES:
        raise Refusal("too-many-aliases", most=_MOST_ALIASES)
    ordering.claim(table, "aliases")
    table.match.aliases = names
    ask.answer(table.say("aliases-set", count=len(names)))


@press("page", Where.GROUP)
async def turn_page(ask: Ask, table: Table) -> None:
    require_setting_up(ask, table)
    if ask.word(0) not in screens.PAGES:
        raise Refusal("stale")
    table.match.lobby_page = ask.word(0)
    lobby.touch(table, awaited=True)


@press("set", Where.GROUP)
async def set_by_button(ask: Ask, table: Table) -> None:
    require_setting_up(ask, table)
    before = table.match.settings.copy()
    if ask.word(0) not in screens.PAGES:
        raise Refusal("stale")
    settings.change(table.match.settings, table.shelf, ask.word(0), ask.word(1))
    table.match.lobby_page = ""
    await _settings_changed(ask, table, before, f"{ask.word(0)}={ask.word(1)}")
    ask.answer(table.say("settings-changed"))


@press("cycle", Where.GROUP)
async def next_value(ask: Ask, table: Table) -> None:
    require_setting_up(ask, table)
    name, values, before = ask.word(0), switches(table), table.match.settings.copy()
    if name not in values:
        raise Refusal("stale")
    ring = table.book.options[name].values if name in table.book.options else (False, True)
    value = ring[(ring.index(values[name]) + 1) % len(ring) if values[name] in ring else 0]
    settings.change(table.match.settings, table.shelf, name, settings.spelling(value))
    await _settings_changed(ask, table, before)
    ask.answer(explained(table.say, name, value))


@press("role", Where.GROUP)
async def change_table(ask: Ask, table: Table) -> None:
    """Checked at `/begin`: on the way from one good table to another lie bad ones."""
    require_setting_up(ask, table)
    before = table.match.settings.copy()
    ordering.claim(table, f"role:{ask.word(0)}")
    roles = with_count(table, screens.open_table(table), ask.word(0), ask.number(1, 0, 30))
    table.match.settings.table = roles
    await _settings_changed(ask, table, before)
    ask.answer(table.say("table-custom", count=len(roles)))


def with_count(table: Table, roles: list[str], role: str, count: int) -> list[str]:
    if role not in table.book.roles:
        raise Refusal("stale")
    changed = [other for other in roles if other != role] + [role] * count
    sizes = table.book.ruleset.sizes
    if len(changed) > sizes[-1]:
        raise Refusal("table-size", count=len(changed), least=sizes[0], most=sizes[-1])
    return changed


@press("computer", Where.GROUP)
async def seat_a_computer(ask: Ask, table: Table) -> None:
    require_setting_up(ask, table)
    (lobby.add_computer if ask.number(0, -1, 1) > 0 else lobby.remove_computer)(table)
    ask.answer(table.say("lobby-joined", count=len(table.match.players)))


@game_command("fill", Where.GROUP, directing)
async def fill_with_computers(ask: Ask, table: Table) -> None:
    require_setting_up(ask, table)
    ruleset, typed = table.book.ruleset, markup.clean(ask.text)
    if typed and not (typed.isdecimal() and len(typed) < 3):
        raise Refusal("usage", literal="/fill 8")
    least = max(ruleset.default_sizes[0], len(table.match.players))
    size = int(typed) if typed else len(table.match.settings.table) or least
    while len(table.match.players) < size:
        lobby.add_computer(table)
    ask.answer(table.say("lobby-joined", count=len(table.match.players)))

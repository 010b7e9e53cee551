"""The director's choices in a lobby: settings, aliases, the table and computer players."""

from bot.core import ordering, settings
from bot.core.access import DIRECTOR, Where
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.room import Room
from bot.core.settings_text import explained, switches
from bot.features.lobby import feature, screens, setting_order, signup
from bot.store.records import Settings
from bot.text import markup
from phases import Refusal


def require_setting_up(request: Request, room: Room) -> None:
    signup.require_open(room)
    if not room.directs(request.user.id):
        raise Refusal("director-only")


async def _settings_changed(
    request: Request, room: Room, before: Settings, asked: str = ""
) -> None:
    """`asked` is the change as `/set` would take it; empty for a step from the present value."""
    match = room.match
    setting_order.keep_in_order(room, asked)
    if match.settings.ruleset != before.ruleset or match.settings.table:
        match.line_up = []
    signup.remember_settings(room, await request.tx.group(match.chat))
    signup.touch(room, awaited=True)


@feature.command("set", Where.BOTH, DIRECTOR, menu=Menu.DIRECTORS_IN_GROUP)
async def set_by_typing(request: Request, room: Room) -> None:
    require_setting_up(request, room)
    before = room.match.settings.copy()
    if not request.text:
        raise Refusal("usage", literal="/set language=en zone=Europe/Berlin")
    settings.read(room.match.settings, room.library, room.features, request.text)
    await _settings_changed(request, room, before, request.text)
    request.answer(room.say("settings-changed"))


@feature.untyped_button("page", Where.GROUP)
async def turn_page(request: Request, room: Room) -> None:
    require_setting_up(request, room)
    if request.word(0) not in screens.PAGES:
        raise Refusal("stale")
    room.match.lobby_page = request.word(0)
    signup.touch(room, awaited=True)


@feature.untyped_button("set", Where.GROUP)
async def set_by_button(request: Request, room: Room) -> None:
    require_setting_up(request, room)
    before = room.match.settings.copy()
    if request.word(0) not in screens.PAGES:
        raise Refusal("stale")
    settings.change(
        room.match.settings, room.library, room.features, request.word(0), request.word(1)
    )
    room.match.lobby_page = ""
    await _settings_changed(request, room, before, f"{request.word(0)}={request.word(1)}")
    request.answer(room.say("settings-changed"))


@feature.untyped_button("cycle", Where.GROUP)
async def next_value(request: Request, room: Room) -> None:
    require_setting_up(request, room)
    name, values, before = request.word(0), switches(room), room.match.settings.copy()
    if name not in values:
        raise Refusal("stale")
    declared = room.book.options.get(name) or room.features.settings.get(name)
    ring = declared.values if declared else (False, True)
    value = ring[(ring.index(values[name]) + 1) % len(ring) if values[name] in ring else 0]
    settings.change(
        room.match.settings, room.library, room.features, name, settings.spelling(value)
    )
    await _settings_changed(request, room, before)
    request.answer(explained(room.say, name, value))


@feature.untyped_button("role", Where.GROUP)
async def change_table(request: Request, room: Room) -> None:
    """Checked at `/begin`: on the way from one good table to another lie bad ones."""
    require_setting_up(request, room)
    before = room.match.settings.copy()
    ordering.claim(room, f"role:{request.word(0)}")
    roles = with_count(room, screens.open_table(room), request.word(0), request.number(1, 0, 30))
    room.match.settings.table = roles
    await _settings_changed(request, room, before)
    request.answer(room.say("table-custom", count=len(roles)))


def with_count(room: Room, roles: list[str], role: str, count: int) -> list[str]:
    if role not in room.book.roles:
        raise Refusal("stale")
    changed = [other for other in roles if other != role] + [role] * count
    sizes = room.book.ruleset.sizes
    if len(changed) > sizes[-1]:
        raise Refusal("table-size", count=len(changed), least=sizes[0], most=sizes[-1])
    return changed


@feature.untyped_button("computer", Where.GROUP)
async def seat_a_computer(request: Request, room: Room) -> None:
    require_setting_up(request, room)
    (signup.add_computer if request.number(0, -1, 1) > 0 else signup.remove_computer)(room)
    request.answer(room.say("lobby-joined", count=len(room.match.players)))


@feature.command("fill", Where.GROUP, DIRECTOR)
async def fill_with_computers(request: Request, room: Room) -> None:
    require_setting_up(request, room)
    ruleset, typed = room.book.ruleset, markup.clean(request.text)
    if typed and not (typed.isdecimal() and len(typed) < 3):
        raise Refusal("usage", literal="/fill 8")
    least = max(ruleset.default_sizes[0], len(room.match.players))
    size = int(typed) if typed else len(room.match.settings.table) or least
    while len(room.match.players) < size:
        signup.add_computer(room)
    request.answer(room.say("lobby-joined", count=len(room.match.players)))

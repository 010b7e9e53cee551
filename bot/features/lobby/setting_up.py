"""The director's choices in a lobby: its settings, its table and its computer players."""

from bot.core import ordering, saved_setups, settings, settings_text
from bot.core.access import DIRECTOR, Where
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.room import Room
from bot.core.settings_kinds import MAIN_PAGE, Form
from bot.features.lobby import changing, feature, pages, signup, tables
from bot.features.lobby.buttons import (
    ComputerButton,
    OwnSetupButton,
    PageButton,
    RoleButton,
    SetButton,
)
from bot.features.lobby.settings import RULES
from bot.features.lobby.settings.rules import Rules, is_secret, titles
from bot.store.matches import Settings
from bot.text import markup
from bot.text.layout import lines, paragraphs
from bot.text.names import fold
from bot.text.setup_words import in_language
from phases import Refusal
from roles.setups.format import from_text

_MOST_OWN_SETUPS = 12


@feature.command("set", Where.BOTH, DIRECTOR, menu=Menu.DIRECTORS_IN_GROUP)
async def set_by_typing(request: Request, room: Room) -> None:
    signup.require_open(room)
    if not request.text:
        request.reply(_all_settings(room))
        return
    before = room.match.settings.copy()
    names = await changing.read(room, request.user.id, request.text)
    await changing.changed(room, request.user.id, before, request.text)
    request.answer(_receipt(room, before, names))


def _all_settings(room: Room) -> str:
    form = Form.of(room)
    listed = [
        room.say("settings-entry", setting=settings_text.setting_line(form, one), name=one.name)
        for one in (*room.features.settings.values(), *form.all().values())
        if one.applies(form)
    ]
    return paragraphs(room.say("settings-help"), lines(dict.fromkeys(listed)))


def _receipt(room: Room, before: Settings, names: list[str]) -> str:
    """It says how each was understood."""
    form, after = Form.of(room), room.match.settings
    known = form.all()
    told = []
    for setting in (known[name] for name in names if name in known):
        # One that has no effect just now is explained, so that he sees why.
        word = settings_text.setting_line if setting.applies(form) else settings_text.explained
        told.append(word(form, setting))
    if RULES.of(before) != RULES.of(after):
        lost = before.table and not after.table
        if lost or before.options.keys() - after.options.keys():
            told.append(room.say("settings-set-aside", ruleset=RULES.words(form, RULES.of(before))))
    return lines(room.say("settings-changed"), told)


@feature.button(PageButton, Where.GROUP, DIRECTOR)
async def turn_page(request: Request, room: Room, button: PageButton) -> None:
    match, page = room.match, button.page or MAIN_PAGE
    if not pages.exists(room, page):
        raise Refusal("stale")
    match.lobby_page, match.offered_setups = page, {}
    if page == RULES.name:
        own = await saved_setups.playable_setups(request.tx, request.user.id)
        for entry in own[:_MOST_OWN_SETUPS]:
            title = in_language(entry.title, match.settings.language)
            match.offered_setups[entry.id] = markup.name(title, 30)
    signup.touch(room, awaited=True)


@feature.button(SetButton, Where.GROUP, DIRECTOR)
async def set_by_button(request: Request, room: Room, button: SetButton) -> None:
    form, before, typed = Form.of(room), room.match.settings.copy(), button.value or ""
    if (setting := form.all().get(button.setting)) is None:
        raise Refusal("stale")
    settings.change(form, [(setting, typed)])
    if setting.page == MAIN_PAGE:
        room.match.lobby_page = MAIN_PAGE
    await changing.changed(room, request.user.id, before, f"{setting.name}={typed}")
    if setting.page == MAIN_PAGE:
        request.answer(_receipt(room, before, [setting.name]))
    else:
        request.answer(settings_text.explained(Form.of(room), setting))


@feature.button(OwnSetupButton, Where.GROUP, DIRECTOR)
async def choose_own_setup(request: Request, room: Room, button: OwnSetupButton) -> None:
    before = room.match.settings.copy()
    saved = await saved_setups.playable_setup(request.tx, request.user.id, button.setup_id)
    RULES.change(Form.of(room), Rules(from_text(saved.text).base, saved.text, saved.id))
    room.match.lobby_page, room.match.offered_setups = MAIN_PAGE, {}
    await changing.changed(room, request.user.id, before, titles(saved.text)[0])
    request.answer(_receipt(room, before, [RULES.name]))


@feature.button(RoleButton, Where.GROUP, DIRECTOR)
async def change_table(request: Request, room: Room, button: RoleButton) -> None:
    chosen, before = room.match.settings, room.match.settings.copy()
    if is_secret(chosen):
        raise Refusal("secret-table")
    ordering.claim(room, f"role:{button.role}")
    chosen.table = tables.with_count(room.book, tables.open_table(room), button.role, button.count)
    await changing.changed(room, request.user.id, before)
    request.answer(tables.table_lines(room)[0])


@feature.button(ComputerButton, Where.GROUP, DIRECTOR)
async def seat_a_computer(request: Request, room: Room, button: ComputerButton) -> None:
    (signup.add_computer if button.change > 0 else signup.remove_computer)(room)
    request.answer(room.say("lobby-joined", count=len(room.match.players)))


@feature.command("fill", Where.GROUP, DIRECTOR)
async def fill_with_computers(request: Request, room: Room) -> None:
    signup.require_open(room)
    typed, sizes, players = fold(request.text), tables.sizes(room), room.match.players
    if typed and not (typed.isdecimal() and len(typed) < 10):
        raise Refusal("usage", literal="/fill 8")
    size = int(typed) if typed else next((one for one in sizes if one >= len(players)), 0)
    if size > sizes[-1]:
        raise Refusal("fill-too-many", count=size, most=sizes[-1])
    while len(players) < size:
        signup.add_computer(room)
    request.answer(room.say("lobby-joined", count=len(players)))

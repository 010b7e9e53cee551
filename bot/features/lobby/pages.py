"""The pages of the sign-up post. But for the rules and the table, they follow from the settings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core import settings_text
from bot.core.desk_buttons import CancelButton
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.settings_kinds import HOUSE_RULES_PAGE, MAIN_PAGE, Form, Setting
from bot.features.lobby import tables
from bot.features.lobby.buttons import (
    BeginButton,
    ComputerButton,
    CountdownButton,
    OwnSetupButton,
    PageButton,
    RoleButton,
    SetButton,
)
from bot.features.lobby.settings import RULES
from bot.features.lobby.settings.rules import Rules, is_secret, public_name, setup_in, shipped
from bot.store.mail import Button
from bot.text.layout import ROW_WIDTH, columns, lines, packed, ticked
from bot.text.markup import bold
from roles.setups.format import OPEN

BOARDS, ALL_BOARDS = "boards", "all-boards"


class Page(NamedTuple):
    text: str
    rows: list[list[Button]]
    stands_alone: bool = False
    """Its buttons fill a phone's screen, so the rest of the post is left out."""


def exists(room: ReadOnlyRoom, name: str) -> bool:
    own = [setting.name for setting in settings_text.on_page(Form.of(room), MAIN_PAGE)]
    return name in (MAIN_PAGE, HOUSE_RULES_PAGE, BOARDS, ALL_BOARDS, *own)


def page(room: ReadOnlyRoom) -> Page:
    form, name = Form.of(room), room.match.lobby_page
    if name == MAIN_PAGE or not exists(room, name):
        return _main(room, form)
    if name == HOUSE_RULES_PAGE:
        found = _house_rules(room, form)
    elif name in (BOARDS, ALL_BOARDS):
        found = _boards(room, form, every=name == ALL_BOARDS)
    elif name == RULES.name:
        found = _rules(room, form)
    elif name == "table":
        reset = room.button(room.say("button-usual-table"), SetButton(name, "usual"))
        rows = tables.role_rows(room, tables.open_table(room), RoleButton)
        found = Page(room.say("option-table.about"), [*rows, [reset]])
    else:
        found = _choices(room, form, form.all()[name])
    back = room.button(room.say("button-back"), PageButton())
    return found._replace(rows=[*found.rows, [back]])


def _main(room: ReadOnlyRoom, form: Form) -> Page:
    say = room.say
    names = [setting.name for setting in settings_text.on_page(form, MAIN_PAGE)]
    names.insert(names.index("pace"), HOUSE_RULES_PAGE)
    if _boards_of(form, form.settings.ruleset) and not is_secret(form.settings):
        names.insert(1, BOARDS)
    pages = [
        room.button(say.maybe(f"button-page-{name}") or say(f"option-{name}"), PageButton(name))
        for name in names
    ]
    seating = [room.button(say("button-computer"), ComputerButton(1))]
    if any(player.computer for player in room.match.players):
        seating.append(room.button(say("button-no-computer"), ComputerButton(-1)))
    counting = "begin" in room.match.timers
    countdown = say("button-countdown") if counting else say("button-start-countdown")
    ending = [
        room.button(say("button-begin"), BeginButton(), style="primary"),
        room.button(say("button-cancel-game"), CancelButton()),
    ]
    rows = packed([*pages, room.button(countdown, CountdownButton())])
    return Page("", [*rows, seating, ending])


def _choices(room: ReadOnlyRoom, form: Form, setting: Setting) -> Page:
    """Its values, and the settings that go with it."""
    say, chosen = room.say, setting.value(form)
    buttons = [
        room.button(
            ticked(setting.words(form, value), value == chosen),
            SetButton(setting.name, setting.spelling(value)),
        )
        for value in setting.choices(form)
    ]
    others = settings_text.on_page(form, setting.name)
    examples = [f"{one.name}={one.example}" for one in (setting, *others) if one.example]
    typed = say("lobby-page-typed", example=" ".join(examples[:2])) if examples else ""
    too_long, rows = _steps(room, form, others)
    text = lines(say.maybe(f"option-{setting.name}.about"), too_long, typed)
    return Page(text, [*packed(buttons), *rows])


def _house_rules(room: ReadOnlyRoom, form: Form) -> Page:
    too_long, rows = _steps(room, form, settings_text.on_page(form, HOUSE_RULES_PAGE))
    explain = Button(room.say("button-explain-rules"), url=room.link("house"))
    return Page(lines(too_long, room.say("lobby-page-rules")), [*rows, [explain]], True)


def _steps(
    room: ReadOnlyRoom, form: Form, settings: Sequence[Setting]
) -> tuple[list[str], list[list[Button]]]:
    """A button that steps each setting, and a line for each whose value its button cannot hold."""
    too_long, stepped, switches = [], [], []
    for setting in settings:
        name, line = room.say(f"option-{setting.name}"), settings_text.setting_line(form, setting)
        data = SetButton(setting.name, setting.spelling(setting.next_value(form)))
        if (is_on := setting.is_on(form)) is not None:
            switches.append(room.button(("✅ " if is_on else "⬜ ") + name, data))
        elif columns(line) <= ROW_WIDTH:
            stepped.append(room.button(line, data))
        else:
            too_long.append(line)
            stepped.append(room.button(name, data))
    # Short ones can then share rows.
    switches.sort(key=lambda button: columns(button.label))
    return too_long, packed(stepped) + packed(switches)


def _rules(room: ReadOnlyRoom, form: Form) -> Page:
    say, chosen = room.say, form.settings.setup_id
    own = [
        room.button(("✅ " if one == chosen else "📝 ") + title, OwnSetupButton(one))
        for one, title in room.match.offered_setups.items()
    ]
    public = [_rules_button(room, form, rules) for rules in RULES.choices(form)]
    return Page(say("option-ruleset.about"), packed(public) + packed(own))


def _boards(room: ReadOnlyRoom, form: Form, *, every: bool) -> Page:
    """Those for just as many as have joined; failing that, those with seats to spare."""
    say, joined = room.say, len(room.match.players)
    boards = _boards_of(form, form.settings.ruleset)
    sizes = {rules: rules.book(form.library).ruleset.default_sizes for rules in boards}
    exact = [rules for rules in boards if joined in sizes[rules]]
    roomy = [rules for rules in boards if sizes[rules][-1] >= joined]
    offered = boards if every else exact or roomy or boards
    seats = sorted({size for rules in offered for size in sizes[rules]})
    # The smallest first, and among those of one size the simplest.
    offered.sort(key=lambda rules: (sizes[rules][0], len(setup_in(rules.setup).tables[0])))
    buttons = [_rules_button(room, form, rules) for rules in offered]
    buttons.append(_rules_button(room, form, Rules(form.settings.ruleset), say("button-no-board")))
    if len(offered) < len(boards):
        buttons.append(room.button(say("button-all-boards"), PageButton(ALL_BOARDS)))
    title = bold(say("boards-title", sizes=tables.sizes_text(say, seats)))
    return Page(lines(title, say("boards-about")), packed(buttons), True)


def _boards_of(form: Form, ruleset: str) -> list[Rules]:
    return [rules for rules in shipped(form.library).values() if rules.ruleset == ruleset != OPEN]


def _rules_button(room: ReadOnlyRoom, form: Form, rules: Rules, label: str = "") -> Button:
    label = ticked(label or RULES.words(form, rules), rules == RULES.value(form))
    return room.button(label, SetButton(RULES.name, public_name(form.library, rules)))

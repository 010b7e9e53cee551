"""The pages of the table, and of the list of tables where there are several."""

from bot.features.setups.buttons import (
    ActionButton,
    CountButton,
    OptionsButton,
    PageButton,
    RemoveButton,
    Spot,
    button,
)
from bot.features.setups.controls import back, paged
from bot.features.setups.draft import Draft, nth
from bot.store.mail import Screen
from bot.text.layout import fitted, grid, lines, paragraphs
from bot.text.markup import bold
from bot.text.setup_rules import table_line

ROWS = 12
_TABLES = 10


def tables_page(draft: Draft, spot: PageButton) -> Screen:
    say = draft.say
    numbered = list(enumerate(draft.setup.tables))
    shown, turns = paged(numbered, spot.start, lambda start: spot.to(PageButton, start), _TABLES)
    listed = [
        f"{place + 1}{' ⚠️' if place in draft.faults else ''} {table_line(say, draft.book, table)}"
        for place, table in shown
    ]
    buttons = [button(str(place + 1), draft.page("table", place)) for place, _ in shown]
    add = button(say("setups-do-add-table"), ActionButton(spot.setup, "add-table"))
    text = paragraphs(lines(bold(say("setups-part-table")), say("setups-tables")), lines(listed))
    return Screen(text, [*grid(buttons, 5), *turns, [back(say, draft.page()), add]])


def table_page(draft: Draft, spot: PageButton) -> Screen:
    say, table, names = draft.say, nth(draft.setup.tables, spot.index), draft.role_names
    shown, turns = paged(rows_of(draft, spot), spot.start, lambda at: spot.to(PageButton, at), ROWS)
    # The count comes first, since a long name is cut short on a button.
    rows = [
        [
            button("➖", spot.to(CountButton, names.index(name), -1)),
            button(f"{table.get(name, 0)} {say.role(name)}", draft.page("role", names.index(name))),
            button("➕", spot.to(CountButton, names.index(name), 1)),
        ]
        for name in shown
    ]
    more = []
    if draft.base.roles:
        more.append(button(say("setups-base-role"), spot.to(OptionsButton, "role")))
    if len(draft.setup.tables) > 1:
        last = [back(say, draft.page("table")), button(say("setups-delete"), spot.to(RemoveButton))]
    else:
        add = button(say("setups-do-add-table"), ActionButton(spot.setup, "add-table"))
        last = [back(say, draft.page()), add]
    number = f" {(spot.index or 0) + 1}" if len(draft.setup.tables) > 1 else ""
    fault = draft.faults.get(spot.index or 0)
    text = lines(
        bold(say("setups-part-table") + number),
        table_line(say, draft.book, table),
        f"⚠️ {say.refusal(fault)}" if fault else say("setups-table-sound"),
    )
    return Screen(text, [*rows, *turns, *fitted(more), last])


def base_roles_page(draft: Draft, spot: OptionsButton) -> Screen:
    say, table = draft.say, nth(draft.setup.tables, spot.index)
    absent = [
        button(say.role(name), spot.to(CountButton, place, 1))
        for place, name in enumerate(draft.base.roles)
        if name not in table
    ]
    shown, turns = paged(absent, spot.start, lambda start: spot.to(OptionsButton, "role", start))
    rows = [*fitted(shown), *turns, [back(say, spot.to(PageButton))]]
    return Screen(say("setups-base-role.which"), rows)


def rows_of(draft: Draft, spot: Spot) -> list[str]:
    """The roles that a table's page can count up and down."""
    table = nth(draft.setup.tables, spot.index)
    return draft.by_camp(
        one for one in draft.role_names if one in table or one in draft.setup.roles
    )

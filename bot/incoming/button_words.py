"""The words on a button, typed after a slash, do what the button does."""

import re

from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.seats import move_named
from bot.screens import boards, panel
from bot.store.mail import Button
from bot.words.names import fold

_LONGEST_LABEL = 40


def button_named(ask: Ask, table: Table, typed: str) -> Button | None:
    """Among those that he has before him: the group's boards, or in private his panel."""
    letters = _letters(typed)
    if not letters or len(typed) > _LONGEST_LABEL:
        return None
    # A public move is known by its other names too.
    move = move_named(table, typed)
    for button in _buttons(ask, table):
        is_the_move = button.data.startswith("spot:") and button.data.endswith(f":{move}")
        if is_the_move or _letters(button.label) == letters:
            return button
    return None


def _buttons(ask: Ask, table: Table) -> list[Button]:
    if not ask.private:
        names = [boards.day_name(table), boards.STATUS] if table.running else [boards.LOBBY]
        screens = [boards.draw(table, name) for name in names]
    elif table.is_playing(ask.user.id):
        screens = [panel.panel(table, table.seat_of(ask.user.id))]
        screens.append(boards.draw(table, boards.day_name(table)))
    else:
        return []
    return [button for screen in screens if screen for row in screen.rows for button in row]


def _letters(label: str) -> str:
    return re.sub(r"[\W_]", "", fold(label))

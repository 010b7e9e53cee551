"""The list of a person's set-ups."""

from bot.core import saved_setups
from bot.core.request import Request
from bot.features.setups.buttons import ListButton, NewButton, PageButton, button
from bot.features.setups.controls import paged
from bot.store.mail import Screen
from bot.text.layout import grid, lines
from bot.text.markup import bold

_ROWS = 10


async def list_page(request: Request, start: int = 0) -> Screen:
    say, listed = request.say, await saved_setups.setup_list(request.tx, request.user.id)
    shown, turns = paged(listed.entries, start, ListButton, _ROWS)
    buttons = [
        button(
            ("" if entry.ready else "🚧 ") + saved_setups.title_of(entry, request.language),
            PageButton(entry.id, 0),
        )
        for entry in shown
    ]
    text = lines(
        bold(say("setups-yours")),
        "" if listed.entries else say("setups-none"),
        say("setups-how-to-add"),
    )
    return Screen(text, [*grid(buttons, 1), *turns, [button(say("setups-new"), NewButton())]])

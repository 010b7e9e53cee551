"""When the status board is put up, redrawn and closed."""

from bot.core import boards, hooks
from bot.core.announcements import is_minor
from bot.core.boards import STATUS
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.status import feature
from bot.features.status.board import status
from bot.store.mail import Button
from phases.commands import PanelsLate


@feature.on(hooks.AFTER_COMMAND)
async def update_board(room: Room, change: hooks.Change) -> None:
    """Only what is public moves a board: the very fact of an edit can be seen."""
    if change.before is None:
        room.put_up(STATUS)
    elif not room.running:
        room.put_up(STATUS, final=status(room))
    elif isinstance(change.entry.command, PanelsLate):
        room.redraw(STATUS)
    elif public := [event for event in change.entry.events if event.audience == "all"]:
        if all(is_minor(room, event) for event in public):
            boards.redraw_soon(room, STATUS)
        else:
            room.redraw(STATUS)


@feature.timer(boards.RESTING)
async def end_rest(room: Room) -> None:
    """The next small change is drawn at once."""


@feature.timer(boards.DUE)
async def draw_what_was_gathered(room: Room) -> None:
    if room.in_lobby:
        room.redraw(boards.LOBBY)
    else:
        boards.redraw_boards(room)
    boards.rest(room)


@feature.on(hooks.ON_OUTDATED_BUTTON)
async def refresh_board(room: Room, request: Request) -> None:
    if room.running and not request.private:
        room.redraw(STATUS)


@feature.on(hooks.BUTTONS_AT_HAND)
def board_buttons(room: ReadOnlyRoom, request: Request) -> list[Button]:
    return [] if request.private else status(room).buttons

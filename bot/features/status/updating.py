"""Which boards a command puts up, redraws or closes."""

from bot.core import boards
from bot.core.room import Room
from bot.features.status.board import status
from bot.features.voting.board import closed_day_board
from bot.store.records import Entry
from phases import Window
from phases import commands as do

_ON_THE_DAY_BOARD = (
    do.Cast,
    do.Unvote,
    do.ClearBallot,
    do.Request,
    do.SeePosts,
    do.Outage,
    do.PanelsLate,
)


def update_boards(
    room: Room, entry: Entry, before: tuple[int, int, Window] | None, *, turned: bool
) -> None:
    """Only what is public moves a board: the very fact of an edit can be seen."""
    game = room.game
    is_open = game.window is Window.DAY and not game.over
    public = any(event.audience == "all" for event in entry.events)
    if before and before[2] is Window.DAY and not is_open:
        room.put_up(f"day-{before[1]}", final=closed_day_board(room, before[1]))
    if before is None:
        room.put_up(boards.STATUS)
    elif game.over:
        room.put_up(boards.STATUS, final=status(room))
    elif public or isinstance(entry.command, do.PanelsLate):
        room.redraw(boards.STATUS)
    if is_open and turned:
        room.put_up(boards.day_name(room))
    elif is_open and (public or isinstance(entry.command, _ON_THE_DAY_BOARD)):
        room.redraw(boards.day_name(room))

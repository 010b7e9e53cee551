"""When the day's board is put up, redrawn and closed."""

from bot.core import hooks
from bot.core.boards import day_name
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.voting import feature
from bot.features.voting.board import closed_day_board
from bot.store.mail import Button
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


@feature.on(hooks.AFTER_COMMAND)
async def update_board(room: Room, change: hooks.Change) -> None:
    """Only what is public moves a board: the very fact of an edit can be seen."""
    before, is_open = change.before, room.running and room.game.window is Window.DAY
    if not is_open:
        if before and before[2] is Window.DAY:
            room.put_up(f"day-{before[1]}", final=closed_day_board(room, before[1]))
    elif change.turned:
        room.put_up(day_name(room))
    elif change.is_public or isinstance(change.entry.command, _ON_THE_DAY_BOARD):
        room.redraw(day_name(room))


@feature.on(hooks.ON_OUTDATED_BUTTON)
async def refresh_board(room: Room, request: Request) -> None:
    if room.running and room.game.window is Window.DAY and not request.private:
        room.redraw(day_name(room))


@feature.on(hooks.BUTTONS_AT_HAND)
def board_buttons(room: ReadOnlyRoom, request: Request) -> list[Button]:
    is_before_him = not request.private or room.is_playing(request.user.id)
    board = room.features.draw(room, day_name(room)) if is_before_him else None
    return board.buttons if board else []

"""The names of a game's boards."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from phases import Window

LOBBY, STATUS = "lobby", "status"


def redraw_boards(room: Room) -> None:
    room.redraw(STATUS)
    if room.running and room.game.window is Window.DAY:
        room.redraw(day_name(room))


def day_name(room: ReadOnlyRoom) -> str:
    return f"day-{room.game.day}"

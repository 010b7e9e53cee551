"""The names of a game's boards."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from phases import Window
from phases.declare.phase import Phase

LOBBY, STATUS = "lobby", "status"


def redraw_boards(room: Room) -> None:
    room.redraw(STATUS)
    if room.running and room.game.window is Window.DAY:
        room.redraw(day_name(room))


def day_name(room: ReadOnlyRoom) -> str:
    """Of the open vote's board."""
    return name_of_vote(room, room.game.day, room.book.phase_of(room.game))


def name_of_vote(room: ReadOnlyRoom, day: int, phase: Phase) -> str:
    """An election, a day and a run-off each have a board of their own."""
    is_usual = phase.name == room.book.phase_at(day, Window.DAY).name
    return f"day-{day}" if is_usual else f"day-{day}-{phase.name}"

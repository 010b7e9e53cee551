"""The names of a game's boards, and when they are drawn again."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from phases import Window
from phases.declare.phase import Phase

LOBBY, STATUS = "lobby", "status"
RESTING, DUE = "boards-rest", "boards-due"
"""Timers: until when small changes are gathered, and when those gathered are drawn."""
_LOBBY_REST = 30
_RESTS_IN_A_VOTE = 6


def redraw_boards(room: Room) -> None:
    room.redraw(STATUS)
    if room.running and room.game.window is Window.DAY:
        room.redraw(day_name(room))


def redraw_soon(room: Room, board: str) -> None:
    """For a small change, of which a live game has many: those that crowd make one edit."""
    timers = room.match.timers
    if RESTING in timers and _end_of_rest(room):
        timers[DUE] = timers[RESTING]
    else:
        room.redraw(board)
        rest(room)


def rest(room: Room) -> None:
    if until := _end_of_rest(room):
        room.match.timers[RESTING] = until


def _end_of_rest(room: Room) -> float | None:
    if not room.live or room.is_solo:
        return None
    if room.in_lobby:
        return room.now + _LOBBY_REST
    view = room.view()
    clock = view.clock
    # Near the close every ballot is shown at once. A secret one that is changed shows nothing,
    # and must not shift the time of an edit that does.
    if not (view.vote and clock and clock.remind_at) or view.vote.secret:
        return None
    return min(room.now + (clock.deadline - clock.opened) / _RESTS_IN_A_VOTE, clock.remind_at)


def day_name(room: ReadOnlyRoom) -> str:
    """Of the open vote's board."""
    return name_of_vote(room, room.game.day, room.book.phase_of(room.game))


def name_of_vote(room: ReadOnlyRoom, day: int, phase: Phase) -> str:
    """An election, a day and a run-off each have a board of their own."""
    is_usual = phase.name == room.book.phase_at(day, Window.DAY).name
    return f"day-{day}" if is_usual else f"day-{day}-{phase.name}"

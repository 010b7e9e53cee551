"""When a vote's board is put up, redrawn and closed, and the group is warned of its close."""

from bot.core import hooks
from bot.core.boards import day_name, name_of_vote, redraw_soon
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.voting import feature
from bot.features.voting.board import closed_board
from bot.store.mail import Button
from bot.text.layout import lines
from phases import Window
from phases import commands as do

_ON_THE_BOARD = (
    do.ClearBallot,
    do.Request,
    do.SeePosts,
    do.Outage,
    do.PanelsLate,
)


@feature.on(hooks.AFTER_COMMAND)
async def update_board(room: Room, change: hooks.Change) -> None:
    """Only what is public moves a board: the very fact of an edit can be seen."""
    before, board = change.before, _open_board(room)
    if before and before.phase.window is Window.DAY:
        was_open = name_of_vote(room, before.day, before.phase)
        if was_open != board:
            # In a live game it would only repeat the post that has just closed the vote.
            is_told = any(event.kind == "votes" for event in change.entry.events)
            room.put_up(was_open, final=closed_board(room, before), remove=room.live and is_told)
    if board and change.turned:
        room.put_up(board)
    elif board and (change.is_public or isinstance(change.entry.command, _ON_THE_BOARD)):
        room.redraw(board)
    elif board and isinstance(change.entry.command, do.Cast | do.Unvote):
        redraw_soon(room, board)


@feature.on(hooks.AFTER_COMMAND)
async def warn_of_the_close(room: Room, change: hooks.Change) -> None:
    """Under secret ballots it goes out whether or not anyone owes one."""
    before = change.before
    if change.turned or not (isinstance(change.entry.command, do.Tick) and before):
        return
    say, view = room.say, room.view()
    vote, clock = view.vote, view.clock
    is_time = before.remind_at is not None and clock and clock.remind_at is None
    if not (vote and clock and is_time) or clock.held_until or vote.called_off:
        return
    if room.live and not (vote.secret or vote.not_voted):
        return
    people = [number for number in vote.not_voted if not room.player(number).computer]
    owing = [room.mention(one) for one in people if view.seat(one).away_until <= room.now]
    room.post(
        lines(
            say("close-warning", phase=room.phase(), at=say.time(clock.deadline)),
            say("close-warning-owing", seats=say.listed(owing)) if owing else "",
        )
    )


@feature.on(hooks.ON_OUTDATED_BUTTON)
async def refresh_board(room: Room, request: Request) -> None:
    if (board := _open_board(room)) and not request.private:
        room.redraw(board)


@feature.on(hooks.BUTTONS_AT_HAND)
def board_buttons(room: ReadOnlyRoom, request: Request) -> list[Button]:
    is_before_him = not request.private or room.is_playing(request.user.id)
    name = _open_board(room)
    board = room.features.draw(room, name) if name and is_before_him else None
    return board.buttons if board else []


def _open_board(room: ReadOnlyRoom) -> str | None:
    return day_name(room) if room.running and room.view().window is Window.DAY else None

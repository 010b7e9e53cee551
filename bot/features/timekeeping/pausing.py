"""`/pause` and `/resume` (C8)."""

from bot.core.access import DIRECTOR, Where
from bot.core.captions import clock_line
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.request import Request
from bot.core.room import Room
from bot.features.timekeeping import feature
from phases.commands import Pause, Resume

_WAITED_IN_TELEGRAM = 2


@feature.command("pause", Where.BOTH, DIRECTOR, menu=Menu.DIRECTORS_IN_PRIVATE, while_silenced=True)
async def pause(request: Request, room: Room) -> None:
    if room.match.paused_by_bot:
        # The pause is his from here on, and the bot's return does not end it.
        room.match.paused_by_bot = False
    else:
        sent, clock = request.update.sent, room.view().clock
        # One typed past the deadline must not take away the time that an outage gives back (C9).
        waited = clock and sent < min(room.now - _WAITED_IN_TELEGRAM, clock.deadline)
        await play(room, Pause(sent if waited else None), by=request.user)
    report_clock(request, room)


@feature.command(
    "resume", Where.BOTH, DIRECTOR, menu=Menu.DIRECTORS_IN_PRIVATE, while_silenced=True
)
async def resume(request: Request, room: Room) -> None:
    await play(room, Resume(), by=request.user)
    room.match.paused_by_bot = False
    report_clock(request, room)


def report_clock(request: Request, room: Room) -> None:
    """In the group, the announcement is answer enough."""
    if request.private or request.is_press:
        request.answer(phase_and_clock(room))


def phase_and_clock(room: Room) -> str:
    """The clock's line already names a phase that has no number, such as an election."""
    phase, clock = room.phase(), clock_line(room)
    return clock if phase in clock else f"{phase} · {clock}"

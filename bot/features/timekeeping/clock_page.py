"""The desk's Clock page, which is also most of a host's desk."""

from datetime import time
from typing import Annotated

from msgspec import Meta

from bot.core import hooks
from bot.core.access import DIRECTOR, SEEING_DIRECTOR, Where
from bot.core.desk_buttons import DeskPage
from bot.core.prompts import prompt
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk.buttons import back
from bot.features.desk.confirming import Action, Confirmable, action_of, asks_first, carry_out
from bot.features.desk.front_page import front_page, title
from bot.features.desk.hooks import HOST_ROWS
from bot.features.timekeeping import feature
from bot.features.timekeeping.aborting import AbortFromDeskButton
from bot.features.timekeeping.closing_early import CloseNowButton
from bot.store.mail import Button, Screen
from bot.text.layout import grid, paragraphs
from bot.text.typed_times import moment_in
from phases import Refusal
from phases import commands as do
from phases.clock import motions, timetable
from phases.state import Motion
from phases.view import Viewer

_EXTENSIONS = (600, 3600, 3 * 3600, 24 * 3600)
_LIVE_EXTENSIONS = (30, 60, 180, 600)
_Seconds = Annotated[int, Meta(ge=0, le=10**12)]


class ClockButton(DeskPage, tag="desk:clock"):
    pass


class PauseButton(DeskPage, tag="ask:pause"):
    pass


class ResumeButton(DeskPage, tag="ask:resume"):
    pass


class ExtendButton(Confirmable, tag="ask:extend"):
    seconds: _Seconds


class TypeDeadlineButton(DeskPage, tag="type:deadline"):
    pass


class DeadlineButton(Confirmable, tag="ask:deadline"):
    at: _Seconds


class MotionButton(Confirmable, tag="ask:motion"):
    motion: Motion
    grant: bool


@feature.on(hooks.DESK_PAGES)
def desk_page(room: ReadOnlyRoom) -> list[Button]:
    return [room.button(room.say("desk-clock"), ClockButton())] if room.running else []


@feature.on(hooks.BUTTONS_AT_HAND)
def buttons_at_hand(room: ReadOnlyRoom, request: Request) -> list[Button]:
    """Whichever page he is on: whoever types "pause" is in a hurry."""
    if not (request.private and room.running and room.directs(request.user.id)):
        return []
    return [button for row in _common_rows(room) for button in row]


@feature.on(HOST_ROWS)
def host_rows(room: ReadOnlyRoom) -> list[list[Button]]:
    return [*_common_rows(room), [room.button(room.say("button-abort"), AbortFromDeskButton())]]


@feature.button(ClockButton, Where.PRIVATE, DIRECTOR)
async def show_clock(request: Request, room: Room, button: ClockButton) -> None:
    say = room.say
    if not room.sees_secrets(request.user.id):
        request.show(front_page(room, request.user.id))
        return
    motion_rows = _motion_rows(room)
    rows = [
        *_common_rows(room),
        [room.button(say("button-set-deadline"), TypeDeadlineButton())],
        *motion_rows,
        back(room),
    ]
    hint = say("desk-motion-hint") if motion_rows else ""
    request.show(Screen(paragraphs(title(room), hint), rows))


@feature.button(PauseButton, Where.PRIVATE, DIRECTOR)
async def pause(request: Request, room: Room, button: PauseButton) -> None:
    await carry_out(request, room, await action_of(request, room, do.Pause()))


@feature.button(ResumeButton, Where.PRIVATE, DIRECTOR)
async def resume(request: Request, room: Room, button: ResumeButton) -> None:
    await carry_out(request, room, await action_of(request, room, do.Resume()))


@feature.button(ExtendButton, Where.PRIVATE, DIRECTOR)
@asks_first
async def extend(request: Request, room: Room, button: ExtendButton) -> Action:
    return await action_of(request, room, do.Extend(button.seconds))


@feature.button(MotionButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def rule_on_motion(request: Request, room: Room, button: MotionButton) -> Action:
    return await action_of(request, room, do.RuleOnMotion(button.motion, button.grant))


@feature.button(DeadlineButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def set_deadline(request: Request, room: Room, button: DeadlineButton) -> Action:
    _require_running_clock(room)
    return await action_of(request, room, do.SetDeadline(button.at))


@feature.button(TypeDeadlineButton, Where.PRIVATE, SEEING_DIRECTOR)
async def ask_for_a_deadline(request: Request, room: Room, button: TypeDeadlineButton) -> None:
    _require_running_clock(room)
    invitation = room.say("type-deadline", zone=room.match.settings.pace.zone)
    await prompt(request, room, "deadline", "", invitation)


@feature.command("deadline", Where.PRIVATE, SEEING_DIRECTOR)
async def deadline(request: Request, room: Room) -> None:
    pace = room.match.settings.pace
    found = moment_in(request.text, room.now, pace.zone, time(*divmod(pace.closes, 60)))
    if found is None or found[1]:
        raise Refusal("usage", literal="21:30, 12-31 21:30, 45m")
    await set_deadline(request, room, DeadlineButton(int(found[0])))


def _require_running_clock(room: ReadOnlyRoom) -> None:
    """Resuming would move the chosen hour on by the whole length of the pause (C8)."""
    if room.view().paused:
        raise Refusal("deadline-in-pause")


def _common_rows(room: ReadOnlyRoom) -> list[list[Button]]:
    say, is_live = room.say, timetable.is_live(room.match.settings.pace)
    stop = (
        room.button(say("button-resume"), ResumeButton())
        if room.view().paused
        else room.button(say("button-pause"), PauseButton())
    )
    extensions = [
        room.button(f"+{say.duration(seconds)}", ExtendButton(seconds))
        for seconds in (_LIVE_EXTENSIONS if is_live else _EXTENSIONS)
    ]
    return [[room.button(say("button-close-now"), CloseNowButton()), stop], *grid(extensions, 4)]


def _motion_rows(room: ReadOnlyRoom) -> list[list[Button]]:
    say, view, rows = room.say, room.view(Viewer.DIRECTOR), []
    for motion in motions.of_the_phase(view.everything):
        word = say.word(motion)
        grant = room.button(say("button-grant", motion=word), MotionButton(motion, True))
        veto = room.button(say("button-veto", motion=word), MotionButton(motion, False))
        rows.append([grant, veto] if motions.would_matter(view.everything, motion) else [veto])
    return rows

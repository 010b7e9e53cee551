"""Whatever the desk changes is asked about first, with what would follow, and is done once."""

import functools
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from bot.core import override_text
from bot.core.access import directing
from bot.core.desk_buttons import DeskPage
from bot.core.play import play
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import forecast
from bot.features.desk.buttons import back
from bot.features.desk.front_page import front_page
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from bot.text.reasons import explain
from phases import Refusal
from phases.commands import Command


class Confirmable(DeskPage, kw_only=True):
    """A button that changes something. Its Yes is the same button with a seal."""

    seal: str | None = None
    """The state of the game, and the outcome, that the question was about."""


@dataclass
class Action:
    """What a button would do."""

    words: str
    run: Callable[[], Awaitable[object]]
    """It may give a line to show in place of "Done"."""
    follows: str = ""
    outcome: str = ""
    """A digest of who would go out and who would win."""


_B = TypeVar("_B", bound=Confirmable)
_Plan: TypeAlias = Callable[[Request, Room, _B], Awaitable[Action]]


def asks_first(plan: _Plan[_B]) -> Callable[[Request, Room, _B], Awaitable[None]]:
    """Makes a button's handler out of a function that says what the button would do."""

    @functools.wraps(plan)
    async def handle(request: Request, room: Room, button: _B) -> None:
        stamped, _, outcome_shown = (button.seal or "").partition("~")
        if button.seal:
            require_fresh(request, room, stamped)
        action = await plan(request, room, button)
        if not button.seal:
            _ask(request, room, button, action)
        elif action.outcome != outcome_shown:
            # Players go on voting and aiming while a question waits.
            _ask(request, room, button, action, room.say("desk-outcome-changed"))
        else:
            await carry_out(request, room, action)

    return handle


async def carry_out(request: Request, room: Room, action: Action) -> None:
    """Then the desk again, under a line that says what has been done."""
    said, user = await action.run(), request.user.id
    room.match.desk_actions += 1
    done = said if isinstance(said, str) else room.say("desk-done", action=action.words)
    request.answer(room.say("noted"))
    if directing(room, user) and (room.sees_secrets(user) or room.running):
        desk = front_page(room, user)
        request.show(Screen(paragraphs(done, desk.text), desk.rows))
    else:
        request.show(Screen(done))


async def action_of(request: Request, room: Room, command: Command) -> Action:
    """An engine's command. It is tried on a copy, so that a refusal comes before the question."""
    say, (events, partings) = room.say, await forecast.of_command(room, command)

    async def run() -> None:
        await play(room, command, by=request.user)
        room.match.paused_by_bot &= room.view().paused

    action = Action(override_text.describe(room, command), run)
    if room.sees_secrets(request.user.id):
        later = explain(say, partings)
        then = lines(say("desk-then"), later) if later else ""
        action.follows = paragraphs(lines(explain(say, events)), then)
        fates = [one.details for one in events + partings if one.kind in ("fell", "won")]
        action.outcome = f"{zlib.crc32(repr(fates).encode()):x}" if fates else ""
    return action


def stamp(request: Request, room: Room) -> str:
    """A question is good for the game as it was when it was asked."""
    if not room.has_begun:
        return f"0.{room.match.desk_actions}"
    view = room.view()
    # The count of actions would tell a host how much the director has done in secret.
    if not room.sees_secrets(request.user.id) and view.clock:
        return f"{view.turn}.{view.clock.deadline:.0f}"
    return f"{view.turn}.{room.match.desk_actions}"


def require_fresh(request: Request, room: Room, stamped: str) -> None:
    if stamped != stamp(request, room):
        raise Refusal("desk-changed")


def _ask(
    request: Request, room: Room, button: Confirmable, action: Action, warning: str = ""
) -> None:
    say, sealed = room.say, replace(button, seal=f"{stamp(request, room)}~{action.outcome}")
    yes = room.button(say("button-confirm"), sealed, style="danger")
    text = paragraphs(warning, bold(say("desk-confirm", action=action.words)), action.follows)
    request.show(Screen(text, [[yes, *back(room)]]))

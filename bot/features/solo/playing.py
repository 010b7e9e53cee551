"""His presses and commands while the game is under way."""

from __future__ import annotations

from bot.core import hooks
from bot.core.access import PLAYER, Where
from bot.core.declarations import InGame
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.solo import feature, flow, seat, table_talk
from bot.features.solo.buttons import GiveUpButton, ResumeButton, StepButton
from bot.store.mail import Screen
from phases import Refusal
from phases.commands import End


@feature.button(StepButton, Where.PRIVATE, PLAYER)
async def step(request: Request, room: Room, button: StepButton) -> None:
    # He is at this table now, so his next words are not for a chat that he had picked before.
    await hooks.ON_TEXT_ELSEWHERE(request)
    if button.step == "close":
        await flow.close_when_heard(room)
    elif button.step == "listen":
        await table_talk.hear_answers(room)
    elif seat.is_watching(room.view(seat.number(room))):
        await flow.skip_a_day(room)
    else:
        raise Refusal("stale")


@feature.button(ResumeButton, Where.PRIVATE, PLAYER)
async def resume(request: Request, room: Room, button: ResumeButton) -> None:
    await flow.tell(room)


@feature.button(GiveUpButton, Where.PRIVATE, PLAYER)
async def give_up(request: Request, room: Room, button: GiveUpButton) -> None:
    await play(room, End())


def go_on_or_give_up(room: ReadOnlyRoom, question: str) -> Screen:
    back = room.button(room.say("solo-resume"), ResumeButton(), style="primary")
    leave = room.button(room.say("solo-give-up"), GiveUpButton(), style="danger")
    return Screen(room.say(question), [[back, leave]])


async def _ask_to_give_up(request: Request, room: Room) -> None:
    request.reply(go_on_or_give_up(room, "solo-give-up-sure"))


async def _next(request: Request, room: Room) -> None:
    await step(request, room, StepButton(room.view().turn, "close"))


async def _no_clock(request: Request, room: Room) -> None:
    raise Refusal("solo-no-clock")


_COMMANDS: dict[str, InGame] = {
    "next": _next,
    "say": table_talk.say,
    **dict.fromkeys(("abort", "leave"), _ask_to_give_up),
    **dict.fromkeys(("speedup", "delay", "away"), _no_clock),
}


@feature.on(hooks.OWN_COMMAND)
def own_command(room: ReadOnlyRoom, name: str) -> InGame | None:
    return _COMMANDS.get(name) if room.is_solo and room.running else None

"""Taking leave and coming back, typed or by buttons."""

from datetime import datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta

from bot.core import hooks, ordering
from bot.core.access import PLAYER, Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.away import feature, granting
from bot.store.mail import Button, Screen
from bot.text.layout import grid, paragraphs
from bot.text.names import fold
from bot.text.typed_times import END_OF_DAY, moment_in
from phases import Refusal
from phases.commands import EndLeave

_BACK = ("off", "back", "cancel", "取消", "销假", "銷假", "回来", "回來", "回来了", "回來了")
_DAYS_OFFERED = (0, 1, 2, 3, 4, 7)


class AwayButton(ButtonData, tag="away"):
    """Asks until when."""


class UntilButton(ButtonData, tag="away:until"):
    moment: Annotated[int, Meta(ge=0, le=10**12)]


class ComeBackButton(ButtonData, tag="away:back"):
    pass


@feature.on(hooks.PANEL_TOOLS)
def panel_button(room: ReadOnlyRoom, number: int) -> list[Button]:
    """Only where lurking is carded. Elsewhere `/away` still tells the table."""
    view = room.view()
    if not (view.options["lurking"] and number in view.living):
        return []
    return [room.button(room.say("away-button"), AwayButton())]


@feature.on(hooks.BUTTONS_AT_HAND)
def way_back(room: ReadOnlyRoom, request: Request) -> list[Button]:
    return _back_row(room) if room.is_playing(request.user.id) else []


@feature.command("away", Where.BOTH, PLAYER, menu=Menu.PRIVATE, run_together=True)
async def away(request: Request, room: Room) -> None:
    if not request.text:
        _ask_until_when(request, room)
    elif fold(request.text) in _BACK:
        await come_back(request, room, ComeBackButton())
    elif found := moment_in(request.text, room.now, room.match.settings.pace.zone):
        await _take(request, room, *found)
    else:
        raise Refusal("away-when", typed=request.text)


@feature.button(AwayButton, Where.PRIVATE, PLAYER)
async def away_by_button(request: Request, room: Room, button: AwayButton) -> None:
    _ask_until_when(request, room)


@feature.button(UntilButton, Where.BOTH, PLAYER)
async def take_by_button(request: Request, room: Room, button: UntilButton) -> None:
    await _take(request, room, button.moment, "")


@feature.button(ComeBackButton, Where.BOTH, PLAYER)
async def come_back(request: Request, room: Room, button: ComeBackButton) -> None:
    ordering.claim(room, "leave")
    await play(room, EndLeave(room.seat_of(request.user.id)))
    _acknowledge(request, Screen(room.say("away-back")))


async def _take(request: Request, room: Room, until: float, reason: str) -> None:
    say, user = room.say, request.user.id
    ordering.claim(room, "leave")
    is_repeat = room.view().seat(room.seat_of(user)).away_until == until > room.now
    if is_repeat or await granting.ask_for_leave(room, user, until, reason):
        receipt = Screen(say("away-taken", at=say.time(until)), [_back_row(room)])
        _acknowledge(request, receipt)
    else:
        request.answer(say("away-waits"))


def _ask_until_when(request: Request, room: Room) -> None:
    say, view, zone = room.say, room.view(), room.match.settings.pace.zone
    seat = view.seat(room.seat_of(request.user.id))
    if view.over or not seat.alive:
        raise Refusal("game-over" if view.over else "you-are-out")
    now, dates = datetime.fromtimestamp(room.now, ZoneInfo(zone)), []
    for ahead in _DAYS_OFFERED:
        end = datetime.combine(now.date() + timedelta(ahead), END_OF_DAY, now.tzinfo)
        label = say(
            "away-date", ahead=ahead, month=end.month, day=end.day, weekday=end.isoweekday()
        )
        dates.append(room.button(label, UntilButton(int(end.timestamp()))))
    text, rows = say("away-ask", zone=zone), grid(dates, 2)
    if seat.away_until > room.now:
        text = paragraphs(say("away-taken", at=say.time(seat.away_until)), text)
        rows.append(_back_row(room))
    request.reply(Screen(text, rows))


def _acknowledge(request: Request, receipt: Screen) -> None:
    """In the group the announcement is answer enough, and the dates stay up for others."""
    if request.private:
        request.show(receipt)
    elif request.is_press:
        request.answer(receipt.text)


def _back_row(room: ReadOnlyRoom) -> list[Button]:
    return [room.button(room.say("away-come-back"), ComeBackButton())]

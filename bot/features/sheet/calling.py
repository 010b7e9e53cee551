"""Calling the director to rule: every night waits for him, and a day move reaches him at once."""

from msgspec.structs import replace

from bot.core import hooks
from bot.core.desk_buttons import SeatPageButton
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk.buttons import AnnounceButton, WriteForButton
from bot.features.desk.hooks import APPROVAL_PAGE, NOTICES
from bot.features.desk.table import seat_summary
from bot.features.sheet import feature, screens, tonight
from bot.features.sheet.buttons import OpenSheetButton
from bot.features.timekeeping.closing_early import WARN_BEFORE_CLOSE
from bot.store.mail import Button, Screen
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold
from phases.round.schedule import ends_the_nights_moves
from phases.view import Viewer
from roles.abilities.manual import ManualMove, manual_moves

_WAIT, _LIVE_WAIT = 3600, 600


@feature.on(APPROVAL_PAGE)
def approval_page(room: ReadOnlyRoom) -> Button | None:
    return _sheet_button(room) if _is_ruled_by_hand_tonight(room) else None


@feature.on(hooks.DESK_PAGES)
def desk_page(room: ReadOnlyRoom) -> list[Button]:
    is_needed = tonight.has_manual_moves(room.book) or tonight.waiting_rulings(room)
    if is_needed and tonight.takes_rulings(room):
        return [_sheet_button(room)]
    return []


@feature.on(NOTICES)
def count_waiting_rulings(room: ReadOnlyRoom) -> list[str]:
    count = len(tonight.waiting_rulings(room)) if tonight.takes_rulings(room) else 0
    return [room.say("sheet-waiting", count=count)] if count else []


@feature.on(hooks.AFTER_COMMAND)
async def call_the_director(room: Room, change: hooks.Change) -> None:
    if not (room.running and tonight.has_manual_moves(room.book)):
        return
    clock, events = room.game.clock, change.entry.events
    if change.before is None and clock:
        # A copy, or the wait would stay among the settings for the group's next game.
        clock.pace = replace(clock.pace, night_hold=_LIVE_WAIT if room.live else _WAIT)
    kinds = {event.kind for event in events}
    if "held" in kinds and tonight.takes_rulings(room):
        room.tell_directors(screens.sheet_page(room, await tonight.load(room)), secret=True)
    if "manual-to-rule-on" in kinds:
        for move in manual_moves(room.book, events):
            room.tell_directors(_day_move(room, move), secret=True)


@feature.on(WARN_BEFORE_CLOSE)
async def warn_of_open_moves(room: Room, request: Request, warnings: list[str]) -> None:
    view = room.view(Viewer.DIRECTOR)
    if not (_is_ruled_by_hand_tonight(room) and ends_the_nights_moves(view.everything)):
        return
    sheet = await tonight.load(room)
    insists = not request.is_press and sheet.marks.warned == view.turn
    if sheet.open_moves and not insists:
        sheet.marks.warned = view.turn
        warnings.append(room.say("sheet-open-moves", count=len(sheet.open_moves)))


def _is_ruled_by_hand_tonight(room: ReadOnlyRoom) -> bool:
    return tonight.has_manual_moves(room.book) and tonight.takes_rulings(room)


def _sheet_button(room: ReadOnlyRoom) -> Button:
    return room.button(room.say("sheet-button"), OpenSheetButton(), style="primary")


def _day_move(room: ReadOnlyRoom, move: ManualMove) -> Screen:
    say, order = room.say, move.order
    seats = list(dict.fromkeys([order.actor, *order.seats]))
    text = paragraphs(
        lines(
            bold(say("sheet-day-move")),
            seat_summary(room, order.actor),
            bold(say.order(order)),
            screens.fate(room, move.void, move.turned_onto),
            (seat_summary(room, number) for number in seats[1:]),
        ),
        say("sheet-day-move.about"),
    )
    buttons = [
        room.button(say("sheet-write"), WriteForButton(order.actor, "write")),
        room.button(say("desk-announce"), AnnounceButton()),
        *(room.seat_button(number, SeatPageButton(number)) for number in seats),
    ]
    return Screen(text, grid(buttons, 2))

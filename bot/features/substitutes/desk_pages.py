"""Choosing a substitute on the desk. A host may do it too, so these pages hold no secret."""

from bot.core.access import DIRECTOR, Where
from bot.core.desk_buttons import ReplacementsButton, SeatNumber
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk.buttons import back
from bot.features.desk.confirming import Action, Confirmable, asks_first
from bot.features.desk.hooks import HOST_ROWS, NOTICES, SEAT_BUTTONS
from bot.features.desk.table import require_seat
from bot.features.substitutes import feature, waiting_list
from bot.store.mail import Button, Screen
from bot.text.markup import name
from phases import Refusal

_COMPUTER, _FIRST_IN_LINE = 0, 1


class ReplaceButton(Confirmable, tag="ask:replace"):
    seat: SeatNumber
    user: int
    """An account on the waiting list; or else `_COMPUTER`, or `_FIRST_IN_LINE`."""


@feature.on(NOTICES)
def seats_given_up(room: ReadOnlyRoom) -> list[str]:
    leaving = [number for number in _leaving(room) if number in room.view().living]
    return [room.say("desk-owed-leaving", seats=room.say.seats(leaving))] if leaving else []


@feature.on(SEAT_BUTTONS)
def seat_button(room: ReadOnlyRoom, number: int) -> list[Button]:
    return [room.button(room.say("desk-replace"), ReplacementsButton(number))]


@feature.on(HOST_ROWS)
def host_rows(room: ReadOnlyRoom) -> list[list[Button]]:
    return [[room.seat_button(one, ReplacementsButton(one), sign="🔁 ")] for one in _leaving(room)]


@feature.button(ReplacementsButton, Where.PRIVATE, DIRECTOR)
async def list_replacements(request: Request, room: Room, button: ReplacementsButton) -> None:
    say, number = room.say, button.seat
    _require_replaceable(request, room, number)
    choices = {one.id: name(one.name, 24) for one in room.match.waiting}
    if choices and _must_not_know_who(request, room):
        choices = {_FIRST_IN_LINE: say("button-first-in-line")}
    choices[_COMPUTER] = say("button-give-to-computer")
    rows = [[room.button(label, ReplaceButton(number, user))] for user, label in choices.items()]
    request.show(Screen(say("desk-replace-about", seat=say.seat(number)), [*rows, back(room)]))


@feature.button(ReplaceButton, Where.PRIVATE, DIRECTOR)
@asks_first
async def replace(request: Request, room: Room, button: ReplaceButton) -> Action:
    _require_replaceable(request, room, button.seat)
    say, seat = room.say, button.seat
    if button.user == _COMPUTER or not _must_not_know_who(request, room):
        newcomer = waiting_list.candidate(room, seat, button.user)
        who = name(newcomer.name) if newcomer.id else say("a-computer")
    elif button.user == _FIRST_IN_LINE:
        newcomer, who = await waiting_list.first_in_line(room), say("first-in-line")
    else:
        raise Refusal("stale")
    words = say("action-replace", seat=say.seat(seat), name=who)
    return Action(words, lambda: waiting_list.replace(room, seat, newcomer, request.user))


def _leaving(room: ReadOnlyRoom) -> list[int]:
    return [number for number, player in enumerate(room.match.players, 1) if player.leaving]


def _require_replaceable(request: Request, room: Room, number: int) -> None:
    """A host may fill only a seat that its player has given up."""
    require_seat(room, number)
    if not (room.sees_secrets(request.user.id) or number in _leaving(room)):
        raise Refusal("host-cannot")


def _must_not_know_who(request: Request, room: Room) -> bool:
    """A host who picked the newcomer, or was told, would know who is behind that mask."""
    return room.masked and not room.sees_secrets(request.user.id)

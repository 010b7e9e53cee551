"""The choices for each thing that the director can change about a seat."""

from collections.abc import Callable
from typing import TypeAlias

from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import SeatPageButton
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import cards, feature, overrides
from bot.features.desk.buttons import Changeable, ChoicesButton, back
from bot.features.desk.table import require_seat, seat_summary
from bot.store.mail import Button, Screen
from bot.text.layout import grid, paragraphs
from phases.state import COLOURS
from phases.view import View, Viewer

_USES_OFFERED = 5
_Rows: TypeAlias = list[list[Button]]


@feature.button(ChoicesButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_choices(request: Request, room: Room, button: ChoicesButton) -> None:
    say, number = room.say, button.seat
    require_seat(room, number)
    rows = CHOICES[button.what](room, room.view(Viewer.DIRECTOR), number)
    question = say(f"desk-{button.what}.ask") if any(rows) else say("desk-nothing-to-change")
    text = paragraphs(seat_summary(room, number), question)
    request.show(Screen(text, [*rows, back(room, SeatPageButton(number))]))


def _ballot(room: ReadOnlyRoom, view: View, number: int) -> _Rows:
    say, candidates = room.say, view.behind(number).candidates if view.vote else None
    if candidates is None:
        return []
    targets = [room.seat_button(one, overrides.VoteForButton(number, one)) for one in candidates]
    abstain = room.button(say("move-abstain"), overrides.VoteForButton(number, 0))
    clear = room.button(say("desk-clear-ballot"), overrides.ClearBallotButton(number))
    return [*grid(targets), [abstain, clear]]


def _role(room: ReadOnlyRoom, view: View, number: int) -> _Rows:
    book = view.book
    buttons = [
        room.button(room.say.role(role), overrides.RoleButton(number, book.code(role)))
        for role in book.roles
        if role != view.seat(number).role
    ]
    return grid(buttons, 2)


def _camp(room: ReadOnlyRoom, view: View, number: int) -> _Rows:
    book = view.book
    buttons = [
        room.button(room.say.word(camp), overrides.CampButton(number, book.code(camp)))
        for camp in book.ruleset.camps
        if camp != view.seat(number).camp
    ]
    return grid(buttons, 2)


def _uses(room: ReadOnlyRoom, view: View, number: int) -> _Rows:
    own, rows = view.behind(number), []
    for move, left in own.uses.items() if own.alive else ():
        name, code = room.say.move(move), view.book.code(move)
        buttons = [
            room.button(f"{name} ×{count}", overrides.UsesButton(number, code, count))
            for count in range(_USES_OFFERED)
            if count != left
        ]
        rows += grid(buttons, 2)
    return rows


def _marks(room: ReadOnlyRoom, view: View, number: int) -> _Rows:
    book, seat = view.book, view.everything.game.seat(number)
    buttons = [
        room.button(
            ("➖ " if seat in mark else "➕ ") + room.say(f"mark-{mark.name}"),
            overrides.MarkButton(number, book.code(mark.name), seat not in mark),
        )
        for mark in book.settable_marks
    ]
    return grid(buttons, 2) if seat.alive else []


def _cards(room: ReadOnlyRoom, view: View, number: int) -> _Rows:
    give = [
        room.button(f"➕ {room.say.colour(colour)}", overrides.CardButton(number, colour))
        for colour in COLOURS
    ]
    rows = [give, cards.take_back_row(room, number)]
    if any(card.seat == number for card in view.everything.game.held_cards):
        rows.append(cards.waiting_red_row(room, number))
    return rows


CHOICES: dict[Changeable, Callable[[ReadOnlyRoom, View, int], _Rows]] = {
    "ballot": _ballot,
    "role": _role,
    "camp": _camp,
    "uses": _uses,
    "marks": _marks,
    "cards": _cards,
}

"""Seats by days and nights: who did what to whom."""

from collections import defaultdict
from typing import Literal, NamedTuple

from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import Chapter, seats_in
from phases import Text
from phases.state import Order

_NAME_IN_A_CELL = 8


class Deed(NamedTuple):
    kind: Literal["move", "void", "drawn", "ballot", "out"]
    what: str
    whom: str = ""


def column(room: ReadOnlyRoom, chapter: Chapter) -> dict[int, list[Deed]]:
    say = room.say
    cells: dict[int, list[Deed]] = defaultdict(list)
    for at, event in chapter.timed("moved", "void"):
        order = event.details["order"]
        assert isinstance(order, Order)
        what, whom = say.move(order.move), _targets(as_of(room, at), order)
        if event.kind == "void":
            cells[order.actor].append(Deed("void", what, whom))
        else:
            cells[order.actor].append(Deed("drawn" if order.drawn else "move", what, whom))
    for voter, ballot in chapter.ballots.items():
        then = as_of(room, chapter.cast_at[voter])
        whom = then.label(ballot.target, _NAME_IN_A_CELL) if ballot.target else ""
        cells[voter].append(Deed("ballot", say.move("vote" if whom else "abstain"), whom))
    for seat in room.game.seats:
        if seat.out and (seat.out.day, seat.out.at_night) == (chapter.day, chapter.at_night):
            # A blow that no move of the striker's dealt, such as a parting shot.
            for blow in seat.out.blows:
                unsent = blow.cause is None or blow.cause.actor != blow.by
                if blow.by and blow.by != seat.number and unsent and blow.kind != "followed":
                    whom = room.label(seat.number, _NAME_IN_A_CELL)
                    cells[blow.by].append(Deed("move", say(f"blow-{blow.kind}"), whom))
    for event in chapter.of_kind("fell"):
        if (number := seats_in(event)[0]) in chapter.lasting_outs(room.game):
            cells[number].append(Deed("out", say(f"blow-{event.details['blow']}")))
    return cells


def _targets(room: ReadOnlyRoom, order: Order) -> str:
    words = [
        room.label(arg, _NAME_IN_A_CELL) if isinstance(arg, int) else room.say.word(arg)
        for param, arg in zip(room.book.moves[order.key].params, order.args, strict=False)
        if not isinstance(param, Text)
    ]
    return room.say.listed(words) if words else ""

"""Seats by days and nights: who did what to whom."""

from collections import defaultdict
from typing import Literal, NamedTuple

from bot.chronicle.chapters import Chapter, seats_in
from bot.screens.hindsight import as_of
from bot.screens.view import View
from phases import Text
from phases.state import Order

_NAME_IN_A_CELL = 8


class Deed(NamedTuple):
    kind: Literal["move", "void", "drawn", "ballot", "out"]
    what: str
    whom: str = ""


def column(view: View, chapter: Chapter) -> dict[int, list[Deed]]:
    say = view.say
    cells: dict[int, list[Deed]] = defaultdict(list)
    for at, event in chapter.timed("moved", "void"):
        order = event.details["order"]
        assert isinstance(order, Order)
        what, whom = say.move(order.move), _targets(as_of(view, at), order)
        if event.kind == "void":
            cells[order.actor].append(Deed("void", what, whom))
        else:
            cells[order.actor].append(Deed("drawn" if order.drawn else "move", what, whom))
    for voter, ballot in chapter.ballots.items():
        then = as_of(view, chapter.cast_at[voter])
        whom = then.label(ballot.target, _NAME_IN_A_CELL) if ballot.target else ""
        cells[voter].append(Deed("ballot", say.move("vote" if whom else "abstain"), whom))
    for seat in view.game.seats:
        if seat.out and (seat.out.day, seat.out.at_night) == (chapter.day, chapter.at_night):
            # A blow that no move of the striker's dealt, such as a parting shot.
            for blow in seat.out.blows:
                unsent = blow.cause is None or blow.cause.actor != blow.by
                if blow.by and blow.by != seat.number and unsent and blow.kind != "followed":
                    whom = view.label(seat.number, _NAME_IN_A_CELL)
                    cells[blow.by].append(Deed("move", say(f"blow-{blow.kind}"), whom))
    for event in chapter.of_kind("fell"):
        if (number := seats_in(event)[0]) in chapter.lasting_outs(view.game):
            cells[number].append(Deed("out", say(f"blow-{event.details['blow']}")))
    return cells


def _targets(view: View, order: Order) -> str:
    words = [
        view.label(arg, _NAME_IN_A_CELL) if isinstance(arg, int) else view.say.word(arg)
        for param, arg in zip(view.book.moves[order.key].params, order.args, strict=False)
        if not isinstance(param, Text)
    ]
    return view.say.listed(words) if words else ""

"""Seats by days and nights: who did what to whom."""

from collections import defaultdict
from typing import Literal, NamedTuple

from bot.core.known_record import KnownRecord
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import Chapter
from phases import Text
from phases.state import Order

_NAME_IN_A_CELL = 8


class Cell(NamedTuple):
    kind: Literal["move", "void", "drawn", "ballot", "out"]
    what: str
    whom: str = ""


def column(
    room: ReadOnlyRoom, known: KnownRecord, chapter: Chapter, outs: list[int]
) -> dict[int, list[Cell]]:
    """`outs` are the seats that went out in this chapter, and stayed out."""
    say = room.say
    cells: dict[int, list[Cell]] = defaultdict(list)
    for told in chapter.of_kind("moved", "void"):
        order = told.event.details["order"]
        assert isinstance(order, Order)
        what, whom = say.move(room.book.moves[order.key]), _targets(as_of(room, told.at), order)
        if told.event.kind == "void":
            cells[order.actor].append(Cell("void", what, whom))
        else:
            cells[order.actor].append(Cell("drawn" if order.drawn else "move", what, whom))
    for voter, ballot in chapter.ballots.items():
        whom = as_of(room, ballot.at).label(ballot.target, _NAME_IN_A_CELL) if ballot.target else ""
        cells[voter].append(Cell("ballot", say.move("vote" if whom else "abstain"), whom))
    for number in outs if known.sees_all else ():
        out = known.view.everything.game.seat(number).out
        # A blow that no move of the striker's dealt, such as a parting shot.
        for blow in out.blows if out else ():
            unsent = blow.cause is None or blow.cause.actor != blow.by
            if blow.by and blow.by != number and unsent and blow.kind != "followed":
                whom = room.label(number, _NAME_IN_A_CELL)
                cells[blow.by].append(Cell("move", say(f"blow-{blow.kind}"), whom))
    for number in outs:
        cause = known.view.seat(number).cause
        cells[number].append(Cell("out", say(f"blow-{cause}") if cause else say("chronicle-out")))
    return cells


def _targets(room: ReadOnlyRoom, order: Order) -> str:
    words = [
        room.label(arg, _NAME_IN_A_CELL) if isinstance(arg, int) else room.say.word(arg)
        for param, arg in zip(room.book.moves[order.key].params, order.args, strict=False)
        if not isinstance(param, Text)
    ]
    return room.say.listed(words) if words else ""

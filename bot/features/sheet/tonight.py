"""What is on tonight's sheet: the manual moves, the rulings so far, and what would come of it."""

import zlib
from dataclasses import dataclass

from msgspec import Struct

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.record import standing_entries
from bot.core.room import Room
from bot.features.desk import forecast
from bot.features.sheet import marks_key
from phases import Refusal, Window
from phases.rulebook import Rulebook
from phases.state import Event, Order, Ruling
from phases.view import Viewer
from roles.abilities.declaring import MANUAL_CLAUSE
from roles.abilities.manual import manual_moves


class Marks(Struct, omit_defaults=True):
    """Which moves of one night the director has dealt with. The rulings are in the game itself."""

    night: int = 0
    made_for: dict[str, list[Ruling]] = {}
    """By the code of a move. An empty list is his word that it has no effect."""
    warned: int = 0
    """The turn in which `/next` was last held back for moves with no ruling."""


@dataclass
class SheetMove:
    code: str
    """It changes with the move, so that no ruling is taken for one that its owner has replaced."""
    order: Order
    void: str | None
    turned_onto: list[int] | None
    rulings: list[Ruling]
    is_done: bool

    @property
    def targets(self) -> list[int]:
        """The seats that it acts on, after any swap or redirect."""
        return self.turned_onto or self.order.seats


@dataclass
class Sheet:
    moves: list[SheetMove]
    rulings: list[Ruling]
    events: list[Event]
    """The whole night, as it would go if nothing more were sent."""
    marks: Marks

    @property
    def open_moves(self) -> list[SheetMove]:
        return [move for move in self.moves if not move.is_done]

    @property
    def other_rulings(self) -> list[Ruling]:
        return [one for one in self.rulings if all(one not in move.rulings for move in self.moves)]

    @property
    def has_orphans(self) -> bool:
        """A ruling was made for a move that has since been changed or withdrawn."""
        made_for_moves = [one for rulings in self.marks.made_for.values() for one in rulings]
        return any(one in made_for_moves for one in self.other_rulings)

    def move(self, code: str) -> SheetMove:
        for move in self.moves:
            if move.code == code:
                return move
        raise Refusal("sheet-move-gone")

    def next_open(self, after: str) -> SheetMove | None:
        """It goes round to those that were skipped."""
        codes = [move.code for move in self.moves]
        start = codes.index(after) + 1 if after in codes else 0
        in_turn = self.moves[start:] + self.moves[:start]
        return next((move for move in in_turn if not move.is_done), None)


def has_manual_moves(book: Rulebook) -> bool:
    return bool(book.setup) and any(move.clause == MANUAL_CLAUSE for move in book.moves.values())


def takes_rulings(room: ReadOnlyRoom) -> bool:
    return room.running and room.view().window not in (Window.DAY, Window.DAWN)


def waiting_rulings(room: ReadOnlyRoom) -> list[Ruling]:
    return room.view(Viewer.DIRECTOR).everything.game.rulings


def code_of(*parts: object) -> str:
    """Short enough for a button."""
    return f"{zlib.crc32(repr(parts).encode()):x}"


async def load(room: Room) -> Sheet:
    if not takes_rulings(room):
        raise Refusal("ruling-needs-night")
    marks, night = await room.tx.repairable(marks_key(room.match.id), Marks), room.view().day
    if marks.night != night:
        marks.night, marks.made_for = night, {}
    events = await _earlier_tonight(room) + await forecast.of_night(room)
    rulings, moves = list(waiting_rulings(room)), []
    for manual in manual_moves(room.book, events):
        order = manual.order
        code = code_of(order.actor, order.key, order.args)
        made = marks.made_for.get(code)
        # An undo may have taken a ruling back, and then the move is open again.
        standing = [one for one in made or () if one in rulings]
        is_done = made == [] or bool(standing)
        moves.append(SheetMove(code, order, manual.void, manual.turned_onto, standing, is_done))
    return Sheet(moves, rulings, events, marks)


async def _earlier_tonight(room: Room) -> list[Event]:
    """Where a night has a late window, its manual moves were carried out before that opened."""
    view = room.view()
    if view.window is not Window.LATE:
        return []
    return [
        event
        for entry in standing_entries(await room.entries()).values()
        for event in entry.events
        if (event.day, event.window) == (view.day, Window.NIGHT)
        # What was announced then is no part of the result.
        and event.audience != "all"
    ]

"""What a screen of moves was drawn from, and whether that has changed since."""

from collections.abc import Sequence
from typing import Literal

from bot.core.read_only_room import ReadOnlyRoom
from bot.store.mail import Source
from phases import Timing
from phases.resolve.offers import Offer
from phases.state import Order


def source_of(
    room: ReadOnlyRoom,
    seat: int,
    shown: Sequence[Offer],
    page: Literal["panel", "picker", "desk"] = "panel",
) -> Source:
    view = room.view()
    moves = {offer.move.name: _order_key(offer.order) for offer in shown}
    standing = [offer.move.name for offer in shown if offer.move.timing is Timing.STANDING]
    return Source(seat, view.tonight, view.turn, moves, standing, page)


def is_stale(room: ReadOnlyRoom, source: Source) -> bool:
    """A move that has had its window is not stale: the panel stays as the record of it."""
    own = room.view(source.seat).own
    now = source_of(room, own.number, own.offers)
    if source.round > now.round:
        return True
    for name, shown in source.moves.items():
        is_standing = name in source.standing
        if name in now.moves:
            if now.moves[name] != shown and (is_standing or source.round == now.round):
                return True
        elif shown and (is_standing or source.turn == now.turn):
            return True
    return False


def _order_key(order: Order | None) -> str:
    """The same for a draft as for the order that it becomes."""
    return repr((order.args, order.ranked, order.actor)) if order else ""

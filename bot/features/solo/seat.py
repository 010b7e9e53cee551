"""The one person at the table, and whether the open phase has anything in it for him."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.features.moves import panel
from phases import Timing
from phases.view import View


def number(room: ReadOnlyRoom) -> int:
    return room.seat_of(room.match.chat).number


def is_watching(view: View) -> bool:
    """He is out, and has neither last words nor a parting move left."""
    own = view.own
    has_parting_move = own.may_move_now and bool(own.offers)
    return own.number not in view.living and not (own.last_words == "due" or has_parting_move)


def is_awaited(room: ReadOnlyRoom, *, skipping: bool) -> bool:
    view = room.view(number(room))
    own = view.own
    if skipping or is_watching(view):
        return view.phase.whole_day
    if own.number in view.living and view.vote:
        return bool(view.vote.voters or view.vote.open_moves) or view.phase.whole_day
    if not own.alive:
        return True
    # A standing order, such as a hunter's aim, is asked for when it is about to matter.
    return own.may_move_now and any(
        panel.is_due(view, offer) and not (offer.move.timing is Timing.STANDING and offer.order)
        for offer in own.offers
    )

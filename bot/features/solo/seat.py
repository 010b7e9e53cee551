"""The one person at the table, and whether the open phase has anything in it for him."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.features.moves import panel
from phases import Timing
from phases.view import OwnView, View


def number(room: ReadOnlyRoom) -> int:
    return room.seat_of(room.match.chat)


def is_watching(view: View) -> bool:
    """He is out, and has neither last words nor a parting move left."""
    return view.own.number not in view.living and not _has_a_parting_say(view.own)


def is_awaited(room: Room, *, skipping: bool) -> bool:
    view = room.view(number(room))
    own = view.own
    if view.phase.whole_day:
        return True
    if skipping or is_watching(view):
        return False
    if own.number in view.living and view.vote:
        return bool(view.vote.voters or view.vote.open_moves)
    if _has_just_gone_out(room) and _has_a_parting_say(own):
        return True
    # A standing order, such as a hunter's aim, is asked for when it is about to matter.
    return own.may_move_now and any(
        panel.is_due(view, offer) and not (offer.move.timing is Timing.STANDING and offer.order)
        for offer in own.offers
    )


def _has_a_parting_say(own: OwnView) -> bool:
    return own.last_words == "due" or (own.may_move_now and bool(own.offers))


def _has_just_gone_out(room: Room) -> bool:
    events = (event for entry in room.new_entries for event in entry.events)
    return any(event.kind == "you-are-out" and number(room) in event.seats for event in events)

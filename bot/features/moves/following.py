"""A screen that shows a seat's moves, drawn again from its source once they have changed."""

from dataclasses import replace

from bot.core import hooks
from bot.core.captions import clock_line
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.moves import panel, picker
from bot.features.moves.picking import Picking
from bot.store.mail import Screen, Source
from bot.text.layout import paragraphs


def may_follow(room: ReadOnlyRoom, source: Source, user: int) -> bool:
    """Not for someone who has since left the seat or the desk, or once it cannot change."""
    is_his = room.sees_secrets(user) or (
        source.page != "desk" and room.number_of(user) == source.seat
    )
    if not (room.running and is_his):
        return False
    return source.round >= room.view().tonight or bool(source.standing)


def is_behind(room: ReadOnlyRoom, source: Source) -> bool:
    """A panel shows another deadline than that of the move which is due tonight."""
    if not (source.clock and room.view().at_night) or source.clock == clock_line(room):
        return False
    return panel.has_move_due(room, source.seat)


def draw(room: ReadOnlyRoom, source: Source, user: int) -> Screen:
    if page := hooks.REDRAW_PAGE(room, source):
        return page
    view = room.view(source.seat)
    if source.page == "picker" and source.turn == view.turn:
        for offer in view.own.offers:
            if offer.move.name in source.moves:
                begun = Picking.begin(room, view.own, offer)
                return picker.picker_or_ranking(_with_what_was_picked(begun, source))
    return panel.panel(room, view.own.number, by_proxy=room.sees_secrets(user), news=source.news)


def retired(room: ReadOnlyRoom, source: Source) -> Screen:
    """In place of a panel that lies too far back to be kept current."""
    return Screen(paragraphs(source.news, room.say("panel-retired")))


def _with_what_was_picked(begun: Picking, source: Source) -> Picking:
    if source.ranked is not None or (source.chosen and begun.ranked is None):
        return replace(begun, lead=source.lead, chosen=source.chosen, ranked=source.ranked)
    return begun

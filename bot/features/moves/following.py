"""A screen that shows a seat's moves, drawn again from its source once they have changed."""

from dataclasses import replace

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.moves import panel
from bot.store.mail import Screen, Source
from bot.text.layout import paragraphs
from phases.resolve.offers import offers


def may_follow(room: ReadOnlyRoom, source: Source, user: int) -> bool:
    """Not for someone who has since left the seat or the desk, or once it cannot change."""
    is_his = room.sees_secrets(user) or (
        source.page != "desk" and room.number_of(user) == source.seat
    )
    return room.running and is_his and (source.round >= room.round or bool(source.standing))


def is_stale(room: ReadOnlyRoom, source: Source) -> bool:
    """A move that has had its window is not stale: the panel stays as the record of it."""
    if source.round > room.round:
        return True
    seat = room.game.seat(source.seat)
    now = panel.source_of(room, seat, offers(room.scene, seat)).moves
    for name, shown in source.moves.items():
        is_standing = name in source.standing
        if name in now:
            if now[name] != shown and (is_standing or source.round == room.round):
                return True
        elif shown and (is_standing or source.turn == room.game.turn):
            return True
    return False


def draw(room: ReadOnlyRoom, source: Source, user: int) -> Screen:
    seat = room.game.seat(source.seat)
    if page := hooks.REDRAW_PAGE(room, source):
        return page
    if source.page == "picker" and source.turn == room.game.turn:
        for offer in offers(room.scene, seat):
            if offer.move.name in source.moves:
                picking = panel.begin_picking(room, seat, offer)
                if source.chosen:
                    lead = room.game.seat(source.lead)
                    picking = replace(picking, lead=lead, chosen=source.chosen)
                return panel.picker(room, picking)
    return panel.panel(room, seat, by_proxy=room.sees_secrets(user), news=source.news)


def retired(room: ReadOnlyRoom, source: Source) -> Screen:
    """In place of a panel that lies too far back to be kept current."""
    return Screen(paragraphs(source.news, room.say("panel-retired")))

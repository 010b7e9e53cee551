"""A screen that shows a seat's moves, drawn again from its source once they have changed."""

from dataclasses import replace

from bot.screens import panel
from bot.screens.desk.seats import seat_page
from bot.screens.view import View, paragraphs
from bot.store.mail import Screen, Source
from phases.resolve.offers import offers


def may_follow(view: View, source: Source, user: int) -> bool:
    """Not for someone who has since left the seat or the desk, or once it cannot change."""
    is_his = view.sees_secrets(user) or (
        source.page != "desk" and view.number_of(user) == source.seat
    )
    return view.running and is_his and (source.round >= view.round or bool(source.standing))


def is_stale(view: View, source: Source) -> bool:
    """A move that has had its window is not stale: the panel stays as the record of it."""
    if source.round > view.round:
        return True
    seat = view.game.seat(source.seat)
    now = panel.source_of(view, seat, offers(view.scene, seat)).moves
    for name, shown in source.moves.items():
        is_standing = name in source.standing
        if name in now:
            if now[name] != shown and (is_standing or source.round == view.round):
                return True
        elif shown and (is_standing or source.turn == view.game.turn):
            return True
    return False


def draw(view: View, source: Source, user: int) -> Screen:
    seat = view.game.seat(source.seat)
    if source.page == "desk":
        return seat_page(view, seat)
    if source.page == "picker" and source.turn == view.game.turn:
        for offer in offers(view.scene, seat):
            if offer.move.name in source.moves:
                picking = panel.begin_picking(view, seat, offer)
                if source.chosen:
                    lead = view.game.seat(source.lead)
                    picking = replace(picking, lead=lead, chosen=source.chosen)
                return panel.picker(view, picking)
    return panel.panel(view, seat, by_proxy=view.sees_secrets(user), news=source.news)


def retired(view: View, source: Source) -> Screen:
    """In place of a panel that lies too far back to be kept current."""
    return Screen(paragraphs(source.news, view.say("panel-retired")))

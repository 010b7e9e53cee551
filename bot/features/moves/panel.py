"""A seat's panel: its moves as buttons, built from their declarations alone."""

from bot.core import hooks
from bot.core.captions import clock_line
from bot.core.desk_buttons import SeatPageButton
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.moves import picker
from bot.features.moves.buttons import PanelButton, PickButton, RoleButton, WithdrawButton
from bot.features.moves.picking import Picking
from bot.features.moves.sources import source_of as source_of
from bot.store.mail import Button, Screen, Source
from bot.text.layout import fitted, grid, lines, paragraphs
from bot.text.markup import bold
from phases import Text, Timing
from phases.resolve.offers import Offer
from phases.state import Event, Order
from phases.view import OwnView, View


def panel(room: ReadOnlyRoom, seat: int, *, by_proxy: bool = False, news: str = "") -> Screen:
    say, view = room.say, room.view(seat)
    own = view.own
    due = [offer for offer in own.offers if is_due(view, offer) and _is_picked(offer)]
    others = [offer for offer in own.offers if len(due) != 1 or offer is not due[0]]
    about, rows = [picker.offer_text(room, offer) for offer in others], []
    # With one thing to do, its targets are one tap away, and its text is next to them.
    if len(due) == 1:
        picking = Picking.begin(room, own, due[0])
        rows += picker.choice_rows(picking)
        about.append(_about_the_one(picking, is_alone=not others))
    rows += grid([move_button(room, own.number, offer) for offer in others], 2)
    rows += [[withdraw_button(room, own.number, offer)] for offer in own.offers if offer.order]
    if by_proxy:
        rows.append([room.button(say("button-back"), SeatPageButton(own.number))])
    else:
        rows += tool_rows(room, own.number)

    role, clock = say.role(own.role), clock_line(room)
    title = say("panel-title", phase=room.phase(), seat=say.seat(own.number), role=role)
    text = paragraphs(
        news,
        lines(bold(title), clock),
        say("panel-by-proxy") if by_proxy else "",
        _advice(room, view, by_proxy=by_proxy),
        *about,
    )
    source = source_of(room, own.number, own.offers)
    source.news, source.clock = news, clock
    return Screen(text, rows, source=source if own.offers else None)


def undrawn(view: View, news: str) -> Screen:
    """Nights fall on many games at once, and their panels can only be sent one after another."""
    source = Source(view.own.number, view.tonight, view.turn, {}, news=news, undrawn=True)
    return Screen("", source=source)


def nothing_due(room: ReadOnlyRoom, own: OwnView) -> str:
    """In place of a panel, for a seat with no business in the window that has opened."""
    may_write = own.last_words == "due" and own.will is None
    return lines(clock_line(room), room.say("event-last-words" if may_write else "panel-rest"))


def is_due(view: View, offer: Offer) -> bool:
    """Is this its hour, rather than something that merely may be sent now?"""
    if offer.move.timing is Timing.STANDING:
        return not view.own.alive or offer.move.window is view.window
    return offer.move.timing is Timing.AT_ITS_STEP and not offer.draft


def has_move_due(room: ReadOnlyRoom, seat: int) -> bool:
    view = room.view(seat)
    return view.own.may_move_now and any(is_due(view, offer) for offer in view.own.offers)


def has_move_to_make(view: View) -> bool:
    """One is due, and he has neither sent it nor drafted it."""
    own = view.own
    due = [offer for offer in own.offers if is_due(view, offer)] if own.may_move_now else []
    return bool(due) and (not any(offer.order for offer in due) or bool(own.owed))


def told(room: ReadOnlyRoom, own: OwnView, event: Event) -> str:
    """A receipt names the sender only to his team-mates."""
    if event.kind == "last-words" and own.last_words == "given":
        return room.say("last-words-read")
    if event.kind == "you-are-out" and own.will and own.last_words == "none":
        return lines(room.say.event(event), room.say("will-unread"))
    order, to_sender = event.details.get("order"), f"own-{event.kind}"
    is_sender = event.details.get("seat") == [own.number]
    if is_sender and isinstance(order, Order) and room.say.catalog.has(to_sender):
        text = room.say.as_message(to_sender, event)
    else:
        text = room.say.event(event)
    return lines(text, _which_night(room)) if event.kind == "draft-taken" else text


def _which_night(room: ReadOnlyRoom) -> str:
    """An election comes before the night's news, so a late move may be meant for that night."""
    view = room.view()
    if view.at_night or view.phase.whole_day:
        return ""
    return room.say("draft-for-later", night=room.day_or_night(view.tonight, at_night=True))


def open_button(room: ReadOnlyRoom, seat: int) -> Button:
    return room.button(room.say("button-panel"), PanelButton(seat, "new"))


def move_button(room: ReadOnlyRoom, seat: int, offer: Offer) -> Button:
    data = Picking.begin(room, room.view(seat).own, offer).button(PickButton)
    label = room.say.move(offer.move)
    if offer.move.timing is Timing.INSTANT:
        return room.button(label, data, style="danger")
    return room.button(room.say("button-draft", move=label) if offer.draft else label, data)


def withdraw_button(room: ReadOnlyRoom, seat: int, offer: Offer) -> Button:
    data = WithdrawButton(room.view().tonight, seat, room.book.code(offer.move.name))
    return room.button(room.say("button-withdraw", move=room.say.move(offer.move)), data)


def tool_rows(room: ReadOnlyRoom, seat: int) -> list[list[Button]]:
    role = room.button(room.say("button-me"), RoleButton())
    foot = grid(hooks.PANEL_FOOT(room, seat), 1)
    return fitted([*hooks.PANEL_TOOLS(room, seat), role]) + foot


def _about_the_one(picking: Picking, *, is_alone: bool) -> str:
    """It points to the buttons below, unless what they are for is clear."""
    order = picking.offer.order
    is_clear = order is not None or is_alone
    if picker.has_other_leads(picking):
        is_clear = order is not None and order.actor == picking.lead
    pointer = "" if is_clear else picker.invitation(picking)
    return lines(picker.offer_text(picking.room, picking.offer), pointer)


def _advice(room: ReadOnlyRoom, view: View, *, by_proxy: bool) -> str:
    say, own = room.say, view.own
    if own.alive and not view.at_night and not by_proxy:
        if not view.seat(own.number).may_talk:
            return say("panel-silenced")
        if advice := hooks.DAY_ADVICE(room):
            return advice
    if own.alive and view.at_night:
        if any(offer.move.timing is Timing.AT_ITS_STEP for offer in own.offers):
            return ""
        return say("panel-nothing-due" if own.offers else "panel-idle")
    return "" if own.offers else say("panel-nothing")


def _is_picked(offer: Offer) -> bool:
    return bool(offer.move.params) and not isinstance(offer.move.params[0], Text)

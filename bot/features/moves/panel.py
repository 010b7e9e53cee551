"""A seat's panel: its moves as buttons, built from their declarations alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.core import hooks
from bot.core.captions import clock_line
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.voting.buttons import BallotButton
from bot.store.mail import Button, Screen, Source
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold
from phases import Seat, Text, Timing, Window
from phases.resolve.offers import Offer, choices, may_draft_whoever, offers, params_now
from phases.resolve.teams import teammates
from phases.state import Event, Order

MOST_RANKED = 5


@dataclass(frozen=True)
class Picking:
    """A move on its way to being complete. All of it travels in the buttons."""

    seat: Seat
    offer: Offer
    lead: Seat
    chosen: Sequence[int | str] = ()

    @property
    def ranks(self) -> bool:
        return self.offer.draft and self.offer.move.targets_known_late

    def button_args(self, room: ReadOnlyRoom, *more: int | str) -> tuple[int | str, ...]:
        chosen = ",".join(map(str, [*self.chosen, *more]))
        return room.round, self.seat.number, self.offer.move.name, self.lead.number, chosen


def panel(room: ReadOnlyRoom, seat: Seat, *, by_proxy: bool = False, news: str = "") -> Screen:
    say = room.say
    found = offers(room.scene, seat)
    due = [offer for offer in found if is_due(room, seat, offer) and _is_picked(offer)]
    rows: list[list[Button]] = []
    others = [offer for offer in found if len(due) != 1 or offer is not due[0]]
    about = [_offer_text(room, offer) for offer in others]
    # With one thing to do, its targets are one tap away, and its text is next to them.
    if len(due) == 1:
        picking = begin_picking(room, seat, due[0])
        rows += _picker_rows(room, picking)
        order = due[0].order
        is_clear = order is not None or not others
        if _has_lead(room, picking):
            is_clear = order is not None and order.actor == picking.lead.number
        about.append(
            lines(_offer_text(room, due[0]), "" if is_clear else _invitation(room, picking))
        )
    rows += grid([move_button(room, seat, offer) for offer in others], 2)
    rows += [[withdraw_button(room, seat, offer)] for offer in found if offer.order]
    if by_proxy:
        rows.append([room.button(say("button-back"), "desk", "seat", seat.number)])
    else:
        rows += tool_rows(room, seat)

    role = say.role(seat.role)
    title = say("panel-title", phase=room.phase(), seat=say.seat(seat.number), role=role)
    masked_day = room.masked and seat.alive and room.game.window is Window.DAY and not by_proxy
    idle = (
        room.game.window is not Window.DAY
        and seat.alive
        and not any(offer.move.timing is Timing.AT_ITS_STEP for offer in found)
    )
    text = paragraphs(
        news,
        lines(bold(title), clock_line(room)),
        say("panel-by-proxy") if by_proxy else "",
        say("panel-masked-day") if masked_day else "",
        (say("panel-nothing-due") if found else say("panel-idle")) if idle else "",
        "" if idle or found or masked_day else say("panel-nothing"),
        *about,
    )
    source = source_of(room, seat, found)
    source.news = news
    return Screen(text, rows, source=source if found else None)


def source_of(
    room: ReadOnlyRoom,
    seat: Seat,
    shown: Sequence[Offer],
    page: Literal["panel", "picker", "desk"] = "panel",
) -> Source:
    moves = {offer.move.name: _order_key(offer.order) for offer in shown}
    standing = [offer.move.name for offer in shown if offer.move.timing is Timing.STANDING]
    return Source(seat.number, room.round, room.game.turn, moves, standing, page)


def nothing_due(room: ReadOnlyRoom, seat: Seat) -> str:
    """In place of a panel, for a seat with no business in the window that has opened."""
    may_write = seat.last_words == "due" and seat.will is None
    return lines(clock_line(room), room.say("event-last-words" if may_write else "panel-rest"))


def has_move_due(room: ReadOnlyRoom, seat: Seat) -> bool:
    return any(is_due(room, seat, offer) for offer in offers(room.scene, seat))


def begin_picking(room: ReadOnlyRoom, seat: Seat, offer: Offer) -> Picking:
    """The sender leads, unless he himself has named another."""
    order = offer.order
    lead = room.game.seat(order.actor) if order and order.seat == seat.number else seat
    return Picking(seat, offer, lead if lead.seems_alive else seat)


def picker(room: ReadOnlyRoom, picking: Picking) -> Screen:
    say = room.say
    chosen = say.listed([say.argument(value) for value in picking.chosen])
    text = paragraphs(
        _offer_text(room, picking.offer),
        say("panel-rank") if picking.ranks else "",
        lines(say("panel-chosen", chosen=chosen), say("panel-unsent")) if picking.chosen else "",
        _invitation(room, picking) if _has_lead(room, picking) else "",
    )
    source = source_of(room, picking.seat, [picking.offer], "picker")
    source.lead, source.chosen = picking.lead.number, list(picking.chosen)
    rows = [*_picker_rows(room, picking), [back_button(room, picking.seat)]]
    return Screen(text, rows, source=source)


def confirmation(room: ReadOnlyRoom, picking: Picking) -> Screen:
    say, move = room.say, picking.offer.move
    order = say.order(Order(picking.seat.number, move.name, move.key, list(picking.chosen)))
    warning = say.maybe(f"move-{move.name}.confirm") or say("confirm-instant")
    yes = room.button(say("button-confirm"), "send", *picking.button_args(room), style="danger")
    text = lines(bold(say("confirm-title", order=order)), warning)
    return Screen(text, [[yes, back_button(room, picking.seat)]])


def told(room: ReadOnlyRoom, seat: Seat, event: Event) -> str:
    """A receipt names the sender only to his team-mates."""
    if event.kind == "last-words" and seat.last_words == "given":
        return room.say("last-words-read")
    if event.kind == "you-are-out" and seat.will and seat.last_words == "none":
        return lines(room.say.event(event), room.say("will-unread"))
    order, own = event.details.get("order"), f"own-{event.kind}"
    is_sender = event.details.get("seat") == [seat.number]
    if is_sender and isinstance(order, Order) and room.say.catalog.has(own):
        return room.say.as_message(own, event)
    return room.say.event(event)


def back_button(room: ReadOnlyRoom, seat: Seat) -> Button:
    return room.button(room.say("button-back"), "panel", seat.number)


def destinations(room: ReadOnlyRoom, seat: Seat) -> list[str]:
    """The commands that would take this seat's free text now."""
    open_to = {
        "say": room.masked and seat.seems_alive,
        "team": seat.alive and len(teammates(room.scene, seat)) > 1,
        "dead": not seat.seems_alive,
        "will": (seat.alive and not is_out_of_slots(room, seat)) or seat.last_words == "due",
        "diary": True,
        "ask": bool(room.seeing_directors),
    }
    return [command for command, is_open in open_to.items() if is_open]


def is_out_of_slots(room: ReadOnlyRoom, seat: Seat) -> bool:
    """Are all last words given out, as far as the table knows? A count at dawn would tell more."""
    taken = sum(one.last_words != "none" and not one.seems_alive for one in room.game.seats)
    return seat.last_words == "none" and 0 < room.game.will_slots <= taken


def tool_rows(room: ReadOnlyRoom, seat: Seat) -> list[list[Button]]:
    say = room.say
    tools = {
        one: room.button(say(f"write-{one}"), "write", one)
        for one in destinations(room, seat)
        if one != "say"
    }
    if "team" in tools and seat.teams:
        tools["team"] = room.button(say("write-team"), "write", "team", seat.teams[0])
    rest = list(tools.values())
    if seat.last_words == "due":
        rest.append(room.button(say("button-waive"), "waive"))
    if seat.alive and room.game.window is Window.DAY:
        rest.insert(0, room.button(say("button-ballot"), BallotButton()))
    return hooks.PANEL_ROWS(room, seat) + grid([*rest, room.button(say("button-me"), "me")])


def is_due(room: ReadOnlyRoom, seat: Seat, offer: Offer) -> bool:
    """Is this its hour, rather than something that merely may be sent now?"""
    if offer.move.timing is Timing.STANDING:
        return not seat.alive or offer.move.window is room.game.window
    return offer.move.timing is Timing.AT_ITS_STEP and not offer.draft


def _order_key(order: Order | None) -> str:
    """The same for a draft as for the order that it becomes."""
    return repr((order.args, order.ranked, order.actor)) if order else ""


def _is_picked(offer: Offer) -> bool:
    return bool(offer.move.params) and not isinstance(offer.move.params[0], Text)


def _has_lead(room: ReadOnlyRoom, picking: Picking) -> bool:
    return picking.offer.move.has_lead and len(teammates(room.scene, picking.seat)) > 1


def _invitation(room: ReadOnlyRoom, picking: Picking) -> str:
    say, move = room.say, picking.offer.move
    name = say.move(move.name)
    if _has_lead(room, picking):
        lead = say.maybe(f"move-{move.name}.lead") or say("order-lead")
        name = say("order-led", order=name, lead=lead, seat=say.seat(picking.lead.number))
    return say("panel-pick-below", move=name)


def _offer_text(room: ReadOnlyRoom, offer: Offer) -> str:
    say, move = room.say, offer.move
    title = bold(say.move(move.name))
    if offer.uses_left is not None:
        title = say("panel-uses", move=title, count=offer.uses_left)
    if offer.order:
        order = say.order(offer.order)
        state = say("panel-drafted", order=order) if offer.draft else say("panel-sent", order=order)
    elif offer.draft:
        state = say("panel-draft", window=say.word(move.window or Window.NIGHT))
    else:
        state = say("panel-compulsory") if move.compulsory else ""
    return lines(title, say(f"move-{move.name}.hint"), state)


def move_button(room: ReadOnlyRoom, seat: Seat, offer: Offer) -> Button:
    say = room.say
    label = say.move(offer.move.name)
    args = begin_picking(room, seat, offer).button_args(room)
    if offer.move.timing is Timing.INSTANT:
        return room.button(label, "pick", *args, style="danger")
    return room.button(say("button-draft", move=label) if offer.draft else label, "pick", *args)


def withdraw_button(room: ReadOnlyRoom, seat: Seat, offer: Offer) -> Button:
    label = room.say("button-withdraw", move=room.say.move(offer.move.name))
    return room.button(label, "undo-move", room.round, seat.number, offer.move.name)


def _picker_rows(room: ReadOnlyRoom, picking: Picking) -> list[list[Button]]:
    say, scene, offer = room.say, room.scene, picking.offer
    move, seat = offer.move, picking.seat
    sent = (offer.order.args if offer.order else [])[len(picking.chosen) :][:1]
    buttons = []
    for value in choices(scene, seat, move, picking.chosen, picking.lead, draft=offer.draft):
        sign, args = "✅ " * (value in sent), picking.button_args(room, value)
        buttons.append(
            room.seat_button(value, "pick", *args, sign=sign)
            if isinstance(value, int)
            else room.button(sign + say.word(value), "pick", *args)
        )
    rows = grid(buttons)
    if picking.ranks and not picking.chosen and may_draft_whoever(move):
        whoever = say.maybe(f"move-{move.name}.whoever") or say("order-whoever")
        rows.insert(0, [room.button(whoever, "send", *picking.button_args(room), style="primary")])
    elif picking.chosen and (picking.ranks or len(picking.chosen) >= move.least_args):
        rows.append(
            [room.button(say("button-enough"), "send", *picking.button_args(room), style="success")]
        )
    if move.has_lead and not picking.chosen:
        lead = say.maybe(f"move-{move.name}.lead") or say("order-lead")
        rows += grid(
            [
                room.seat_button(
                    mate.number,
                    "lead",
                    *replace(picking, lead=mate).button_args(room),
                    sign=say("button-lead", lead=lead) + " ",
                )
                for mate in teammates(scene, seat)
                if mate is not picking.lead
            ],
            2,
        )
    return rows


def is_complete(room: ReadOnlyRoom, picking: Picking) -> bool:
    if picking.ranks:
        return len(picking.chosen) >= MOST_RANKED
    return len(picking.chosen) >= len(params_now(room.scene, picking.seat, picking.offer.move))

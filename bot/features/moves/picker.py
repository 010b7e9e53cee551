"""The screens of one move: picking its arguments, ranking seats, and confirming it."""

from dataclasses import replace

from bot.core.read_only_room import ReadOnlyRoom
from bot.features.moves.buttons import LeadButton, PanelButton, PickButton, SendButton
from bot.features.moves.picking import Picking
from bot.features.moves.sources import source_of
from bot.store.mail import Button, Screen
from bot.text.layout import fitted, grid, lines, paragraphs
from bot.text.markup import bold
from phases import Target, Window
from phases.resolve.offers import Offer, may_draft_whoever
from phases.state import Order


def picker(picking: Picking) -> Screen:
    return _screen(picking, choice_rows(picking), "")


def ranking(picking: Picking) -> Screen:
    return _screen(picking, _ranking_rows(picking), picking.room.say("panel-rank"))


def picker_or_ranking(picking: Picking) -> Screen:
    is_ranking = picking.ranked is not None and not picking.chosen
    return ranking(picking) if is_ranking else picker(picking)


def confirmation(picking: Picking) -> Screen:
    room, move = picking.room, picking.offer.move
    say, data = room.say, picking.button(SendButton)
    data.confirmed_in = room.view().turn
    order = say.order(Order(picking.own.number, move.name, move.key, list(picking.chosen)))
    warning = say.maybe(f"{say.move_message(move)}.confirm") or say("confirm-instant")
    yes = room.button(say("button-confirm"), data, style="danger")
    text = lines(bold(say("confirm-title", order=order)), warning)
    return Screen(text, [[yes, _back(picking)]])


def offer_text(room: ReadOnlyRoom, offer: Offer) -> str:
    say, move = room.say, offer.move
    title = bold(say.move(move))
    if offer.uses_left is not None:
        title = say("panel-uses", move=title, count=offer.uses_left)
    if offer.order:
        state = say("panel-drafted" if offer.draft else "panel-sent", order=say.order(offer.order))
    elif offer.draft:
        state = say("panel-draft", window=say.word(move.window or Window.NIGHT))
    else:
        state = say("panel-compulsory") if move.compulsory else ""
    return lines(title, say.hint(move), state)


def has_other_leads(picking: Picking) -> bool:
    return len(picking.own.leads(picking.offer.move)) > 1


def invitation(picking: Picking) -> str:
    say = picking.room.say
    name = say.move(picking.offer.move)
    if not has_other_leads(picking):
        return say("panel-pick-below", move=name)
    lead = _lead_word(picking)
    name = say("order-led", order=name, lead=lead, seat=say.seat(picking.lead))
    return lines(say("panel-lead", lead=lead), say("panel-pick-below", move=name))


def choice_rows(picking: Picking) -> list[list[Button]]:
    room, order = picking.room, picking.offer.order
    sent = (order.args if order else [])[len(picking.chosen) :][:1]
    buttons = []
    for value in picking.choices():
        sign = "✅ " if value in sent else ""
        data = picking.then(value).button(PickButton)
        if isinstance(value, int):
            buttons.append(room.seat_button(value, data, sign=sign))
        else:
            buttons.append(room.button(sign + room.say.word(value), data))
    rows = fitted(buttons)
    if picking.ranked is not None:
        return rows
    if picking.has_enough and isinstance(picking.next_param, Target):
        rows.append([_send(picking, "button-enough" if picking.chosen else "button-nobody")])
    if not picking.chosen and picking.rankable():
        data = replace(picking, ranked=()).button(PickButton)
        rows.append([room.button(room.say("button-rank"), data)])
    return rows + _lead_rows(picking)


def _ranking_rows(picking: Picking) -> list[list[Button]]:
    room, move, ranked = picking.room, picking.offer.move, picking.ranked or ()
    rows = fitted(
        [
            room.seat_button(seat, replace(picking, ranked=[*ranked, seat]).button(PickButton))
            for seat in picking.rankable()
        ]
    )
    if picking.has_enough:
        rows.append([_send(picking, "button-enough")])
    elif not ranked and may_draft_whoever(move):
        whoever = room.say.maybe(f"move-{move.name}.whoever") or room.say("order-whoever")
        rows.insert(0, [room.button(whoever, picking.button(SendButton), style="primary")])
    return rows + _lead_rows(picking)


def _lead_rows(picking: Picking) -> list[list[Button]]:
    room, move = picking.room, picking.offer.move
    if picking.chosen or picking.ranked or not move.has_lead:
        return []
    sign = room.say("button-lead", lead=_lead_word(picking)) + " "
    buttons = [
        room.seat_button(mate, replace(picking, lead=mate).button(LeadButton), sign=sign)
        for mate in picking.own.leads(move)
        if mate != picking.lead
    ]
    return grid(buttons, 2)


def _screen(picking: Picking, rows: list[list[Button]], advice: str) -> Screen:
    room, say = picking.room, picking.room.say
    so_far = [" › ".join(map(say.seat, picking.ranked))] if picking.ranked else []
    so_far += map(say.argument, picking.chosen)
    chosen = lines(say("panel-chosen", chosen=say.listed(so_far)), say("panel-unsent"))
    text = paragraphs(
        offer_text(room, picking.offer),
        advice,
        chosen if so_far else "",
        invitation(picking) if has_other_leads(picking) else "",
    )
    source = source_of(room, picking.own.number, [picking.offer], "picker")
    source.lead, source.chosen = picking.lead, list(picking.chosen)
    source.ranked = None if picking.ranked is None else list(picking.ranked)
    return Screen(text, [*rows, [_back(picking)]], source=source)


def _lead_word(picking: Picking) -> str:
    say = picking.room.say
    return say.maybe(f"move-{picking.offer.move.name}.lead") or say("order-lead")


def _send(picking: Picking, label: str) -> Button:
    return picking.room.button(picking.room.say(label), picking.button(SendButton), style="success")


def _back(picking: Picking) -> Button:
    return picking.room.button(picking.room.say("button-back"), PanelButton(picking.own.number))

"""A move that is typed with no slash, such as 刀3 or 上警, is never sent, but gets its button."""

import re

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.typed_names import move_names, passing_words
from bot.features.moves import feature, panel
from bot.features.moves.buttons import PickButton
from bot.features.moves.picking import Picking
from bot.store.mail import Button
from bot.text.names import fold
from phases import Target
from phases.resolve.offers import Offer
from phases.view import OwnView

_MOVE_AND_SEAT = re.compile(r"(?:我要?)?(\D{1,16}?) ?(?:([1-9]\d?) ?[号號]?)?[.。!]?")


@feature.on(hooks.BUTTONS_NAMING)
def as_a_move(room: ReadOnlyRoom, seat: int, target: int) -> list[Button]:
    view = room.view(seat)
    due = [offer for offer in view.own.offers if panel.is_due(view, offer)]
    return [_aimed(room, view.own, offer, target) for offer in due if _takes_a_seat(offer)]


@feature.on(hooks.BUTTONS_SAYING)
def as_that_move(room: ReadOnlyRoom, seat: int, text: str) -> list[Button]:
    if not (found := _MOVE_AND_SEAT.fullmatch(fold(text))):
        return []
    own, word, target = room.view(seat).own, found[1], int(found[2] or 0)
    name = move_names(room, seat).find(word)
    passed = None if name or target else passing_words(room, seat).find(word)
    for offer in own.offers if name or passed else ():
        if offer.move.name == passed and offer.order:
            return [panel.withdraw_button(room, own.number, offer)]
        if offer.move.name == name and not target:
            return [panel.move_button(room, own.number, offer)]
        if offer.move.name == name and _takes_a_seat(offer) and target <= len(room.match.players):
            return [_aimed(room, own, offer, target)]
    return []


def _takes_a_seat(offer: Offer) -> bool:
    return any(isinstance(first, Target) for first in offer.move.params[:1])


def _aimed(room: ReadOnlyRoom, own: OwnView, offer: Offer, target: int) -> Button:
    label = room.say("button-as-move", move=room.say.move(offer.move), seat=room.label(target))
    data = Picking.begin(room, own, offer).then(target).button(PickButton)
    return room.button(label, data, style="primary")

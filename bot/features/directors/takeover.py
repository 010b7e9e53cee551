"""`/takeover`: an admin of the group replaces a director who has vanished."""

from bot.core.access import Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.desk_buttons import require_not_closed
from bot.core.prompts import sent_to_private
from bot.core.request import Request
from bot.core.room import Room
from bot.features.directors import appointments, feature
from bot.store.mail import Screen
from phases import Refusal

_OFFER_SECONDS = 10 * 60


class OfferTakeoverButton(ButtonData, tag="offer-takeover"):
    """`/takeover` for an anonymous admin, whose press names his account."""


class TakeoverButton(ButtonData, tag="takeover"):
    until: int


@feature.command(
    "takeover",
    Where.GROUP,
    menu=Menu.DIRECTORS_IN_GROUP,
    button_for_anonymous=OfferTakeoverButton(),
)
async def offer_takeover(request: Request, room: Room) -> None:
    await _require_admin(request, room)
    appointments.require_takeover(room, request.user)
    offer = TakeoverButton(int(room.now) + _OFFER_SECONDS)
    yes = room.button(room.say("button-take-over"), offer, style="danger")
    request.reply(Screen(room.say("takeover-confirm"), [[yes]]))


@feature.button(OfferTakeoverButton, Where.GROUP)
async def offer_by_button(request: Request, room: Room, button: OfferTakeoverButton) -> None:
    await offer_takeover(request, room)


@feature.button(TakeoverButton, Where.GROUP)
async def take_over(request: Request, room: Room, button: TakeoverButton) -> None:
    await _require_admin(request, room)
    if button.until < room.now:
        raise Refusal("takeover-lapsed")
    if not await sent_to_private(request, room, "help"):
        await appointments.take_over(room, request.user)


async def _require_admin(request: Request, room: Room) -> None:
    require_not_closed(room)
    if not await request.is_admin(room.match.chat):
        raise Refusal("admins-only")

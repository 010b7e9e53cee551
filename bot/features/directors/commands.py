"""Becoming a co-director, and an admin's taking over from one who has vanished."""

from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.prompts import sent_to_private
from bot.core.request import Request
from bot.core.room import Room
from bot.features.directors import appointments, feature
from bot.store.mail import Screen
from phases import Refusal

_OFFER_SECONDS = 10 * 60


@feature.start_link("direct")
async def apply_to_direct(request: Request, room: Room) -> None:
    appointments.apply(room, request.user)
    request.answer(room.say("applied"))


@feature.untyped_button("offer-takeover", Where.GROUP)
@feature.command(
    "takeover", Where.GROUP, menu=Menu.DIRECTORS_IN_GROUP, button_for_anonymous="offer-takeover"
)
async def offer_takeover(request: Request, room: Room) -> None:
    await _require_admin(request, room)
    appointments.require_takeover(room, request.user)
    until = int(room.now) + _OFFER_SECONDS
    yes = room.button(room.say("button-take-over"), "takeover", until, style="danger")
    request.reply(Screen(room.say("takeover-confirm"), [[yes]]))


@feature.untyped_button("takeover", Where.GROUP)
async def take_over(request: Request, room: Room) -> None:
    await _require_admin(request, room)
    if request.number(0) < room.now:
        raise Refusal("takeover-lapsed")
    if not await sent_to_private(request, room, "help"):
        await appointments.take_over(room, request.user)


async def _require_admin(request: Request, room: Room) -> None:
    if room.match.closed:
        raise Refusal("closed-for-good")
    if not await request.is_admin(room.match.chat):
        raise Refusal("admins-only")

"""`/me`: a player's role card and panel."""

from bot.core import hooks
from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.moves import feature, panel
from bot.features.moves.buttons import RoleButton
from bot.features.moves.role_card import dossier
from bot.store.mail import Button
from phases import Refusal


@feature.general_command("me", Where.PRIVATE, menu=Menu.PRIVATE)
async def me(request: Request) -> None:
    person = await request.tx.person(request.user.id)
    rooms = await request.tx.rooms_of(person)
    own = [
        room
        for room in rooms
        if room.number_of(request.user.id) and (room.has_begun or room.in_lobby)
    ]
    if not own:
        await request.tx.require_readable(person)
        raise Refusal("no-game-of-yours")
    for room in [one for one in own if one.running or one.in_lobby] or own[-1:]:
        request.room = room
        await show_seat(request, room)


@feature.button(RoleButton, Where.PRIVATE)
async def me_by_button(request: Request, room: Room, button: RoleButton) -> None:
    await show_seat(request, room)


@feature.start_link("me")
async def show_seat(request: Request, room: Room) -> None:
    if room.in_lobby:
        request.reply(room.say("me-in-lobby"))
        return
    seat = room.seat_of(request.user.id)
    request.reply(dossier(room, seat), protected=True)
    if room.running:
        request.reply(panel.panel(room, seat), protected=True)


@feature.on(hooks.ON_OUTDATED_BUTTON)
async def send_fresh_panel(room: Room, request: Request) -> None:
    if request.private and room.is_playing(request.user.id):
        request.reply(panel.panel(room, room.seat_of(request.user.id)), protected=True)


@feature.on(hooks.BUTTONS_AT_HAND)
def panel_buttons(room: ReadOnlyRoom, request: Request) -> list[Button]:
    if request.private and room.is_playing(request.user.id):
        return panel.panel(room, room.seat_of(request.user.id)).buttons
    return []

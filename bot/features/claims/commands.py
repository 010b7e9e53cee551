"""Making a claim, and reading those that have been made."""

from collections.abc import Iterator

from bot.core import hooks, readers
from bot.core.access import PLAYER, Where
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.readers import READER
from bot.core.request import Request
from bot.core.room import Room
from bot.features.claims import feature, roles, screens
from bot.features.claims.buttons import ClaimsButton, DraftButton
from bot.features.claims.typed import read_claim
from bot.features.muting import bans
from bot.store.mail import Button, Screen
from phases import Refusal
from phases.commands import MakeClaim
from phases.state import Claim


@feature.command(
    "claim",
    Where.BOTH,
    PLAYER,
    menu=Menu.GROUP | Menu.PRIVATE,
    one_window=True,
    run_together=True,
    names_seats=True,
)
async def claim(request: Request, room: Room) -> None:
    seat = _seat_with_a_voice(request, room)
    if request.text:
        await _make(request, room, read_claim(room, seat, request.text))
    elif request.private:
        request.reply(screens.role_picker(room, seat))
    else:
        button = Button(room.say("button-claim"), url=room.link("claims"))
        request.reply(Screen(room.say("claim-usage"), [[button]]))


@feature.command(
    "claims", Where.BOTH, READER, menu=Menu.GROUP, answers_in_private=True, after_end=True
)
@feature.start_link("claims", READER)
async def show_claims(request: Request, room: Room) -> None:
    await readers.admit(request, room)
    request.reply(_page_for(request, room))


@feature.button(ClaimsButton, Where.PRIVATE, PLAYER)
async def show_claims_by_button(request: Request, room: Room, button: ClaimsButton) -> None:
    (request.show if button.in_place else request.reply)(_page_for(request, room))


@feature.button(DraftButton, Where.PRIVATE, PLAYER)
async def go_on_with_draft(request: Request, room: Room, button: DraftButton) -> None:
    seat = _seat_with_a_voice(request, room)
    role, own_words = roles.named_by(room, seat, button.role), room.has_secret_setup
    if button.step == "send":
        await _make(request, room, MakeClaim(seat, role, button.findings, own_words))
    else:
        drafted = Claim(seat, room.view().day, role, tuple(button.findings), own_words)
        request.show(screens.draft(room, drafted, button))


@feature.on(hooks.PANEL_TOOLS)
def claim_button(room: ReadOnlyRoom, seat: int) -> Iterator[Button]:
    if _may_claim(room, seat) or room.view().claims:
        yield room.button(room.say("button-claim"), ClaimsButton())


def _page_for(request: Request, room: Room) -> Screen:
    seat = room.number_of(request.user.id)
    if seat and _may_claim(room, seat):
        return screens.role_picker(room, seat)
    return Screen(screens.claims_page(room))


async def _make(request: Request, room: Room, command: MakeClaim) -> None:
    await bans.require_voice(room, request.user.id)
    await play(room, command, toasted=command.seat if request.private else None)
    if request.private and room.view(command.seat).own.alive:
        request.show(Screen(room.say("claim-posted")))
    elif request.is_press:
        # The rules have told him that it is kept for his last words.
        request.show(Screen(room.say("picked")))


def _seat_with_a_voice(request: Request, room: Room) -> int:
    view = room.view(room.seat_of(request.user.id))
    if view.over:
        raise Refusal("game-over")
    # The hour first: at night the group must not learn from the answer who is out.
    if view.at_night and not request.private:
        raise Refusal("no-claims-at-night")
    view.own.check_voice()
    return view.own.number


def _may_claim(room: ReadOnlyRoom, seat: int) -> bool:
    try:
        room.view(seat).own.check_voice()
    except Refusal:
        return False
    return room.running

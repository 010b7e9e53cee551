"""A seat's moves, by button and by `/act`, its own or the director's in its name."""

from dataclasses import replace

from bot.core import renames, throttle
from bot.core.access import PLAYER, Where
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.prompts import prompt
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import known_moves, move_names, passing_words
from bot.features.moves import feature, panel, picker
from bot.features.moves.buttons import (
    LeadButton,
    MoveButton,
    PanelButton,
    PickButton,
    PickingButton,
    SendButton,
    WithdrawButton,
)
from bot.features.moves.picking import Picking
from bot.features.moves.typed import as_typed, read_arguments
from phases import Refusal, Text, Timing
from phases.commands import Send, Withdraw
from phases.resolve.offers import Offer
from phases.view import OwnView

_WAITING = (Timing.AT_ITS_STEP, Timing.STANDING)
_OFF = ("off", "撤回", "空", "撕")
_MOST_WORDS_IN_A_LABEL = 5


@feature.button(PanelButton, Where.PRIVATE)
async def show_panel(request: Request, room: Room, button: PanelButton) -> None:
    own = _acting_seat(request, room, button.seat)
    screen = panel.panel(room, own.number, by_proxy=room.sees_secrets(request.user.id))
    (request.reply if button.where == "new" else request.show)(screen, protected=True)


@feature.button(PickButton, Where.PRIVATE)
async def pick(request: Request, room: Room, button: PickButton) -> None:
    picking = _picking(request, room, button)
    if picking.ranked is not None and not picking.chosen and picking.rankable():
        request.show(picker.ranking(picking), protected=True)
    else:
        await _go_on(request, room, picking)


@feature.button(SendButton, Where.PRIVATE)
async def send(request: Request, room: Room, button: SendButton) -> None:
    picking = _picking(request, room, button)
    if button.confirmed_in is not None:
        await _send(request, room, picking)
    elif picking.ranked is None and picking.has_enough:
        await _finish(request, room, picking)
    else:
        await _go_on(request, room, picking)


@feature.button(LeadButton, Where.PRIVATE)
async def change_lead(request: Request, room: Room, button: LeadButton) -> None:
    picking = _picking(request, room, button)
    order = picking.offer.order
    if order and picking.lead not in (*order.args, *(order.ranked or ())):
        await _send(request, room, replace(picking, chosen=order.args, ranked=order.ranked))
    else:
        request.show(picker.picker_or_ranking(picking), protected=True)


@feature.button(WithdrawButton, Where.PRIVATE)
async def withdraw(request: Request, room: Room, button: WithdrawButton) -> None:
    own, name = _seat_and_move(request, room, button)
    await _submit(request, room, Withdraw(own.number, name, room.sees_secrets(request.user.id)))


@feature.command(
    "act",
    Where.PRIVATE,
    PLAYER,
    menu=Menu.PRIVATE,
    one_window=True,
    run_together=True,
    names_seats=True,
)
async def act(request: Request, room: Room) -> None:
    await act_as(request, room, room.seat_of(request.user.id), request.text)


async def act_as(request: Request, room: Room, seat: int, typed: str) -> None:
    own, proxy = room.view(seat).own, room.sees_secrets(request.user.id)
    if not typed:
        request.reply(panel.panel(room, own.number, by_proxy=proxy), protected=True)
        return
    if passed := passing_words(room, own.number).find(typed):
        await _pass(request, room, own, own.offer(passed))
        return
    name, rest = _move_and_rest(room, own, typed)
    picking = Picking.begin(room, own, own.offer(name))
    move = picking.offer.move
    begins_with_text = isinstance(picking.next_param, Text)
    if rest.casefold() in _OFF and not begins_with_text:
        await _submit(request, room, Withdraw(own.number, name, proxy))
    elif not rest and move.params and not begins_with_text:
        request.reply(picker.picker_or_ranking(picking), protected=True)
    else:
        await renames.look_up(request, room, *rest.split()[: len(move.targets)])
        picking = read_arguments(replace(picking, lead=own.number), rest)
        lacks_its_text = isinstance(picking.next_param, Text)
        await (_ask_for_text if lacks_its_text else _finish)(request, room, picking)


def _acting_seat(request: Request, room: Room, number: int) -> OwnView:
    """Authority comes from the stored game; the button only says which seat is meant."""
    if not room.running:
        raise Refusal("game-over" if room.has_begun else "not-begun")
    if not room.sees_secrets(request.user.id) and room.seat_of(request.user.id) != number:
        raise Refusal("stale")
    if number > len(room.match.players):
        raise Refusal("no-such-seat", number=number)
    return room.view(number).own


def _seat_and_move(request: Request, room: Room, button: MoveButton) -> tuple[OwnView, str]:
    own, name = _acting_seat(request, room, button.seat), room.book.name_of(button.move)
    if name not in known_moves(room, own.number):
        raise Refusal("stale")
    return own, name


def _picking(request: Request, room: Room, button: PickingButton) -> Picking:
    own, name = _seat_and_move(request, room, button)
    return Picking.read(room, own, own.offer(name), button)


def _move_and_rest(room: Room, own: OwnView, typed: str) -> tuple[str, str]:
    """A move's label may have spaces, and the longest that fits is the one meant."""
    names = move_names(room, own.number)
    for count in range(_MOST_WORDS_IN_A_LABEL, 0, -1):
        words = typed.split(maxsplit=count)
        if name := names.find(" ".join(words[:count])):
            return name, "".join(words[count:])
    word = typed.split()[0]
    # A secret set-up words this one alike for every move, whether or not it exists.
    if room.has_secret_setup:
        raise Refusal("no-such-skill", move=word)
    raise Refusal("unknown-move", typed=word)


async def _pass(request: Request, room: Room, own: OwnView, offer: Offer) -> None:
    if offer.order:
        proxy = room.sees_secrets(request.user.id)
        await _submit(request, room, Withdraw(own.number, offer.move.name, proxy))
    else:
        request.reply(room.say("move-passed", move=room.say.move(offer.move)), protected=True)


async def _go_on(request: Request, room: Room, picking: Picking) -> None:
    if picking.next_param is None:
        await _finish(request, room, picking)
    elif isinstance(picking.next_param, Text):
        await _ask_for_text(request, room, picking)
    else:
        request.show(picker.picker(picking), protected=True)


async def _ask_for_text(request: Request, room: Room, picking: Picking) -> None:
    say, seat, proxy = room.say, picking.own.number, room.sees_secrets(request.user.id)
    command, prefix = ("for", f"{seat} act ") if proxy else ("act", "")
    await prompt(request, room, command, prefix + as_typed(picking), say.hint(picking.offer.move))


async def _finish(request: Request, room: Room, picking: Picking) -> None:
    if picking.offer.move.timing is Timing.INSTANT:
        picking.own.check(picking.offer, picking.chosen)
        request.show(picker.confirmation(picking), protected=True)
    else:
        await _send(request, room, picking)


async def _send(request: Request, room: Room, picking: Picking) -> None:
    command = picking.command(proxy=room.sees_secrets(request.user.id))
    await _submit(request, room, command, waits=picking.offer.move.timing in _WAITING)


async def _submit(
    request: Request, room: Room, command: Send | Withdraw, *, waits: bool = True
) -> None:
    seat, is_alive = command.seat, room.view(command.seat).own.alive
    # A toast and the redrawn panel are receipt enough, but a move done at once has news to tell.
    toasted = seat if request.is_press and waits and is_alive and not command.proxy else None
    by = request.user if command.proxy else None
    events = await play(room, command, sent=request.update.sent, by=by, toasted=toasted)
    if not command.proxy and any(len(one.seats) > 1 for one in events):
        throttle.count_team_move(room, seat)
    own = room.view(seat).own
    private = [one for one in events if seat in one.seats and "order" in one.details]
    # A move that is done in public has no receipt of its own, so its announcement serves.
    receipts = private or [one for one in events if one.audience == "all"]
    if request.is_press or command.proxy or not private:
        request.answer(panel.told(room, own, receipts[0]) if receipts else room.say("noted"))
    if request.is_press and room.running:
        request.show(panel.panel(room, own.number, by_proxy=command.proxy), protected=True)

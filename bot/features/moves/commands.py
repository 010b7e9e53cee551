"""A seat's moves, by button and by `/act`, its own or the director's in its name."""

import re
from dataclasses import replace

from bot.core import mentions, renames, throttle
from bot.core.access import PLAYER, Where
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.prompts import prompt
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import move_named, seat_meant
from bot.features.moves import feature, panel
from bot.features.moves.panel import Picking
from bot.text import markup
from bot.text.names import Glossary
from phases import Choice, Refusal, Seat, Target, Text, Timing
from phases.commands import Send, Withdraw
from phases.declare.moves import Move
from phases.resolve.offers import (
    Offer,
    check_arguments,
    find_move,
    offer_of,
    params_now,
    seat_numbered,
    vocabulary,
)
from phases.state import Order

_BETWEEN_SEATS = re.compile(rf"(?<=[\d号號{mentions.END}])[,，、]")
_WAITING = (Timing.AT_ITS_STEP, Timing.STANDING)


@feature.untyped_button("panel", Where.PRIVATE)
async def show_panel(request: Request, room: Room) -> None:
    seat = acting_seat(request, room, request.number(0))
    screen = panel.panel(room, seat, by_proxy=room.sees_secrets(request.user.id))
    (request.reply if request.args[1:] == ["new"] else request.show)(screen, protected=True)


@feature.untyped_button("pick", Where.PRIVATE)
async def pick(request: Request, room: Room) -> None:
    picking = _picking(request, room)
    move = picking.offer.move
    if not panel.is_complete(room, picking):
        if isinstance(move.params[len(picking.chosen) * (not picking.ranks)], Text):
            await _ask_for_text(request, room, picking)
        else:
            request.show(panel.picker(room, picking), protected=True)
    elif move.timing is Timing.INSTANT:
        _confirm(request, room, picking)
    else:
        await _send(request, room, picking)


@feature.untyped_button("send", Where.PRIVATE)
async def send(request: Request, room: Room) -> None:
    await _send(request, room, _picking(request, room))


@feature.untyped_button("lead", Where.PRIVATE)
async def change_lead(request: Request, room: Room) -> None:
    picking = _picking(request, room)
    order = picking.offer.order
    if order and picking.lead.number not in order.args:
        await _send(request, room, replace(picking, chosen=order.args))
    else:
        request.show(panel.picker(room, picking), protected=True)


@feature.untyped_button("undo-move", Where.PRIVATE)
async def withdraw(request: Request, room: Room) -> None:
    seat, name = _seat_and_move(request, room)
    await _submit(
        request, room, seat, Withdraw(seat.number, name, room.sees_secrets(request.user.id))
    )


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


async def act_as(request: Request, room: Room, seat: Seat, typed: str) -> None:
    proxy = room.sees_secrets(request.user.id)
    if not typed:
        request.reply(panel.panel(room, seat, by_proxy=proxy), protected=True)
        return
    first, rest = [*typed.split(maxsplit=1), ""][:2]
    if (name := move_named(room, first)) is None:
        raise Refusal("unknown-move", typed=first)
    offer = _offer(room, seat, name)
    if rest.casefold() in ("off", "撤回") and not _takes_text(offer.move):
        await _submit(request, room, seat, Withdraw(seat.number, name, proxy))
        return
    if any(isinstance(param, Target) for param in offer.move.params):
        await renames.look_up(request, room, *rest.split())
    picking = _read_arguments(room, Picking(seat, offer, seat), rest)
    if not rest and offer.move.params:
        if _takes_text(offer.move):
            await _ask_for_text(request, room, picking)
        else:
            request.reply(
                panel.picker(room, panel.begin_picking(room, seat, offer)), protected=True
            )
    elif offer.move.timing is Timing.INSTANT:
        _confirm(request, room, picking)
    else:
        await _send(request, room, picking)


def acting_seat(request: Request, room: Room, number: int) -> Seat:
    """Authority comes from the stored game; the button only says which seat is meant."""
    if not room.running:
        raise Refusal("game-over" if room.match.game else "not-begun")
    if room.sees_secrets(request.user.id):
        return seat_numbered(room.scene, number)
    seat = room.seat_of(request.user.id)
    if seat.number != number:
        raise Refusal("stale")
    return seat


def _seat_and_move(request: Request, room: Room) -> tuple[Seat, str]:
    seat = acting_seat(request, room, request.number(1))
    if request.number(0) != room.round or not room.book.moves_named(request.word(2)):
        raise Refusal("stale")
    return seat, request.word(2)


def _picking(request: Request, room: Room) -> Picking:
    seat, name = _seat_and_move(request, room)
    offer = _offer(room, seat, name)
    lead = seat_numbered(room.scene, request.number(3)) if offer.move.has_lead else seat
    words = [word for word in request.word(4).split(",") if word]
    chosen: list[int | str] = []
    picking = Picking(seat, offer, lead)
    params = offer.move.params * (panel.MOST_RANKED if picking.ranks else 1)
    for word, param in zip(words, params, strict=False):
        if isinstance(param, Target) and word.isascii() and word.isdigit():
            chosen.append(seat_numbered(room.scene, int(word)).number)
        elif not (isinstance(param, Choice) and word in vocabulary(room.scene, param)):
            raise Refusal("stale")
        else:
            chosen.append(word)
    return replace(picking, chosen=chosen)


def _offer(room: Room, seat: Seat, name: str) -> Offer:
    scene = room.scene
    move, draft = find_move(scene, seat, name)
    return offer_of(scene, seat, move, draft=draft)


def _read_arguments(room: Room, picking: Picking, typed: str) -> Picking:
    move = picking.offer.move
    params = params_now(room.scene, picking.seat, move)
    if params and isinstance(params[-1], Text):
        pairs = zip(params, typed.split(maxsplit=len(params) - 1), strict=False)
        return replace(picking, chosen=[_read_argument(room, move, *pair) for pair in pairs])
    words = _BETWEEN_SEATS.sub(" ", typed).split()
    if not words:
        return picking
    keywords = Glossary(room.library, room.book.name, "word", ("by", "anyone"))
    found = [keywords.find(word) for word in words]
    if "by" in found[1:-1]:
        place = found.index("by", 1)
        picking = replace(
            picking, lead=room.game.seat(seat_meant(room, " ".join(words[place + 1 :])))
        )
        words = words[:place]
        if not move.has_lead:
            raise Refusal("no-lead", move=move.name)
    if picking.ranks:
        ranked = [] if found == ["anyone"] else [seat_meant(room, word) for word in words]
        return replace(picking, chosen=ranked)
    if len(words) > len(params):
        # The last argument may be a name of several words, but not several seats.
        first, last = words[: len(params) - 1], words[len(params) - 1 :]
        if not params or all(word.isdecimal() for word in last):
            raise Refusal("argument-count", move=move.name)
        words = [*first, " ".join(last)]
    pairs = zip(params, words, strict=False)
    return replace(picking, chosen=[_read_argument(room, move, *pair) for pair in pairs])


def _read_argument(room: Room, move: Move, param: Target | Choice | Text, typed: str) -> int | str:
    if isinstance(param, Target):
        return seat_meant(room, typed)
    if isinstance(param, Text):
        return markup.clean(mentions.untagged(typed))
    kind = "role" if param.of == "role" else "word"
    word = Glossary(room.library, room.book.name, kind, vocabulary(room.scene, param)).find(typed)
    if word is None:
        raise Refusal("bad-choice", move=move.name)
    return word


def _takes_text(move: Move) -> bool:
    return [type(param) for param in move.params] == [Text]


async def _ask_for_text(request: Request, room: Room, picking: Picking) -> None:
    name, proxy = picking.offer.move.name, room.sees_secrets(request.user.id)
    command, prefix = ("for", f"{picking.seat.number} act ") if proxy else ("act", "")
    so_far = " ".join(map(str, [name, *picking.chosen]))
    await prompt(request, room, command, f"{prefix}{so_far} ", room.say(f"move-{name}.hint"))


def _confirm(request: Request, room: Room, picking: Picking) -> None:
    move, seat = picking.offer.move, picking.seat
    order = Order(seat.number, move.name, move.key, list(picking.chosen))
    check_arguments(room.scene, seat, move, order, draft=False)
    request.show(panel.confirmation(room, picking), protected=True)


async def _send(request: Request, room: Room, picking: Picking) -> None:
    seat, move = picking.seat, picking.offer.move
    command = Send(seat.number, move.name, proxy=room.sees_secrets(request.user.id))
    if picking.ranks:
        command.ranked = [int(number) for number in picking.chosen]
    else:
        command.args = list(picking.chosen)
    if picking.lead is not seat:
        command.lead = picking.lead.number
    await _submit(request, room, seat, command)


async def _submit(request: Request, room: Room, seat: Seat, command: Send | Withdraw) -> None:
    say = room.say
    # A toast and the redrawn panel are receipt enough, but a move done at once has news to tell.
    waits = all(move.timing in _WAITING for move in room.book.moves_named(command.move))
    toasted = (
        seat.number if request.is_press and waits and seat.alive and not command.proxy else None
    )
    by = request.user if command.proxy else None
    events = await play(room, command, sent=request.update.sent, by=by, toasted=toasted)
    if not command.proxy and any(len(one.seats) > 1 for one in events):
        throttle.count_team_move(room, seat)
    own = [one for one in events if seat.number in one.seats and "order" in one.details]
    # A move that is done in public brings no letter, so its announcement serves as the receipt.
    receipts = own or [one for one in events if one.audience == "all"]
    if request.is_press or command.proxy or not own:
        request.answer(panel.told(room, seat, receipts[0]) if receipts else say("noted"))
    if request.is_press and room.running:
        request.show(panel.panel(room, seat, by_proxy=command.proxy), protected=True)

"""A seat's moves, by button and by `/act`, its own or the director's in its name."""

import re
from dataclasses import replace

from bot.hosting import haste
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.incoming import mentions, renames
from bot.incoming.ask import Ask
from bot.incoming.handlers.talk import prompt
from bot.incoming.registry import Where, game_command, press, seated
from bot.incoming.seats import move_named, seat_meant
from bot.screens import panel
from bot.screens.panel import Picking
from bot.words import markup
from bot.words.names import Glossary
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


@press("panel", Where.PRIVATE)
async def show_panel(ask: Ask, table: Table) -> None:
    seat = acting_seat(ask, table, ask.number(0))
    screen = panel.panel(table, seat, by_proxy=table.sees_secrets(ask.user.id))
    (ask.reply if ask.args[1:] == ["new"] else ask.show)(screen, protected=True)


@press("pick", Where.PRIVATE)
async def pick(ask: Ask, table: Table) -> None:
    picking = _picking(ask, table)
    move = picking.offer.move
    if not panel.is_complete(table, picking):
        if isinstance(move.params[len(picking.chosen) * (not picking.ranks)], Text):
            await _ask_for_text(ask, table, picking)
        else:
            ask.show(panel.picker(table, picking), protected=True)
    elif move.timing is Timing.INSTANT:
        _confirm(ask, table, picking)
    else:
        await _send(ask, table, picking)


@press("send", Where.PRIVATE)
async def send(ask: Ask, table: Table) -> None:
    await _send(ask, table, _picking(ask, table))


@press("lead", Where.PRIVATE)
async def change_lead(ask: Ask, table: Table) -> None:
    picking = _picking(ask, table)
    order = picking.offer.order
    if order and picking.lead.number not in order.args:
        await _send(ask, table, replace(picking, chosen=order.args))
    else:
        ask.show(panel.picker(table, picking), protected=True)


@press("undo-move", Where.PRIVATE)
async def withdraw(ask: Ask, table: Table) -> None:
    seat, name = _seat_and_move(ask, table)
    await _submit(ask, table, seat, Withdraw(seat.number, name, table.sees_secrets(ask.user.id)))


@game_command("act", Where.PRIVATE, seated)
async def act(ask: Ask, table: Table) -> None:
    await act_as(ask, table, table.seat_of(ask.user.id), ask.text)


async def act_as(ask: Ask, table: Table, seat: Seat, typed: str) -> None:
    proxy = table.sees_secrets(ask.user.id)
    if not typed:
        ask.reply(panel.panel(table, seat, by_proxy=proxy), protected=True)
        return
    first, rest = [*typed.split(maxsplit=1), ""][:2]
    if (name := move_named(table, first)) is None:
        raise Refusal("unknown-move", typed=first)
    offer = _offer(table, seat, name)
    if rest.casefold() in ("off", "撤回") and not _takes_text(offer.move):
        await _submit(ask, table, seat, Withdraw(seat.number, name, proxy))
        return
    if any(isinstance(param, Target) for param in offer.move.params):
        await renames.look_up(ask, table, *rest.split())
    picking = _read_arguments(table, Picking(seat, offer, seat), rest)
    if not rest and offer.move.params:
        if _takes_text(offer.move):
            await _ask_for_text(ask, table, picking)
        else:
            ask.reply(panel.picker(table, panel.begin_picking(table, seat, offer)), protected=True)
    elif offer.move.timing is Timing.INSTANT:
        _confirm(ask, table, picking)
    else:
        await _send(ask, table, picking)


def acting_seat(ask: Ask, table: Table, number: int) -> Seat:
    """Authority comes from the stored game; the button only says which seat is meant."""
    if not table.running:
        raise Refusal("game-over" if table.match.game else "not-begun")
    if table.sees_secrets(ask.user.id):
        return seat_numbered(table.scene, number)
    seat = table.seat_of(ask.user.id)
    if seat.number != number:
        raise Refusal("stale")
    return seat


def _seat_and_move(ask: Ask, table: Table) -> tuple[Seat, str]:
    seat = acting_seat(ask, table, ask.number(1))
    if ask.number(0) != table.round or not table.book.moves_named(ask.word(2)):
        raise Refusal("stale")
    return seat, ask.word(2)


def _picking(ask: Ask, table: Table) -> Picking:
    seat, name = _seat_and_move(ask, table)
    offer = _offer(table, seat, name)
    lead = seat_numbered(table.scene, ask.number(3)) if offer.move.has_lead else seat
    words = [word for word in ask.word(4).split(",") if word]
    chosen: list[int | str] = []
    picking = Picking(seat, offer, lead)
    params = offer.move.params * (panel.MOST_RANKED if picking.ranks else 1)
    for word, param in zip(words, params, strict=False):
        if isinstance(param, Target) and word.isascii() and word.isdigit():
            chosen.append(seat_numbered(table.scene, int(word)).number)
        elif not (isinstance(param, Choice) and word in vocabulary(table.scene, param)):
            raise Refusal("stale")
        else:
            chosen.append(word)
    return replace(picking, chosen=chosen)


def _offer(table: Table, seat: Seat, name: str) -> Offer:
    scene = table.scene
    move, draft = find_move(scene, seat, name)
    return offer_of(scene, seat, move, draft=draft)


def _read_arguments(table: Table, picking: Picking, typed: str) -> Picking:
    move = picking.offer.move
    params = params_now(table.scene, picking.seat, move)
    if params and isinstance(params[-1], Text):
        pairs = zip(params, typed.split(maxsplit=len(params) - 1), strict=False)
        return replace(picking, chosen=[_read_argument(table, move, *pair) for pair in pairs])
    words = _BETWEEN_SEATS.sub(" ", typed).split()
    if not words:
        return picking
    keywords = Glossary(table.shelf, table.book.name, "word", ("by", "anyone"))
    found = [keywords.find(word) for word in words]
    if "by" in found[1:-1]:
        place = found.index("by", 1)
        picking = replace(
            picking, lead=table.game.seat(seat_meant(table, " ".join(words[place + 1 :])))
        )
        words = words[:place]
        if not move.has_lead:
            raise Refusal("no-lead", move=move.name)
    if picking.ranks:
        ranked = [] if found == ["anyone"] else [seat_meant(table, word) for word in words]
        return replace(picking, chosen=ranked)
    if len(words) > len(params):
        # The last argument may be a name of several words, but not several seats.
        first, last = words[: len(params) - 1], words[len(params) - 1 :]
        if not params or all(word.isdecimal() for word in last):
            raise Refusal("argument-count", move=move.name)
        words = [*first, " ".join(last)]
    pairs = zip(params, words, strict=False)
    return replace(picking, chosen=[_read_argument(table, move, *pair) for pair in pairs])


def _read_argument(
    table: Table, move: Move, param: Target | Choice | Text, typed: str
) -> int | str:
    if isinstance(param, Target):
        return seat_meant(table, typed)
    if isinstance(param, Text):
        return markup.clean(mentions.untagged(typed))
    kind = "role" if param.of == "role" else "word"
    word = Glossary(table.shelf, table.book.name, kind, vocabulary(table.scene, param)).find(typed)
    if word is None:
        raise Refusal("bad-choice", move=move.name)
    return word


def _takes_text(move: Move) -> bool:
    return [type(param) for param in move.params] == [Text]


async def _ask_for_text(ask: Ask, table: Table, picking: Picking) -> None:
    name, proxy = picking.offer.move.name, table.sees_secrets(ask.user.id)
    command, prefix = ("for", f"{picking.seat.number} act ") if proxy else ("act", "")
    so_far = " ".join(map(str, [name, *picking.chosen]))
    await prompt(ask, table, command, f"{prefix}{so_far} ", table.say(f"move-{name}.hint"))


def _confirm(ask: Ask, table: Table, picking: Picking) -> None:
    move, seat = picking.offer.move, picking.seat
    order = Order(seat.number, move.name, move.key, list(picking.chosen))
    check_arguments(table.scene, seat, move, order, draft=False)
    ask.show(panel.confirmation(table, picking), protected=True)


async def _send(ask: Ask, table: Table, picking: Picking) -> None:
    seat, move = picking.seat, picking.offer.move
    command = Send(seat.number, move.name, proxy=table.sees_secrets(ask.user.id))
    if picking.ranks:
        command.ranked = [int(number) for number in picking.chosen]
    else:
        command.args = list(picking.chosen)
    if picking.lead is not seat:
        command.lead = picking.lead.number
    await _submit(ask, table, seat, command)


async def _submit(ask: Ask, table: Table, seat: Seat, command: Send | Withdraw) -> None:
    say = table.say
    # A toast and the redrawn panel are receipt enough, but a move done at once has news to tell.
    waits = all(move.timing in _WAITING for move in table.book.moves_named(command.move))
    toasted = seat.number if ask.is_press and waits and seat.alive and not command.proxy else None
    by = ask.user if command.proxy else None
    events = await play(table, command, sent=ask.said.sent, by=by, toasted=toasted)
    if not command.proxy and any(len(one.seats) > 1 for one in events):
        haste.count_team_move(table, seat)
    own = [one for one in events if seat.number in one.seats and "order" in one.details]
    # A move that is done in public brings no letter, so its announcement serves as the receipt.
    receipts = own or [one for one in events if one.audience == "all"]
    if ask.is_press or command.proxy or not own:
        ask.answer(panel.told(table, seat, receipts[0]) if receipts else say("noted"))
    if ask.is_press and table.running:
        ask.show(panel.panel(table, seat, by_proxy=command.proxy), protected=True)

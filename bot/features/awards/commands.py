"""Naming awards, giving them and voting on them."""

import re

from bot.core import hooks
from bot.core.access import (
    SEEING_DIRECTOR,
    Where,
)
from bot.core.captions import card_signs
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.awards import feature, giving
from bot.features.desk.overview import back
from bot.features.muting import bans
from bot.store.mail import Button, Screen
from bot.store.records import Award
from bot.text.layout import grid, lines
from bot.text.markup import bold, name
from phases import Seat
from phases.resolve.offers import seat_numbered
from phases.state import COLOURS

_RENAMING = re.compile(r"rename (\d{1,4}) (.*)", re.DOTALL)


@feature.on(hooks.DESK_PAGES)
def desk_page(room: ReadOnlyRoom) -> list[Button]:
    return [room.button(room.say("desk-awards"), "desk", "awards")] if room.game.over else []


def listing(room: ReadOnlyRoom) -> Screen:
    say = room.say
    own = {place: award for place, award in enumerate(room.match.awards) if award.name}
    rows = grid(
        [room.button(name(award.name), "desk", "award", at) for at, award in own.items()], 2
    )
    new = [
        room.button(say("button-new-award"), "type", "award"),
        room.button(say("button-new-honorary"), "type", "award", "honorary"),
    ]
    carded = [
        room.seat_button(seat.number, "desk", "cards", seat.number, sign=card_signs(seat) + " ")
        for seat in room.game.seats
        if any(seat.cards.held)
    ]
    text = lines(
        bold(say("awards-title")),
        (_line(room, award) for award in own.values()),
        say("awards-about"),
        say("awards-cards-hint") if carded else "",
    )
    return Screen(text, [*rows, new, *grid(carded, 2), back(room)])


def one(room: ReadOnlyRoom, place: int) -> Screen:
    say, award = room.say, giving.at(room, place)
    changes = [
        room.button(say("button-rename-award"), "type", "award", "rename", place + 1),
        room.button(say("button-delete-award"), "ask", "unaward", place),
    ]
    if award.votes is not None:
        end = room.button(say("button-end-vote"), "ask", "endvote", place)
        return Screen(_line(room, award), [[end], changes, back(room, "awards")])
    fit = [seat.number for seat in room.game.seats if giving.may_have(seat, award)]
    rows = grid(
        [
            room.seat_button(number, "award", place, number, int(not has), sign="✅ " * has)
            for number, has in ((number, number in award.seats) for number in fit)
        ]
    )
    vote = [] if award.seats else [room.button(say("button-award-vote"), "award", place, 0)]
    barred = [seat.number for seat in room.game.seats if seat.number not in fit]
    text = lines(
        _line(room, award),
        say("award-hint"),
        say("award-barred", seats=say.seats(barred)) if barred else "",
    )
    return Screen(text, [*rows, vote, changes, back(room, "awards")])


def cards_of(room: ReadOnlyRoom, seat: Seat) -> Screen:
    """After the game a card can only be taken back."""
    buttons = [
        room.button(f"➖ {room.say.word(colour)}", "ask", "uncard", seat.number, colour)
        for colour in COLOURS
        if getattr(seat.cards, colour)
    ]
    return Screen(f"{room.label(seat.number)} {card_signs(seat)}", [buttons, back(room, "awards")])


@feature.command("award", Where.PRIVATE, SEEING_DIRECTOR)
async def name_award(request: Request, room: Room) -> None:
    giving.require_open(room)
    await bans.require_voice(room, request.user.id)
    if renaming := _RENAMING.fullmatch(request.text):
        place = int(renaming[1]) - 1
        giving.rename(giving.at(room, place), renaming[2])
        request.reply(one(room, place))
        return
    typed = request.text.removeprefix("honorary ")
    request.reply(one(room, giving.create(room, typed, honorary=typed != request.text)))


@feature.untyped_button("award", Where.PRIVATE, SEEING_DIRECTOR)
async def give_award(request: Request, room: Room) -> None:
    place = request.number(0, 0, len(room.match.awards) - 1)
    if number := request.number(1):
        change = giving.give if request.number(2, 0, 1) else giving.take_back
        change(room, giving.at(room, place), seat_numbered(room.scene, number))
        request.show(one(room, place))
    else:
        giving.put_to_vote(room, place)
        request.show(listing(room))


@feature.untyped_button("nominate", Where.GROUP)
async def nominate(request: Request, room: Room) -> None:
    award = giving.at(room, request.number(0))
    nominee = seat_numbered(room.scene, request.number(1))
    giving.nominate(room, award, room.seat_of(request.user.id), nominee)
    request.answer(room.say("event-ballot-taken", seat=room.say.seat(nominee.number)))


def _line(room: ReadOnlyRoom, award: Award) -> str:
    say = room.say
    title = name(award.name) + say("award-honorary") * award.honorary
    line = say("award-given", name=title, seats=say.seats(giving.holders(award)))
    return line if award.votes is None else say("award-voting", award=line, count=len(award.votes))

"""Naming awards, giving them and voting on them."""

import re

from bot.hosting import awards, bans
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.handlers.clock import require_director
from bot.incoming.registry import Where, directing, game_command, press
from bot.screens.boards import card_signs
from bot.screens.desk.overview import back
from bot.screens.view import View, grid, lines
from bot.store.mail import Screen
from bot.store.records import Award
from bot.words.markup import bold, name
from phases import Seat
from phases.resolve.offers import seat_numbered
from phases.state import COLOURS

_RENAMING = re.compile(r"rename (\d{1,4}) (.*)", re.DOTALL)


def listing(view: View) -> Screen:
    say = view.say
    own = {place: award for place, award in enumerate(view.match.awards) if award.name}
    rows = grid(
        [view.button(name(award.name), "desk", "award", at) for at, award in own.items()], 2
    )
    new = [
        view.button(say("button-new-award"), "type", "award"),
        view.button(say("button-new-honorary"), "type", "award", "honorary"),
    ]
    carded = [
        view.seat_button(seat.number, "desk", "cards", seat.number, sign=card_signs(seat) + " ")
        for seat in view.game.seats
        if any(seat.cards.held)
    ]
    text = lines(
        bold(say("awards-title")),
        (_line(view, award) for award in own.values()),
        say("awards-about"),
        say("awards-cards-hint") if carded else "",
    )
    return Screen(text, [*rows, new, *grid(carded, 2), back(view)])


def one(view: View, place: int) -> Screen:
    say, award = view.say, awards.at(view, place)
    changes = [
        view.button(say("button-rename-award"), "type", "award", "rename", place + 1),
        view.button(say("button-delete-award"), "ask", "unaward", place),
    ]
    if award.votes is not None:
        end = view.button(say("button-end-vote"), "ask", "endvote", place)
        return Screen(_line(view, award), [[end], changes, back(view, "awards")])
    fit = [seat.number for seat in view.game.seats if awards.may_have(seat, award)]
    rows = grid(
        [
            view.seat_button(number, "award", place, number, int(not has), sign="✅ " * has)
            for number, has in ((number, number in award.seats) for number in fit)
        ]
    )
    vote = [] if award.seats else [view.button(say("button-award-vote"), "award", place, 0)]
    barred = [seat.number for seat in view.game.seats if seat.number not in fit]
    text = lines(
        _line(view, award),
        say("award-hint"),
        say("award-barred", seats=say.seats(barred)) if barred else "",
    )
    return Screen(text, [*rows, vote, changes, back(view, "awards")])


def cards_of(view: View, seat: Seat) -> Screen:
    """After the game a card can only be taken back."""
    buttons = [
        view.button(f"➖ {view.say.word(colour)}", "ask", "uncard", seat.number, colour)
        for colour in COLOURS
        if getattr(seat.cards, colour)
    ]
    return Screen(f"{view.label(seat.number)} {card_signs(seat)}", [buttons, back(view, "awards")])


@game_command("award", Where.PRIVATE, directing)
async def name_award(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    awards.require_open(table)
    await bans.require_voice(table, ask.user.id)
    if renaming := _RENAMING.fullmatch(ask.text):
        place = int(renaming[1]) - 1
        awards.rename(awards.at(table, place), renaming[2])
        ask.reply(one(table, place))
        return
    typed = ask.text.removeprefix("honorary ")
    ask.reply(one(table, awards.create(table, typed, honorary=typed != ask.text)))


@press("award", Where.PRIVATE)
async def give_award(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    place = ask.number(0, 0, len(table.match.awards) - 1)
    if number := ask.number(1):
        change = awards.give if ask.number(2, 0, 1) else awards.take_back
        change(table, awards.at(table, place), seat_numbered(table.scene, number))
        ask.show(one(table, place))
    else:
        awards.put_to_vote(table, place)
        ask.show(listing(table))


@press("nominate", Where.GROUP)
async def nominate(ask: Ask, table: Table) -> None:
    award = awards.at(table, ask.number(0))
    nominee = seat_numbered(table.scene, ask.number(1))
    awards.nominate(table, award, table.seat_of(ask.user.id), nominee)
    ask.answer(table.say("event-ballot-taken", seat=table.say.seat(nominee.number)))


def _line(view: View, award: Award) -> str:
    say = view.say
    title = name(award.name) + say("award-honorary") * award.honorary
    line = say("award-given", name=title, seats=say.seats(awards.holders(award)))
    return line if award.votes is None else say("award-voting", award=line, count=len(award.votes))

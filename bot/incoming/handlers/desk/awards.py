"""Naming awards, giving them and voting on them."""

from bot.hosting import awards
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.handlers.clock import require_director
from bot.incoming.registry import Where, directing, game_command, press
from bot.screens.desk.overview import back
from bot.screens.view import View, grid, lines
from bot.store.mail import Screen
from bot.store.records import Award
from bot.words.markup import bold, name
from phases.offers import seat_numbered


def listing(view: View) -> Screen:
    say, own = view.say, view.match.awards
    rows = grid(
        [view.button(name(award.name), "desk", "award", at) for at, award in enumerate(own)], 2
    )
    new = [
        view.button(say("button-new-award"), "type", "award"),
        view.button(say("button-new-honorary"), "type", "award", "honorary"),
    ]
    text = lines(
        bold(say("awards-title")), (_line(view, award) for award in own), say("awards-about")
    )
    return Screen(text, [*rows, new, back(view)])


def one(view: View, place: int) -> Screen:
    award = view.match.awards[place]
    fit = [seat.number for seat in view.game.seats if awards.may_have(seat, award)]
    rows = grid(
        [
            view.seat_button(number, "award", place, number, int(not has), sign="✅ " * has)
            for number, has in ((number, number in award.seats) for number in fit)
        ]
    )
    vote = view.button(view.say("button-award-vote"), "award", place, 0)
    barred = [seat.number for seat in view.game.seats if seat.number not in fit]
    text = lines(
        _line(view, award),
        view.say("award-hint"),
        view.say("award-barred", seats=view.say.seats(barred)) if barred else "",
    )
    return Screen(text, [*rows, [vote], back(view, "awards")])


@game_command("award", Where.PRIVATE, directing)
async def name_award(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    awards.require_open(table)
    typed = ask.text.removeprefix("honorary ")
    ask.reply(one(table, awards.create(table, typed, honorary=typed != ask.text)))


@press("award", Where.PRIVATE)
async def give_award(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    place = ask.number(0, 0, len(table.match.awards) - 1)
    if number := ask.number(1):
        change = awards.give if ask.number(2, 0, 1) else awards.take_back
        change(table, table.match.awards[place], seat_numbered(table.scene, number))
        ask.show(one(table, place))
    else:
        awards.put_to_vote(table, place)
        ask.show(listing(table))


@press("nominate", Where.GROUP)
async def nominate(ask: Ask, table: Table) -> None:
    award = table.match.awards[ask.number(0, 0, len(table.match.awards) - 1)]
    nominee = seat_numbered(table.scene, ask.number(1))
    awards.nominate(table, award, table.seat_of(ask.user.id), nominee)
    ask.answer(table.say("event-ballot-taken", seat=table.say.seat(nominee.number)))


def _line(view: View, award: Award) -> str:
    say = view.say
    title = name(award.name) + say("award-honorary") * award.honorary
    line = say("award-given", name=title, seats=say.seats(awards.holders(award)))
    return line if award.votes is None else say("award-voting", award=line, count=len(award.votes))

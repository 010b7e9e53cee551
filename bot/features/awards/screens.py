"""The desk's pages of awards."""

from bot.core import hooks
from bot.core.captions import card_signs
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.awards import buttons, feature, giving
from bot.features.desk.buttons import back
from bot.features.desk.cards import take_back_row
from bot.store.mail import Button, Screen
from bot.store.matches import Award
from bot.text.layout import grid, lines
from bot.text.markup import bold, name


@feature.on(hooks.DESK_PAGES)
def desk_page(room: ReadOnlyRoom) -> list[Button]:
    return [] if room.running else [room.button(room.say("desk-awards"), buttons.AwardsButton())]


def listing(room: ReadOnlyRoom) -> Screen:
    say = room.say
    awards = {place: award for place, award in enumerate(room.match.awards) if award.name}
    named = [room.button(name(one.name), buttons.AwardButton(at)) for at, one in awards.items()]
    new = [
        [room.button(say("button-new-award"), buttons.NameAwardButton())],
        [room.button(say("button-new-honorary"), buttons.NameAwardButton("honorary"))],
    ]
    carded = [
        room.seat_button(seat.number, buttons.CardsButton(seat.number), sign=card_signs(seat) + " ")
        for seat in room.view().seats
        if any(seat.cards)
    ]
    text = lines(
        bold(say("awards-title")),
        (_line(room, award) for award in awards.values()),
        say("awards-about"),
        say("awards-cards-hint") if carded else "",
    )
    return Screen(text, [*grid(named, 2), *new, *grid(carded, 2), back(room)])


def award_page(room: ReadOnlyRoom, place: int) -> Screen:
    say, award = room.say, giving.at(room, place)
    last_rows = [
        [
            room.button(say("button-rename-award"), buttons.NameAwardButton("rename", place + 1)),
            room.button(say("button-delete-award"), buttons.DeleteButton(place)),
        ],
        back(room, buttons.AwardsButton()),
    ]
    if award.votes is not None:
        end = room.button(say("button-end-vote"), buttons.EndVoteButton(place))
        return Screen(_line(room, award), [[end], *last_rows])
    eligible, seats = giving.eligible(room, award), []
    for number in eligible:
        has_it = number in award.seats
        give = buttons.GiveButton(place, number, not has_it)
        seats.append(room.seat_button(number, give, sign="✅ " if has_it else ""))
    rows = grid(seats)
    if not award.seats:
        rows.append([room.button(say("button-award-vote"), buttons.GiveButton(place, 0))])
    barred = [seat.number for seat in room.view().seats if seat.number not in eligible]
    text = lines(
        _line(room, award),
        say("award-hint"),
        say("award-barred", seats=say.seats(barred)) if barred else "",
    )
    return Screen(text, rows + last_rows)


def cards_page(room: ReadOnlyRoom, number: int) -> Screen:
    """After the game a card can only be taken back."""
    text = f"{room.label(number)} {card_signs(room.view().seat(number))}"
    return Screen(text, [take_back_row(room, number), back(room, buttons.AwardsButton())])


def _line(room: ReadOnlyRoom, award: Award) -> str:
    say = room.say
    title = name(award.name) + (say("award-honorary") if award.honorary else "")
    line = say("award-given", name=title, seats=say.seats(giving.holders(award)))
    return line if award.votes is None else say("award-voting", award=line, count=len(award.votes))

"""The post that shows who was who, and who has won, once the game is over."""

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.lobby.buttons import NextGameButton, RematchButton
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from phases.declare.holders import team_name
from phases.state import Game
from phases.view import KnownSeat, View


def reveal(room: ReadOnlyRoom, dealt: Game) -> Screen:
    """Each seat under the camp that it ended in, and then what has changed since it was `dealt`."""
    say, view = room.say, room.view()
    camps = [
        _camp(room, view, camp, seats)
        for camp in sorted(view.book.ruleset.camps, key=lambda camp: camp != view.winner)
        if (seats := [seat for seat in view.seats if seat.camp == camp])
    ]
    of_the_camp = [seat.number for seat in view.seats if seat.camp == view.winner]
    is_plain = view.winners == of_the_camp
    text = paragraphs(
        bold(say("reveal-title")),
        "" if is_plain else say("reveal-winners", seats=say.seats(view.winners)),
        *camps,
        lines(_bonds(room, view), _changes(room, view, dealt)),
    )
    again = room.button(say("button-rematch"), RematchButton(), style="primary")
    rows = [[again, room.button(say("button-next-game"), NextGameButton())]]
    return Screen(text, rows)


def _camp(room: ReadOnlyRoom, view: View, camp: str, seats: list[KnownSeat]) -> str:
    """The cup goes on the camp if all of it has won, and otherwise on each winner."""
    all_won = all(seat.number in view.winners for seat in seats)
    cups = [] if all_won else view.winners
    return lines(
        bold(("🏆 " if all_won else "") + room.say.word(camp)),
        (("🏆 " if seat.number in cups else "") + _fate(room, seat) for seat in seats),
    )


def _fate(room: ReadOnlyRoom, seat: KnownSeat) -> str:
    assert seat.role
    say, who = room.say, hooks.REVEALED_NAME(room, seat.number) or room.label(seat.number, 64)
    if seat.went_out is None:
        return say("reveal-alive", seat=who, role=say.role(seat.role))
    day, at_night = seat.went_out
    when, cause = room.day_or_night(day, at_night=at_night), say(f"blow-{seat.cause}")
    return say("reveal-out", seat=who, role=say.role(seat.role), when=when, cause=cause)


def _bonds(room: ReadOnlyRoom, view: View) -> list[str]:
    """Teams that cut across camps, such as two lovers."""
    say, members = room.say, dict[str, list[int]]()
    for seat in view.everything.seats:
        for team in seat.teams:
            if view.book.teams[team_name(team)].lasting:
                members.setdefault(team, []).append(seat.number)
    return [
        say("reveal-bond", team=say(f"team-{team_name(team)}"), seats=say.seats(numbers))
        for team, numbers in members.items()
    ]


def _changes(room: ReadOnlyRoom, view: View, dealt: Game) -> list[str]:
    say, told = room.say, []
    for first, last in zip(dealt.seats, view.everything.seats, strict=True):
        who, began_as = say.seat(first.number), say.role(first.title)
        if first.hand:
            cards = say.listed([say.role(card) for card in first.hand])
            told.append(say("reveal-hand", seat=who, role=began_as, cards=cards))
        elif first.title != last.title:
            told.append(say("reveal-dealt", seat=who, role=began_as))
        if last.camp not in (first.camp, view.book.roles[last.title].camp):
            told.append(say("reveal-converted", seat=who, camp=say.word(first.camp)))
    return told

"""The post that shows every role once the game is over."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name
from phases import Seat


def reveal(room: ReadOnlyRoom) -> Screen:
    """Every seat's role and account, once the game is over."""
    say, game = room.say, room.game
    camps = sorted(room.book.ruleset.camps, key=lambda camp: camp != game.winner)
    blocks = [
        lines(
            bold("🏆 " * (camp == game.winner) + say.word(camp)),
            (_fate(room, seat) for seat in game.seats if seat.camp == camp),
        )
        for camp in camps
        if any(seat.camp == camp for seat in game.seats)
    ]
    again = room.button(say("button-rematch"), "rematch", style="primary")
    rows = [[again, room.button(say("button-next-game"), "next-game")]]
    return Screen(paragraphs(bold(say("reveal-title")), *blocks), rows)


def _fate(room: ReadOnlyRoom, seat: Seat) -> str:
    say, who = room.say, room.label(seat.number, 64)
    if alias := room.player(seat).alias:
        who = say("reveal-masked", seat=who, alias=name(alias))
    if seat.out is None:
        return say("reveal-alive", seat=who, role=say.role(seat.role))
    out = seat.out
    when = room.phase_name(out.day, at_night=out.at_night)
    cause = say(f"blow-{out.blows[0].kind}")
    return say("reveal-out", seat=who, role=say.role(seat.role), when=when, cause=cause)

"""The status board (状态帖). It is public, so it goes by who seems alive and by public marks."""

from bot.core import hooks
from bot.core.boards import STATUS
from bot.core.captions import card_signs, clock_line, signs
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.status import feature
from bot.store.mail import Button, Screen
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold, name
from phases import Seat


def status(room: ReadOnlyRoom) -> Screen:
    say, game = room.say, room.game
    living = sum(seat.seems_alive for seat in game.seats)
    names = say.listed([name(director.name) for director in room.match.directors])
    text = paragraphs(
        lines(
            bold(say("status-title", ruleset=say("ruleset"), phase=room.phase())),
            clock_line(room),
            say("status-living", living=living, seats=len(game.seats)),
        ),
        lines(_seat_line(room, seat) for seat in game.seats),
        # Behind masks, a change of host would tie his account to the seat that he gave up.
        "" if room.masked and not room.seeing_directors else say("status-directors", names=names),
        lines(hooks.STATUS_LINES(room)),
    )
    if game.over:
        return Screen(text)
    own_seat = Button(say("button-my-seat"), url=room.link("me"))
    extras = [
        room.button(say("button-substitute"), "wait"),
        room.button(say("button-next-game"), "next-game"),
        *hooks.STATUS_BUTTONS(room),
    ]
    return Screen(
        text, [[own_seat, Button(say("button-rules"), url=room.link("rules"))], *grid(extras, 2)]
    )


def _seat_line(room: ReadOnlyRoom, seat: Seat) -> str:
    say, game = room.say, room.game
    label = " ".join(filter(None, [room.label(seat.number), signs(room, seat), card_signs(seat)]))
    if game.over or (not seat.seems_alive and game.options["reveal"]):
        label = say("status-seat-role", seat=label, role=say.role(seat.role))
    return ("🙂 " if seat.seems_alive else "💀 ") + label


@feature.board(STATUS)
def draw(room: ReadOnlyRoom, board: str) -> Screen | None:
    return status(room) if room.match.game else None

"""The status board (状态帖). It is public, so it goes by who seems alive and by public marks."""

from math import ceil

from bot.core import hooks
from bot.core.boards import STATUS
from bot.core.captions import card_signs, clock_line, signs
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.status import feature
from bot.store.mail import Button, Screen
from bot.text.layout import lines, packed, paragraphs
from bot.text.markup import bold, name
from phases.view import KnownSeat

# Each window closes a moment after its deadline, and that much must not change the board.
_DAYBREAK_STEP = 10


def status(room: ReadOnlyRoom) -> Screen:
    say, view = room.say, room.view()
    names = say.listed([name(director.name) for director in room.match.directors])
    text = paragraphs(
        lines(
            bold(say("status-title", ruleset=say("ruleset"), phase=room.phase())),
            _clock_line(room),
            say("status-living", living=len(view.living), seats=len(view.seats)),
        ),
        lines(_seat_line(room, seat) for seat in view.seats),
        # Behind masks, a change of host would tie his account to the seat that he gave up.
        ""
        if room.is_solo or (room.masked and not room.seeing_directors)
        else say("status-directors", names=names),
        lines(hooks.STATUS_LINES(room)),
    )
    if view.over:
        return Screen(text)
    own_seat = Button(say("button-my-seat"), url=room.link("me"))
    extras = hooks.STATUS_BUTTONS(room)
    return Screen(
        text, [[own_seat, Button(say("button-rules"), url=room.link("rules"))], *packed(extras)]
    )


def _clock_line(room: ReadOnlyRoom) -> str:
    """A live night's windows are too brief to be worth an edit each."""
    daybreak = room.view().daybreak
    if daybreak is None:
        return clock_line(room)
    about = ceil(daybreak / _DAYBREAK_STEP) * _DAYBREAK_STEP
    return room.say("status-daybreak", at=room.say.time(about))


def _seat_line(room: ReadOnlyRoom, seat: KnownSeat) -> str:
    say = room.say
    line = " ".join(filter(None, [room.label(seat.number), signs(room, seat), card_signs(seat)]))
    if seat.role:
        line = say("status-seat-role", seat=line, role=say.role(seat.role))
    notes = [f"🏷 {name(seat.label)}"] if seat.label else []
    if seat.went_out:
        day, at_night = seat.went_out
        notes.append(say("status-went-out", when=room.day_or_night(day, at_night=at_night)))
    elif seat.away_until > room.now and room.running:
        notes.append(say("status-away", until=say.moment(seat.away_until)))
    return " · ".join([("🙂 " if seat.alive else "💀 ") + line, *notes])


@feature.board(STATUS)
def draw(room: ReadOnlyRoom, board: str) -> Screen | None:
    return status(room) if room.has_begun else None

"""For each seat, the answer to "why did I die?"."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import Chapter, seats_in, steps
from phases import Seat
from phases.state import Blow, Event, Out

_TELLS_NO_CAUSE = ("out", "out-revealed", "will", "fell")


@dataclass
class Fate:
    seat: Seat
    headline: str
    anchor: str = ""
    causes: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    """Those of its last day or night that bear on it."""


def fate(room: ReadOnlyRoom, seat: Seat, chapters: Sequence[Chapter]) -> Fate:
    say, out = room.say, seat.out
    if out is None:
        return Fate(seat, say("chronicle-survived"))
    last = next(one for one in chapters if (one.day, one.at_night) == (out.day, out.at_night))
    events = [(at, event) for at, event in last.timed() if _bears_on(event, seat, out)]
    if out.blows[0].kind == "red-card":
        cards = [card for one in chapters for card in one.timed("carded", "lurked")]
        events = [(at, event) for at, event in cards if seat.number in seats_in(event)]
    then = as_of(room, max((at for at, _ in events), default=room.now))
    return Fate(
        seat,
        say("chronicle-fell", when=room.phase_name(out.day, at_night=out.at_night)),
        last.anchor,
        [_cause(then, seat, blow) for blow in out.blows],
        steps(room, events),
    )


def _cause(room: ReadOnlyRoom, seat: Seat, blow: Blow) -> str:
    say, what = room.say, room.say(f"blow-{blow.kind}")
    if blow.by in (None, seat.number):
        cause = say("chronicle-cause", blow=what)
    else:
        assert blow.by
        role = say.role(room.game.seat(blow.by).role)
        cause = say("chronicle-cause-by", blow=what, seat=say.seat(blow.by), role=role)
    return say("judge-step-clause", step=cause, clause=blow.clause) if blow.clause else cause


def _bears_on(event: Event, seat: Seat, out: Out) -> bool:
    if event.audience == "seats" or event.kind in _TELLS_NO_CAUSE:
        return False
    if order := event.cause:
        fatal = any(order == blow.cause for blow in out.blows)
        if fatal or seat.number in (order.actor, *order.args):
            return True
    return seat.number in seats_in(event)

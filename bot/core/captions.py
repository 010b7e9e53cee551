"""Public facts in a few words or signs, as many screens show them."""

from collections.abc import Sequence
from math import ceil

from bot.core.hooks import Moment
from bot.core.read_only_room import ReadOnlyRoom
from phases import Mark
from phases.view import KnownSeat

_LONGEST_BAR = 7


def clock_line(room: ReadOnlyRoom) -> str:
    say, view = room.say, room.view()
    clock = view.clock
    if view.over or clock is None:
        return say("status-over")
    if clock.pace.untimed:
        return ""
    if clock.paused_at is not None:
        return say("status-paused", left=say.duration(max(0, clock.deadline - clock.paused_at)))
    if clock.held_until is not None:
        return say("status-held", at=say.time(clock.held_until))
    return say("status-closes", window=say.word(view.phase.word), at=say.time(clock.deadline))


def sign(room: ReadOnlyRoom, mark: Mark) -> str:
    return room.say.maybe(f"mark-{mark.name}.sign") or "🔖"


def signs(room: ReadOnlyRoom, seat: KnownSeat) -> str:
    """A seat's public marks."""
    return "".join(sign(room, mark) for mark in seat.marks)


def signs_in_vote(room: ReadOnlyRoom, vote: Moment, seat: int) -> str:
    """The public marks that a seat had then."""
    marks = [room.book.marks[name] for name in vote.marks.get(seat, ())]
    return "".join(sign(room, mark) for mark in marks if mark.public)


def card_signs(seat: KnownSeat) -> str:
    return "".join(card * count for card, count in zip("🟦🟨🟥", seat.cards, strict=True))


def tally_line(room: ReadOnlyRoom, seat: str, voters: Sequence[str], most: int) -> str:
    """A line of a tally: the seat, a bar and its voters. `most` is the top line's count."""
    bar = "▮" * ceil(len(voters) * _LONGEST_BAR / max(most, _LONGEST_BAR))
    say = room.say
    return say("tally-line", seat=seat, bar=bar, count=len(voters), voters=say.listed(voters))

"""What happened, in words: the steps of each ruling, or for most readers what they were told."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.core.captions import tally_line
from bot.core.known_record import KnownRecord, Remark, Told
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import seats_in
from bot.text import markup
from bot.text.reasons import explain
from phases.state import Event, Order

_RECEIPTS = ("order-taken", "draft-taken", "draft-sent", "standing-taken", "order-withdrawn")
# A heading says these, or a public event beside them; or they only asked for something.
_OF_NO_USE_LATER = frozenset(
    {
        *("window-opens", "day-closes", "ballot-dropped", "request-taken", "request-withdrawn"),
        *("last-words", "will-taken", "will-waived", "claim-kept", "one-card-from-red"),
        *("you-are-out", "you-are-carded", "you-lurked", "your-red-waits", "countdown-stopped"),
    }
)


class Line(NamedTuple):
    text: str
    """In `markup`. One that starts with a space follows from the line before."""
    private: bool = False
    """It is the reader's own, and the table does not know it."""


class Passage(NamedTuple):
    """All that happened within one minute."""

    when: str
    lines: list[Line]


def passages(
    room: ReadOnlyRoom, known: KnownRecord, told: Sequence[Told | Remark]
) -> list[Passage]:
    kept = told if known.sees_all else _last_receipts_only(told)
    found = []
    for when, within in groupby(kept, lambda one: room.say.moment(one.at)):
        if lines := list(_lines(room, within, sees_all=known.sees_all)):
            found.append(Passage(when, lines))
    return found


def steps(room: ReadOnlyRoom, told: Iterable[Told]) -> list[Line]:
    return list(_lines(room, told, sees_all=True))


def _lines(room: ReadOnlyRoom, told: Iterable[Told | Remark], *, sees_all: bool) -> Iterator[Line]:
    for at, together in groupby(told, lambda one: one.at):
        # Under the names of those who had the seats then.
        then = as_of(room, at)
        for are_steps, run in groupby(together, lambda one: sees_all and _is_a_step(one)):
            if are_steps:
                events = [one.event for one in run if isinstance(one, Told)]
                yield from map(Line, explain(then.say, events))
            else:
                yield from _as_told(then, list(run))


def _is_a_step(told: Told | Remark) -> bool:
    return isinstance(told, Told) and not told.event.kind.startswith("claim")


def _as_told(room: ReadOnlyRoom, told: list[Told | Remark]) -> Iterator[Line]:
    counts = [len(seats_in(one.event, "voters")) for one in told if isinstance(one, Told)]
    for one in told:
        if isinstance(one, Remark):
            # It may hold a person's words, which must not pass for the bot's.
            yield Line(f"📣{markup.quote(one.text)}")
        elif one.event.kind not in _OF_NO_USE_LATER:
            yield Line(_worded(room, one.event, max(counts)), one.event.audience == "seats")


def _worded(room: ReadOnlyRoom, event: Event, most_votes: int) -> str:
    say, order = room.say, event.details.get("order")
    if event.kind == "votes":
        voters = list(map(str, seats_in(event, "voters")))
        return tally_line(room, room.short_label(seats_in(event)[0]), voters, most_votes)
    if event.kind not in _RECEIPTS or not isinstance(order, Order):
        return say.event(event)
    # The receipt's own words speak of changing the move, for which it is too late.
    receipt = say("story-receipt", kind=event.kind, order=say.order(order))
    sender = (seats_in(event) or [order.seat])[0]
    if sender in event.seats:
        return receipt
    return say("story-receipt-by", receipt=receipt, seat=say.seat(sender))


def _last_receipts_only(told: Sequence[Told | Remark]) -> list[Told | Remark]:
    """A move that was changed five times is told once."""
    kept: dict[object, Told | Remark] = {}
    for place, one in enumerate(told):
        key: object = place
        if isinstance(one, Told) and one.event.kind in _RECEIPTS:
            for order in one.event.details.get("replaced"), one.event.details["order"]:
                if isinstance(order, Order):
                    key = order.key
                    kept.pop(key, None)
        kept[key] = one
    return list(kept.values())

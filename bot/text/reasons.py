"""Events as the steps of a ruling, each with its clause, for someone who may know every secret."""

import re
from collections.abc import Iterable

from bot.text.translator import Translator
from phases.state import Event, Order

_NO_PART_IN_A_RULING = frozenset(
    {
        "abstention-taken",
        "ballot-lapsed",
        "ballot-taken",
        "ballot-withdrawn",
        "by-proxy",
        "claim",
        "claim-in-own-words",
        "claim-kept",
        "claim-result",
        "day-closes",
        "draft-sent",
        "draft-taken",
        "no-will",
        "one-card-from-red",
        "order-taken",
        "order-withdrawn",
        "remind-ballot",
        "remind-move",
        "remind-posts",
        "request-taken",
        "request-withdrawn",
        "will-taken",
        "will-waived",
        "window-opens",
        "you-are-carded",
        "you-are-out",
        "you-lurked",
        "your-red-waits",
    }
)
_MOVES = ("moved", "void")
# A player's messages open with an emoji, which in a list of steps is clutter.
_EMOJI = re.compile("^[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]+ ")


def explain(say: Translator, events: Iterable[Event]) -> list[str]:
    """A line for each step, in `markup`. What follows from a move is set in under it."""
    steps = []
    move: Order | None = None
    for event in events:
        if event.kind in _NO_PART_IN_A_RULING:
            continue
        step = _step(say, event)
        if event.clause:
            step = say("judge-step-clause", step=step, clause=event.clause)
        if event.kind in _MOVES:
            move = event.cause
        elif move is not None and event.cause == move and event.kind != "fell":
            step = say("judge-step-result", step=step)
        else:
            move = None
        steps.append(step)
    return steps


def _step(say: Translator, event: Event) -> str:
    order = event.details.get("order")
    if event.kind == "last-words":
        return say("judge-step-last-words", seat=say.seats(event.seats))
    if event.kind == "won":
        winner = str(event.details["winner"])
        return say("judge-step-won", winner=say.word(winner), winner_id=winner)
    if event.kind == "standing-taken" and isinstance(order, Order):
        return say("judge-step-standing", seat=say.seat(order.seat), order=say.order(order))
    message = _EMOJI.sub("", say.event(event))
    if event.audience == "seats":
        return say("judge-step-private", seats=say.seats(event.seats), message=message)
    return say("judge-step-public", message=message) if event.audience == "all" else message

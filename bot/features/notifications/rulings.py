"""Rulings with their reasons. For a director who may see secrets, and nobody else."""

from collections.abc import Sequence

from bot.core.read_only_room import ReadOnlyRoom
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from bot.text.reasons import explain
from phases import Timing
from phases.state import Event

_RULINGS = {"moved", "void", "fell", "struck", "blow-failed", "weighted"}


def preview(room: ReadOnlyRoom, events: Sequence[Event]) -> Screen:
    say, game = room.say, room.game
    outcome = explain(say, [event for event in events if event.audience == "all"])
    steps = explain(say, [event for event in events if event.audience != "all"])
    is_still = room.scene.at_night and not any(one.kind in ("moved", "void") for one in events)
    held = game.clock.held_until if game.clock else None
    text = paragraphs(
        bold(say("preview-title", phase=room.phase())),
        lines(line if "\n" in line else bold(line) for line in outcome),
        _spaced(steps),
        say("preview-no-moves") if is_still else "" if outcome or steps else say("preview-nothing"),
        say("preview-held", at=say.time(held)) if held else "",
    )
    rows = [
        [
            room.button(say("button-desk"), "desk"),
            room.button(say("button-refresh"), "desk", "preview"),
        ]
    ]
    if held:
        rows.insert(0, [room.button(say("button-approve"), "close", game.turn, style="success")])
    return Screen(text, rows)


def account(room: ReadOnlyRoom, events: Sequence[Event]) -> str:
    """What has just been ruled, unless the group's post says it all."""
    if not any(_is_hidden_ruling(room, event) for event in events):
        return ""
    return paragraphs(bold(room.say("account-title")), _spaced(explain(room.say, events)))


def waiting_red(room: ReadOnlyRoom, event: Event) -> Screen:
    say, seats = room.say, event.details["seat"]
    assert isinstance(seats, list)
    buttons = [
        room.button(say("button-give-red"), "ask", "red", seats[0], 1, style="danger"),
        room.button(say("button-waive-red"), "ask", "red", seats[0], 0),
    ]
    return Screen(say.event(event), [buttons])


def _is_hidden_ruling(room: ReadOnlyRoom, event: Event) -> bool:
    if event.kind == "moved" and event.cause:
        return room.book.moves[event.cause.key].timing is not Timing.ON_THE_SPOT
    if event.kind in ("struck", "fell"):
        return event.details.get("blow") != "exile"
    return event.kind in _RULINGS


def _spaced(steps: Sequence[str]) -> str:
    """A move and what follows from it make a paragraph; steps that stand alone stay together."""
    set_in = [step[0].isspace() for step in steps]
    spaced = []
    for place, step in enumerate(steps):
        if place and not set_in[place] and any(set_in[place - 1 : place + 2]):
            spaced.append("")
        spaced.append(step)
    return "\n".join(spaced)

"""Rulings with their reasons. For a director who may see secrets, and nobody else."""

from collections.abc import Sequence

from bot.screens.view import View, lines, paragraphs
from bot.store.mail import Screen
from bot.words.markup import bold
from bot.words.reasons import explain
from phases import engine
from phases.state import Event

_RULINGS = {"moved", "void", "fell", "struck", "blow-failed", "weighted"}


def preview(view: View) -> Screen:
    say, game = view.say, view.game
    steps = explain(say, engine.preview(view.book, game, view.now))
    held = game.clock.held_until if game.clock else None
    text = paragraphs(
        bold(say("preview-title", phase=view.phase())),
        lines(steps) or say("preview-nothing"),
        say("preview-held", at=say.time(held)) if held else "",
    )
    rows = [
        [
            view.button(say("button-desk"), "desk"),
            view.button(say("button-refresh"), "desk", "preview"),
        ]
    ]
    if held:
        rows.insert(0, [view.button(say("button-approve"), "close", game.turn, style="success")])
    return Screen(text, rows)


def account(view: View, events: Sequence[Event]) -> str:
    """What has just been ruled, if anything was."""
    if not any(event.kind in _RULINGS for event in events):
        return ""
    return lines(bold(view.say("account-title")), explain(view.say, events))


def waiting_red(view: View, event: Event) -> Screen:
    say, seats = view.say, event.details["seat"]
    assert isinstance(seats, list)
    buttons = [
        view.button(say("button-give-red"), "ask", "red", seats[0], 1, style="danger"),
        view.button(say("button-waive-red"), "ask", "red", seats[0], 0),
    ]
    return Screen(say.event(event), [buttons])

"""Playing a script through the engine, a phase at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.judge.errors import ForbiddenTable, ScriptError
from bot.judge.expectations import Mismatch, Outcome
from bot.judge.lines import Line
from bot.judge.notices import notices_in
from bot.judge.script import NIGHT, Phase, Script
from phases import engine
from phases.commands import Close
from phases.refusal import Refusal
from phases.state import Event, Game, Window


@dataclass(frozen=True)
class RefusedLine:
    line: Line
    refusal: Refusal


@dataclass(frozen=True)
class PlayedPhase:
    phase: Phase
    steps: list[Event | RefusedLine]
    outcome: Outcome
    mismatches: list[Mismatch]


def play(script: Script) -> Iterator[PlayedPhase]:
    game, opening = _deal(script)
    for phase in script.phases:
        if game.over:
            raise ScriptError(phase.line, "after-the-end", typed=phase.name)
        try:
            steps = [*opening, *_play_phase(script, game, phase)]
        except Exception as error:  # A plugin's role may raise anything.
            raise ScriptError(phase.line, "rules-failed", problem=repr(error)) from error
        opening = []
        outcome = _outcome(phase, steps, game)
        yield PlayedPhase(
            phase, steps, outcome, phase.expect.compare(outcome) if phase.expect else []
        )


def _deal(script: Script) -> tuple[Game, list[Event]]:
    try:
        return engine.deal(
            script.book,
            script.table.roles,
            seed=script.seed,
            options=script.options,
            hand=script.cards,
        )
    except Refusal as refusal:
        line = script.cards_line if refusal.reason == "bad-cards" else script.seats_line
        raise ForbiddenTable(line, script.book.name, refusal) from None
    except Exception as error:
        raise ScriptError(script.seats_line, "rules-failed", problem=repr(error)) from error


def _play_phase(script: Script, game: Game, phase: Phase) -> Iterator[Event | RefusedLine]:
    at_night = phase.name == NIGHT
    for window in script.book.ruleset.windows if at_night else [Window.DAY]:
        for line in phase.lines:
            if line.window is window or not at_night:
                try:
                    yield from engine.apply(script.book, game, line.command)
                except Refusal as refusal:
                    yield RefusedLine(line, refusal)
        if not game.over:
            yield from engine.apply(script.book, game, Close())


def _outcome(phase: Phase, steps: list[Event | RefusedLine], game: Game) -> Outcome:
    events = [step for step in steps if isinstance(step, Event)]
    refused = {id(step.line) for step in steps if isinstance(step, RefusedLine)}
    fallen = [event.details["seat"] for event in events if event.kind == "fell"]
    return Outcome(
        out=[seats[0] for seats in fallen if isinstance(seats, list)],
        refused=[line for line in phase.lines if id(line) in refused],
        notices=notices_in(events, game),
        winner=game.winner,
    )

"""Playing a script through the engine, a phase at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.judge.errors import ForbiddenTable, ScriptError
from bot.judge.expectations import Mismatch, Outcome
from bot.judge.lines import Line
from bot.judge.notices import NAMED_KINDS, notices_in
from bot.judge.script import NIGHT, Phase, Script
from phases import engine
from phases.commands import Close
from phases.refusal import Refusal
from phases.state import Event, Game, Pace, Window

# No time passes in a script, so any pace will do, and what the clock says means nothing.
_ANY_PACE = Pace("live")
_OF_THE_CLOCK = ("countdown", "countdown-stopped")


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
    living: list[int]
    """The seats that play on: none, once the game is over."""


def play(script: Script) -> Iterator[PlayedPhase]:
    game, opening = _deal(script)
    for place, phase in enumerate(script.phases):
        if game.over:
            raise ScriptError(phase.line, "after-the-end", typed=phase.name)
        try:
            steps = [*opening, *_play_phase(script, game, phase)]
            parting = _end_of_day(script, game, script.phases[place + 1 : place + 2])
        except Exception as error:  # A plugin's role may raise anything.
            raise ScriptError(phase.line, "rules-failed", problem=repr(error)) from error
        opening, steps = [], [*steps, *parting]
        outcome = _outcome(phase, steps, game)
        mismatches = phase.expect.compare(outcome) if phase.expect else []
        late = _fallen(parting)
        living = [seat.number for seat in game.seats if seat.alive and seat.number not in late]
        yield PlayedPhase(phase, steps, outcome, mismatches, [] if game.over else living)


def _deal(script: Script) -> tuple[Game, list[Event]]:
    try:
        return engine.deal(
            script.book,
            script.table.roles,
            seed=script.seed,
            options=script.options,
            pace=_ANY_PACE if script.timed else None,
            hand=script.cards,
        )
    except Refusal as refusal:
        line = script.cards_line if refusal.reason == "bad-cards" else script.seats_line
        raise ForbiddenTable(line, script.book.name, refusal) from None
    except Exception as error:
        raise ScriptError(script.seats_line, "rules-failed", problem=repr(error)) from error


def _play_phase(script: Script, game: Game, phase: Phase) -> Iterator[Event | RefusedLine]:
    at_night = phase.name == NIGHT
    windows = script.book.ruleset.windows if at_night else (Window.DAY,)
    if script.timed:
        for step in _as_written(script, game, phase.lines, windows):
            if isinstance(step, RefusedLine) or not (
                at_night and _is_of_day(step, phase.number - 1)
            ):
                yield step
        return
    for window in windows:
        for line in phase.lines:
            if line.window is window or not at_night:
                yield from _offer(script, game, line)
        if not game.over:
            yield from engine.apply(script.book, game, Close())


def _as_written(
    script: Script, game: Game, lines: list[Line], windows: tuple[Window, ...]
) -> Iterator[Event | RefusedLine]:
    def close_until(window: Window | None) -> Iterator[Event]:
        while not game.over and game.window in windows and game.window is not window:
            yield from _without_clock(engine.apply(script.book, game, Close()))

    for line in lines:
        if game.over or not isinstance(line.command, Close):
            yield from _offer(script, game, line)
        elif windows.index(line.window) < windows.index(game.window):
            yield RefusedLine(line, Refusal("window-closed"))
        else:
            yield from close_until(line.window)
    yield from close_until(None)


def _end_of_day(script: Script, game: Game, night: list[Phase]) -> list[Event]:
    """Parting moves are awaited until dusk closes, but what comes of them is the day's."""
    if not script.timed or game.over or game.window is not Window.DUSK:
        return []
    day, lines = game.day - 1, night[0].lines if night else []
    steps = _as_written(script, game.copy(), lines, script.book.ruleset.windows)
    return [step for step in steps if isinstance(step, Event) and _is_of_day(step, day)]


def _offer(script: Script, game: Game, line: Line) -> list[Event] | list[RefusedLine]:
    try:
        return _without_clock(engine.apply(script.book, game, line.command))
    except Refusal as refusal:
        return [RefusedLine(line, refusal)]


def _without_clock(events: list[Event]) -> list[Event]:
    return [event for event in events if event.kind not in _OF_THE_CLOCK]


def _is_of_day(event: Event, day: int) -> bool:
    return (event.day, event.window) == (day, Window.DAY)


def _fallen(events: list[Event]) -> list[int]:
    fallen = [event.details["seat"] for event in events if event.kind == "fell"]
    return [seats[0] for seats in fallen if isinstance(seats, list)]


def _outcome(phase: Phase, steps: list[Event | RefusedLine], game: Game) -> Outcome:
    events = [step for step in steps if isinstance(step, Event)]
    refused = {id(step.line) for step in steps if isinstance(step, RefusedLine)}
    won = (str(event.details["winner"]) for event in events if event.kind == "won")
    return Outcome(
        out=_fallen(events),
        refused=[line for line in phase.lines if id(line) in refused],
        notices=notices_in(events, game, phase.expect.kinds if phase.expect else NAMED_KINDS),
        winner=next(won, game.winner),
    )

"""Playing a script through the engine, a phase at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.script.expectations import Mismatch, Outcome
from bot.script.lines import Line
from bot.script.notices import named_kinds, notices_in
from bot.script.script import DAY, NIGHT, Phase, Script
from phases import Scene, engine
from phases.commands import Close
from phases.refusal import Refusal
from phases.state import Event, Game, Pace, Window
from roles.documents.errors import DocumentError, Forbidden

# No time passes in a script, so any pace will do, and what the clock says means nothing.
_ANY_PACE = Pace("live")
_ORDER = {window: place for place, window in enumerate(Window)}
_OF_THE_CLOCK = ("countdown", "countdown-stopped", "resumed", "paused")


@dataclass(frozen=True)
class RefusedLine:
    line: Line
    refusal: Refusal


@dataclass(frozen=True)
class PlayedPhase:
    phase: Phase
    number: int
    """Of the night or the day; 0 for a phase that has none."""
    steps: list[Event | RefusedLine]
    outcome: Outcome
    mismatches: list[Mismatch]
    living: list[int]
    """The seats that play on: none, once the game is over."""


def play(script: Script) -> Iterator[PlayedPhase]:
    game = ScriptedGame(script)
    for place, phase in enumerate(script.phases):
        yield game.play(phase, script.phases[place + 1 : place + 2])


class ScriptedGame:
    """A script's table, dealt, for a caller that picks each phase once it knows which is due."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._game, self._opening = _deal(script)

    @property
    def due(self) -> str | None:
        """None once the game is over."""
        game = self._game
        if game.over:
            return None
        return self._script.book.phase_of(game).word if game.window is Window.DAY else NIGHT

    @property
    def holds_outs(self) -> bool:
        """The phase that is due is a vote that comes before the last night's outs."""
        scene = Scene.of(self._script.book, self._game)
        return not (self._game.over or scene.at_night or scene.day_has_opened)

    def play(self, phase: Phase, following: Sequence[Phase] = ()) -> PlayedPhase:
        """A timed script's day needs the `following` phase, where its parting moves stand."""
        script, game, due = self._script, self._game, self.due
        if due is None:
            raise DocumentError(phase.line, "after-the-end", typed=phase.name)
        if phase.name != due:
            raise DocumentError(phase.line, "phase-order", typed=phase.name, due=due)
        number = {NIGHT: game.day, DAY: script.book.day_number(game.day, game.options)}.get(due, 0)
        try:
            steps = [*self._opening, *_Playing(script, game).steps(phase.lines)]
            parting = _end_of_day(script, game, following)
        except Exception as error:  # A plugin's role may raise anything.
            raise DocumentError(phase.line, "rules-failed", problem=repr(error)) from error
        self._opening, steps = [], [*steps, *parting]
        outcome = _outcome(script, phase, steps, game)
        mismatches = phase.expect.compare(outcome) if phase.expect else []
        late = _fallen(parting)
        living = [seat.number for seat in game.seats if seat.alive and seat.number not in late]
        return PlayedPhase(phase, number, steps, outcome, mismatches, [] if game.over else living)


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
        raise Forbidden(line, script.book, refusal) from None
    except Exception as error:
        raise DocumentError(script.seats_line, "rules-failed", problem=repr(error)) from error


class _Playing:
    """One phase of a script: the game's open phase, and those of a night that follow it."""

    def __init__(self, script: Script, game: Game) -> None:
        self._script, self._game = script, game
        self._turn, self._day = game.turn, game.day
        self._at_night = game.window is not Window.DAY

    def steps(self, lines: list[Line]) -> Iterator[Event | RefusedLine]:
        if not self._script.timed:
            yield from self._window_by_window(lines)
            return
        follows_a_day = self._turn > 1
        for step in self.as_written(lines):
            # What an exiled seat does at dusk has been reported with its day.
            if isinstance(step, RefusedLine) or not (
                follows_a_day and _is_of_day(step, self._day - 1)
            ):
                yield step

    def as_written(self, lines: list[Line]) -> Iterator[Event | RefusedLine]:
        for line in lines:
            if not (self._is_on and isinstance(line.command, Close)):
                yield from self._offer(line)
            elif _ORDER[line.window] < _ORDER[self._game.window]:
                yield RefusedLine(line, Refusal("window-closed"))
            else:
                yield from self._close_until(line.window)
        yield from self._close_until(None)

    def _window_by_window(self, lines: list[Line]) -> Iterator[Event | RefusedLine]:
        if self._at_night:
            lines = sorted(lines, key=lambda line: _ORDER[line.window])
        for line in lines:
            if self._at_night:
                yield from self._close_until(line.window)
            yield from self._offer(line)
        yield from self._close_until(None)

    @property
    def _is_on(self) -> bool:
        game = self._game
        is_its_night = game.window is not Window.DAY and game.day == self._day
        return not game.over and (game.turn == self._turn or is_its_night)

    def _close_until(self, window: Window | None) -> Iterator[Event]:
        while self._is_on and (window is None or _ORDER[self._game.window] < _ORDER[window]):
            yield from _without_clock(engine.apply(self._script.book, self._game, Close()))

    def _offer(self, line: Line) -> list[Event] | list[RefusedLine]:
        if not (self._is_on or self._game.over):
            return [RefusedLine(line, Refusal("window-closed"))]
        try:
            return _without_clock(engine.apply(self._script.book, self._game, line.command))
        except Refusal as refusal:
            return [RefusedLine(line, refusal)]


def _end_of_day(script: Script, game: Game, night: Sequence[Phase]) -> list[Event]:
    """Parting moves are awaited until dusk closes, but what comes of them is the day's."""
    if not script.timed or game.over or game.window is not Window.DUSK:
        return []
    steps = _Playing(script, game.copy()).as_written(night[0].lines if night else [])
    return [step for step in steps if isinstance(step, Event) and _is_of_day(step, game.day - 1)]


def _without_clock(events: list[Event]) -> list[Event]:
    return [event for event in events if event.kind not in _OF_THE_CLOCK]


def _is_of_day(event: Event, day: int) -> bool:
    return (event.day, event.window) == (day, Window.DAY)


def _fallen(events: list[Event]) -> list[int]:
    fallen = [event.details["seat"] for event in events if event.kind == "fell"]
    return [seats[0] for seats in fallen if isinstance(seats, list)]


def _outcome(script: Script, phase: Phase, steps: list[Event | RefusedLine], game: Game) -> Outcome:
    events = [step for step in steps if isinstance(step, Event)]
    refused = {id(step.line) for step in steps if isinstance(step, RefusedLine)}
    kinds = phase.expect.kinds if phase.expect else named_kinds(script.book)
    won = next((event.details for event in events if event.kind == "won"), {})
    winners = won.get("winners", game.winners)
    assert isinstance(winners, list)
    return Outcome(
        out=_fallen(events),
        refused=[line for line in phase.lines if id(line) in refused],
        notices=notices_in(events, game, kinds),
        winner=str(won["winner"]) if won else game.winner,
        winners=winners,
    )

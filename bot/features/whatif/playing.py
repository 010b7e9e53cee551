"""A draft's phases, played on one made-up table, with those that it leaves out passed over."""

from dataclasses import dataclass, field

from bot.script.lines import Line
from bot.script.playing import PlayedPhase, RefusedLine, ScriptedGame
from bot.script.script import DAY, NIGHT, Phase, Script
from phases import Refusal, Window
from phases.commands import PutOut
from phases.state import Event


@dataclass
class Report:
    """One phase, as the asker is told it."""

    played: PlayedPhase
    steps: list[Event | RefusedLine]
    out: list[int]
    outs_wait: bool = False
    """Who is out is known only after the vote that follows."""


@dataclass
class Staged:
    roles: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    out: list[int] = field(default_factory=list)
    """The seats that are out from the start."""
    opening: list[Event] = field(default_factory=list)
    """Of a phase before night 1 that was passed over."""
    phases: list[Report] = field(default_factory=list)
    due: str | None = None
    """The phase that follows the draft's last; None if the game is over."""
    over: bool = False
    """The game has ended, if only with outs that waited for that phase."""
    unplayed: int = 0
    """The lines that the end of the game has cut off."""

    @property
    def refusals(self) -> list[Refusal]:
        steps = (step for report in self.phases for step in report.steps)
        return [step.refusal for step in steps if isinstance(step, RefusedLine)]


def play(script: Script, out: list[int]) -> Staged:
    player = _Player(script, out)
    for phase in script.phases:
        player.play(phase)
    return player.finish()


class _Player:
    def __init__(self, script: Script, out: list[int]) -> None:
        self._book, self._game = script.book, ScriptedGame(script)
        self._staged = Staged(list(script.table.roles), script.cards or [], out)
        self._setting_out = [Line("", PutOut(seat, quiet=True), Window.DAY) for seat in out]

    def play(self, phase: Phase) -> None:
        passed = set()
        while (due := self._game.due) and due != phase.name:
            if due in passed:
                raise Refusal("whatif-not-due", phase=phase.name)
            passed.add(due)
            self._pass_over(due)
        if due:
            self._staged.phases.append(self._report(phase.name, phase.lines))
        else:
            self._staged.unplayed += len(phase.lines)

    def finish(self) -> Staged:
        self._staged.due = self._game.due
        while self._game.holds_outs and self._game.due:
            self._pass_over(self._game.due)
        self._staged.over = self._game.due is None
        return self._staged

    def _pass_over(self, name: str) -> None:
        reports, held_outs = self._staged.phases, self._game.holds_outs
        report = self._report(name, [])
        events = [step for step in report.steps if isinstance(step, Event)]
        if held_outs and reports:
            reports[-1].steps += [one for one in events if self._book.phase_of(one).word != name]
            reports[-1].out += report.out
            reports[-1].outs_wait = report.outs_wait
        elif reports or name in (DAY, NIGHT):
            reports.append(report)
        else:
            self._staged.opening += events

    def _report(self, name: str, lines: list[Line]) -> Report:
        played = self._game.play(Phase(0, name, [*self._setting_out, *lines], None))
        self._setting_out, set_out = [], self._staged.out
        steps = [step for step in played.steps if not _sets_the_stage(step, set_out)]
        out = [seat for seat in played.outcome.out if seat not in set_out]
        return Report(played, steps, out, self._game.holds_outs)


def _sets_the_stage(step: Event | RefusedLine, set_out: list[int]) -> bool:
    if not (isinstance(step, Event) and step.kind in ("fell", "out", "out-revealed")):
        return False
    return any(step.details["seat"] == [seat] for seat in set_out)

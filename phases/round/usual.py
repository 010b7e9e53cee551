"""The usual round, for a rule set that names only its votes and its windows."""

from phases.declare.checks import DeclarationError
from phases.declare.phase import Round
from phases.declare.ruleset import RuleSet
from phases.round.day import Day
from phases.round.night import DAWN, DUSK, LATE, NIGHT

_BY_WINDOW = {phase.window: phase for phase in (DUSK, NIGHT, LATE, DAWN)}


def usual_round(ruleset: RuleSet) -> Round:
    windows = ruleset.windows
    if len(_BY_WINDOW.keys() & set(windows)) != len(windows):
        raise DeclarationError("windows must be in order, and include night and dawn")
    opening = Day(ruleset.opening, ruleset.opening_vote, exiles=False)
    return Round(
        first=[opening] if ruleset.opening else [],
        each=[*(_BY_WINDOW[window] for window in windows), Day("day", ruleset.vote)],
    )

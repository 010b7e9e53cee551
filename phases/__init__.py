"""The engine: no I/O, no wall clock, no text, and the name of no role.

The names exported here are all that a role or a rule set needs, and all that a plugin may use.
"""

from phases.holders import Mark, Role, Rule, Team, Trait
from phases.hooks import (
    Act,
    Attempt,
    Audit,
    Briefing,
    DawnOpens,
    DayCloses,
    DayEnds,
    DayOpens,
    Dealt,
    Exiled,
    Followed,
    Foresee,
    LateOpens,
    Looked,
    Missing,
    Muster,
    NightEnds,
    Parting,
    Review,
    Settled,
    Shifted,
    Tally,
    WentOut,
)
from phases.lots import Lots
from phases.moves import ANOTHER, ANYONE, Choice, Target, Text, Timing
from phases.refusal import Refusal
from phases.ruleset import DRAW, Option, RuleSet, Vote
from phases.scene import Afflicted, Cleared, Falling, Personal, Scene, Struck
from phases.state import Seat, Window

__all__ = [
    "ANOTHER",
    "ANYONE",
    "DRAW",
    "Act",
    "Afflicted",
    "Attempt",
    "Audit",
    "Briefing",
    "Choice",
    "Cleared",
    "DawnOpens",
    "DayCloses",
    "DayEnds",
    "DayOpens",
    "Dealt",
    "Exiled",
    "Falling",
    "Followed",
    "Foresee",
    "LateOpens",
    "Looked",
    "Lots",
    "Mark",
    "Missing",
    "Muster",
    "NightEnds",
    "Option",
    "Parting",
    "Personal",
    "Refusal",
    "Review",
    "Role",
    "Rule",
    "RuleSet",
    "Scene",
    "Seat",
    "Settled",
    "Shifted",
    "Struck",
    "Tally",
    "Target",
    "Team",
    "Text",
    "Timing",
    "Trait",
    "Vote",
    "WentOut",
    "Window",
]

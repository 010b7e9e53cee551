"""Everything that can be asked of a game. Presses, typing, deadlines and scripts all come here."""

from typing import TypeAlias

from msgspec import Struct

from phases.state import Colour, Fault, Finding, Motion, RulingKind


class _Command(Struct, tag_field="do", omit_defaults=True):
    """Each one's tag is stored in the records of games, so it stays when a class is renamed."""


# A seat's commands. With `proxy` the director sends one in the seat's name (C17).


class Send(_Command, tag="Send"):
    """A move. Seats are numbers; a draft may give `ranked` seats in place of its targets."""

    seat: int
    move: str
    args: list[int | str] = []
    lead: int | None = None
    ranked: list[int] | None = None
    proxy: bool = False


class Withdraw(_Command, tag="Withdraw"):
    seat: int
    move: str
    proxy: bool = False


class Cast(_Command, tag="Cast"):
    """A ballot; with no target, an abstention."""

    seat: int
    target: int | None
    proxy: bool = False
    reason: str = ""
    """The voter's own words."""


class Unvote(_Command, tag="Unvote"):
    """Takes the seat's ballot or abstention back."""

    seat: int


class Request(_Command, tag="Request"):
    """A pace request; with no motion, its withdrawal."""

    seat: int
    motion: Motion | None


class Will(_Command, tag="Will"):
    """Last words; empty to waive them."""

    seat: int
    text: str
    proxy: bool = False


class TakeLeave(_Command, tag="TakeLeave"):
    seat: int
    until: float


class EndLeave(_Command, tag="EndLeave"):
    """Back ahead of time."""

    seat: int


class MakeClaim(_Command, tag="Claim"):
    """A role and results, for all to hear."""

    seat: int
    role: str
    findings: list[Finding] = []
    own_words: bool = False


class Post(_Command, tag="Post"):
    seat: int


# The clock's commands.


class Tick(_Command, tag="Tick"):
    """Do whatever has fallen due."""


class Close(_Command, tag="Close"):
    """Close the open window now. With `turn`, only if it is still that window."""

    turn: int | None = None


class Pause(_Command, tag="Pause"):
    at: float | None = None
    """When it was asked for, if that was a while ago (C9)."""


class Resume(_Command, tag="Resume"):
    pass


class Extend(_Command, tag="Extend"):
    seconds: float


class SetDeadline(_Command, tag="SetDeadline"):
    at: float


class Outage(_Command, tag="Outage"):
    since: float
    until: float


class PanelsLate(_Command, tag="PanelsLate"):
    turn: int
    since: float = 0
    """When they should have gone out, if that was after the window opened."""


class SeePosts(_Command, tag="SeePosts"):
    can: bool


# The director's commands.


class GiveCard(_Command, tag="GiveCard"):
    seat: int
    colour: Colour
    reason: str = ""
    """The director's own words, announced with the card."""


class CardLurker(_Command, tag="CardLurker"):
    """Lurking cards as a day's close gives them (C12), for a script, which has no posts."""

    seat: int
    fault: Fault


class TakeCard(_Command, tag="TakeCard"):
    seat: int
    colour: Colour


class RuleOnCard(_Command, tag="RuleOnCard"):
    """His word on a lurking red that is waiting (C12)."""

    seat: int
    give: bool


class RuleOnMotion(_Command, tag="RuleOnMotion"):
    motion: Motion
    grant: bool


class ClearBallot(_Command, tag="ClearBallot"):
    seat: int


class Spare(_Command, tag="Spare"):
    seat: int


class PutOut(_Command, tag="PutOut"):
    seat: int
    quiet: bool


class BringBack(_Command, tag="BringBack"):
    seat: int


class SetRole(_Command, tag="SetRole"):
    seat: int
    role: str


class SetCamp(_Command, tag="SetCamp"):
    seat: int
    camp: str


class SetUses(_Command, tag="SetUses"):
    seat: int
    move: str
    left: int


class SetMark(_Command, tag="SetMark"):
    """A debuff or a public mark; 0 clears it."""

    seat: int
    mark: str
    count: int


class AddRuling(_Command, tag="AddRuling"):
    """A ruling that takes effect with the night's results (S8). An empty label clears one."""

    kind: RulingKind
    seat: int | None = None
    text: str = ""


class DropRuling(_Command, tag="DropRuling"):
    """Takes back the latest waiting ruling of this kind on this seat."""

    kind: RulingKind
    seat: int | None = None


class RefuseLeave(_Command, tag="RefuseLeave"):
    seat: int


class Excuse(_Command, tag="Excuse"):
    """From the lurking rule, for a substitute's first day (C12)."""

    seat: int


class End(_Command, tag="End"):
    """Declare one of the rule set's results; with no winner, abort."""

    winner: str | None = None


Override: TypeAlias = Spare | PutOut | BringBack | SetRole | SetCamp | SetUses | SetMark
Command: TypeAlias = (
    Send
    | Withdraw
    | Cast
    | Unvote
    | Request
    | Will
    | MakeClaim
    | Post
    | Tick
    | Close
    | Pause
    | Resume
    | Extend
    | SetDeadline
    | Outage
    | PanelsLate
    | SeePosts
    | GiveCard
    | CardLurker
    | TakeCard
    | RuleOnCard
    | RuleOnMotion
    | ClearBallot
    | Override
    | AddRuling
    | DropRuling
    | TakeLeave
    | EndLeave
    | RefuseLeave
    | Excuse
    | End
)

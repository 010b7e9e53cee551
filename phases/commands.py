"""Everything that can be asked of a game. Presses, typing, deadlines and scripts all come here."""

from typing import Literal, TypeAlias

from msgspec import Struct

from phases.state import Colour, Motion


class _Command(Struct, tag=True, tag_field="do", omit_defaults=True):
    pass


# A seat's commands. With `proxy` the director sends one in the seat's name (C17).


class Send(_Command):
    """A move. Seats are numbers; `ranked` is for a draft whose targets are not known yet."""

    seat: int
    move: str
    args: list[int | str] = []
    lead: int | None = None
    ranked: list[int] | None = None
    proxy: bool = False


class Withdraw(_Command):
    seat: int
    move: str
    proxy: bool = False


class Cast(_Command):
    """A ballot; with no target, an abstention."""

    seat: int
    target: int | None
    proxy: bool = False


class Request(_Command):
    """A pace request; with no motion, its withdrawal."""

    seat: int
    motion: Motion | None


class Will(_Command):
    """Last words; empty to waive them."""

    seat: int
    text: str
    proxy: bool = False


class Post(_Command):
    seat: int


# The clock's commands.


class Tick(_Command):
    """Do whatever has fallen due."""


class Close(_Command):
    """Close the open window now. With `turn`, only if it is still that window."""

    turn: int | None = None


class Pause(_Command):
    at: float | None = None
    """When it was asked for, if that was a while ago (C9)."""


class Resume(_Command):
    pass


class Extend(_Command):
    seconds: float


class SetDeadline(_Command):
    at: float


class Outage(_Command):
    since: float
    until: float


class PanelsLate(_Command):
    turn: int
    since: float = 0
    """When they should have gone out, if that was after the window opened."""


class SeePosts(_Command):
    can: bool


# The director's commands.


class GiveCard(_Command):
    seat: int
    colour: Colour


class CardLurker(_Command):
    """Lurking cards as a day's close gives them (C12), for a script, which has no posts."""

    seat: int
    fault: Literal["few-posts", "no-ballot", "both"]


class TakeCard(_Command):
    seat: int
    colour: Colour


class RuleOnCard(_Command):
    """His word on a lurking red that is waiting (C12)."""

    seat: int
    give: bool


class RuleOnMotion(_Command):
    motion: Motion
    grant: bool


class ClearBallot(_Command):
    seat: int


class Spare(_Command):
    seat: int


class PutOut(_Command):
    seat: int
    quiet: bool


class BringBack(_Command):
    seat: int


class SetRole(_Command):
    seat: int
    role: str


class SetCamp(_Command):
    seat: int
    camp: str


class SetUses(_Command):
    seat: int
    move: str
    left: int


class SetMark(_Command):
    """A debuff or a public mark; 0 clears it."""

    seat: int
    mark: str
    count: int


class Excuse(_Command):
    """From the lurking rule, for a substitute's first day (C12)."""

    seat: int


class End(_Command):
    """Declare a winning camp or `draw`; with no winner, abort."""

    winner: str | None = None


Override: TypeAlias = Spare | PutOut | BringBack | SetRole | SetCamp | SetUses | SetMark
Command: TypeAlias = (
    Send
    | Withdraw
    | Cast
    | Request
    | Will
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
    | Excuse
    | End
)

"""A game as data. Everything here is stored, and nothing else is needed to go on playing."""

from enum import StrEnum
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct, field

Value: TypeAlias = str | int | bool | None
Colour: TypeAlias = Literal["blue", "yellow", "red"]
COLOURS: tuple[Colour, ...] = ("blue", "yellow", "red")
Motion: TypeAlias = Literal["stage1", "stage2", "delay"]
RulingKind: TypeAlias = Literal["tell", "strike", "spare", "camp", "role", "label", "announce"]
Fault: TypeAlias = Literal["few-posts", "no-ballot", "both"]


class Window(StrEnum):
    """A time of day. Every phase lies in one, and most are named after theirs."""

    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"
    LATE = "late"
    DAWN = "dawn"


class Order(Struct, omit_defaults=True):
    """A move that a seat has sent and that has not been carried out yet."""

    seat: int
    move: str
    key: str
    """Which declaration of `move`: several roles may use one name."""
    args: list[int | str] = []
    lead: int | None = None
    ranked: list[int] | None = None
    """For a draft: seats by preference, of which the first legal ones are used (C2).

    Empty is anyone. `args` then holds only what is no seat.
    """
    drawn: bool = False

    @property
    def actor(self) -> int:
        return self.lead or self.seat

    @property
    def seats(self) -> list[int]:
        """Those among its arguments."""
        return [arg for arg in self.args if isinstance(arg, int)]


Detail: TypeAlias = list[int] | int | float | str | Order
"""Seats, a count, a time, a word of the game (or, under the key `text`, a person's), a move."""


class Event(Struct, omit_defaults=True):
    """Something that happened, who may know it, and why."""

    kind: str
    audience: Literal["all", "seats", "director"]
    day: int
    window: Window
    details: dict[str, Detail] = {}
    seats: list[int] = []
    clause: str = ""
    cause: Order | None = None
    """The move behind it. Like the clause, it is for the director, whoever the audience is."""
    phase: str = ""
    """Left out where the phase is named after its window."""


class Blow(Struct, omit_defaults=True):
    """Something that would put a seat out (M11)."""

    target: int
    kind: str
    clause: str
    step: float = 0
    by: int | None = None
    source: str | None = None
    """The camp behind it."""
    cause: Order | None = None
    weighed: bool = False
    """Its target has had its one chance to pass it on."""


class Turning(Struct, omit_defaults=True):
    """A swap or a redirect, which turns the moves of later steps onto another seat."""

    kind: Literal["swap", "redirect"]
    seat: int
    to: int
    phase: str
    step: float
    all_night: bool = False
    """It turns the moves of the night's later phases too."""


class Ruling(Struct, omit_defaults=True):
    """A word of the director's that takes effect with the night's results (S8)."""

    kind: RulingKind
    seat: int | None = None
    """None for an announcement."""
    text: str = ""
    """His own words, or the name of a camp or a role."""


class Out(Struct, omit_defaults=True):
    day: int
    at_night: bool
    rank: int
    blows: list[Blow]
    quiet: bool = False
    """It sets off no skill and earns no last words."""
    announced: bool = False
    parting: bool = True
    """Its standing orders have not been carried out yet."""


class Cards(Struct, omit_defaults=True):
    """Cards as they were given; C10 adds them up."""

    blue: int = 0
    yellow: int = 0
    red: int = 0
    red_camp: str | None = None

    @property
    def held(self) -> tuple[int, int, int]:
        """Blue, yellow and red, once three of a colour have become one of the next."""
        yellow = self.yellow + self.blue // 3
        return self.blue % 3, yellow % 3, self.red + yellow // 3


class Seat(Struct, omit_defaults=True, eq=False):
    number: int
    role: str
    camp: str
    teams: list[str] = []
    """Their names. One of several teams of a kind has a number after a dot: `lovers.2`."""
    variant: str | None = None
    """The role that it was dealt, if that is one declared to be `like` its `role`."""
    out: Out | None = None
    worn: str | None = None
    """A second role whose skills it holds for now."""
    hand: list[str] = []
    """Roles that it may yet wear."""
    marks: dict[str, int] = {}
    spent: dict[str, int] = {}
    named: dict[str, list[int]] = {}
    """For each move that may not repeat, the seats it named the night before."""
    standing: dict[str, Order] = {}
    told: list[Event] = []
    will: str | None = None
    """Last words; empty when waived."""
    last_words: Literal["none", "due", "given"] = "none"
    cards: Cards = field(default_factory=Cards)
    posts: int = 0
    excused: bool = False
    """From the lurking rule, today."""
    away_until: float = 0
    """The end of its latest leave."""
    spared: bool = False
    """By the director, from every blow of this vote or night."""
    label: str = ""
    """The director's own words, which all may see beside it."""

    @property
    def title(self) -> str:
        """Its role as people know it. The rules go by `role`."""
        return self.variant or self.role

    @property
    def alive(self) -> bool:
        return self.out is None

    @property
    def seems_alive(self) -> bool:
        """What the table believes: a night's outs are secret until the day opens."""
        return self.out is None or not self.out.announced

    @property
    def seems_in_play(self) -> bool:
        """For all the table knows, it may yet move, if only to leave a parting order."""
        return self.seems_alive or bool(self.out and self.out.parting)


class Ballot(Struct, omit_defaults=True):
    voter: int
    target: int | None
    proxy: bool = False


class Finding(Struct, frozen=True, array_like=True):
    """What a claim says of one seat."""

    seat: int
    result: str


class Claim(Struct, frozen=True, omit_defaults=True):
    """What a seat has said of itself, true or not."""

    seat: int
    day: int
    role: str
    findings: tuple[Finding, ...] = ()
    own_words: bool = False
    """The role is text that the player typed, as it must be where the roles are secret."""


class Pace(Struct, omit_defaults=True):
    """The settings of the clock (C1). Hours are minutes after midnight, lengths are seconds."""

    name: Literal["forum", "daily", "live"] = "forum"
    zone: str = "Asia/Shanghai"
    opens: int = 9 * 60
    closes: int = 21 * 60
    unit: float = 180
    lengths: dict[Window, float] = {}
    hold: float = 0
    """How long a result waits for the director."""
    night_hold: float = 0
    """How long each night's result waits at least, where he has moves to rule on (S8)."""
    long_nights: bool = False
    """No night window is brief, or can be slept through. It does nothing at `live` pace."""
    untimed: bool = False
    """No deadline counts: a phase lasts until it is closed, and there are no pace motions."""


class Clock(Struct, omit_defaults=True):
    pace: Pace
    opened: float = 0
    deadline: float = 0
    remind_at: float | None = None
    paused_at: float | None = None
    held_until: float | None = None

    day_end: float = 0
    countdown: float | None = None
    shift: float = 0
    """What pauses and the director have added to this day."""
    stage: int = 0
    automatic_stage: int = 0
    delayed: bool = False
    requests: dict[int, Motion] = {}
    vetoed: list[Motion] = []
    down: float = 0
    """For how long the bot was down today."""
    blind: bool = False
    """The bot cannot see the players' posts."""
    missed_posts: bool = False

    nightfall: float = 0
    short_night: bool = False


class HeldCard(Struct, omit_defaults=True):
    """Lurking yellows that make a red, waiting for the director (C12)."""

    seat: int
    yellows: int
    due: float | None = None


class Game(Struct, omit_defaults=True):
    ruleset: str
    options: dict[str, Value]
    seed: int
    seats: list[Seat]
    clock: Clock | None = None
    """None in a script, where nobody is waited for."""
    setup: str = ""
    """The data from which its own rulebook is built, if it has one."""
    day: int = 0
    """Counts the nights that have fallen, so a day has the number of the night before it."""
    window: Window = Window.DAY
    phase: str = ""
    """The name of the open phase. With none, it is the usual one of its day and window."""
    coming: list[str] = []
    """The phases that follow. When they run out, the round goes on as the rule set declares it."""
    turn: int = 0
    """Counts the phases opened, so that a command or a button can say which one it means."""
    ballots: list[Ballot] = []
    counted: list[Ballot] = []
    """The ballots of the vote before this one, if it came straight before."""
    lapsed_voters: list[int] = []
    """Those who have had a ballot dropped today."""
    vote_called_off: bool = False
    orders: list[Order] = []
    drafts: list[Order] = []
    blows: list[Blow] = []
    turnings: list[Turning] = []
    visits: list[tuple[int, int]] = []
    """Who went to whom, tonight or in the night before this day."""
    rulings: list[Ruling] = []
    lurked: dict[int, Fault] = {}
    """Those who get lurking cards once the day's exile is decided."""
    claims: list[Claim] = []
    parting_claims: list[Claim] = []
    """Those that wait to be read with their seats' last words."""
    held_events: list[Event] = []
    held_cards: list[HeldCard] = []
    will_slots: int = 0
    """How many seats get last words; 0 until the rules have had to say."""
    over: bool = False
    winner: str | None = None
    """The name of the result: a camp, another side or a draw. None if it was called off."""
    winners: list[int] = []
    """The seats that have won."""

    @property
    def paused(self) -> bool:
        return self.clock is not None and self.clock.paused_at is not None

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def copy(self) -> "Game":
        return _DECODER.decode(msgspec.msgpack.encode(self))


_DECODER = msgspec.msgpack.Decoder(Game)

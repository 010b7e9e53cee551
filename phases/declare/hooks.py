"""The moments at which the engine asks the roles, in the order of a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from phases.declare.moves import Move
from phases.declare.scene import Personal, Scene
from phases.refusal import Fact, as_details
from phases.state import Blow, Event, Seat, Window


@dataclass
class Act(Scene):
    """Not a hook: what the function of a move is given. `actor` is the seat, or its team's lead."""

    actor: Seat


@dataclass
class Dealt(Scene):
    """The roles have been dealt. `hand` holds the spare roles that a script has fixed."""

    hand: Sequence[str] | None


class DayOpens(Scene):
    """The night's outs have been announced. Day 0 is the one before the first night."""


class Muster(Scene):
    """Work out who holds which skill for the coming night: as a day opens, after its outs, and
    as the night falls.
    """


@dataclass
class Tally(Scene):
    """The ballots are about to be counted; weights and totals can still be changed."""

    weights: dict[int, float]
    extra: dict[int, float] = field(default_factory=dict)
    muted: set[int] = field(default_factory=set)

    def add_weight(self, voter: Seat, weight: float) -> None:
        self.weights[voter.number] += weight

    def discount(self, voter: Seat) -> None:
        """Its ballot weighs nothing, whatever else holds."""
        self.muted.add(voter.number)

    def add(self, seat: Seat, votes: float) -> None:
        self.extra[seat.number] = self.extra.get(seat.number, 0) + votes

    def voters(self, seat: Seat) -> list[Seat]:
        """Those whose ballots stand on a seat, earliest first."""
        ballots = self.game.ballots
        return [self.game.seat(ballot.voter) for ballot in ballots if ballot.target == seat.number]

    def total(self, seat: Seat) -> float:
        counted = [voter.number for voter in self.voters(seat) if voter.number not in self.muted]
        return sum(self.weights[voter] for voter in counted) + self.extra.get(seat.number, 0)

    def leaders(self, among: Sequence[Seat]) -> list[Seat]:
        totals = [self.total(seat) for seat in among]
        most = max(totals, default=0)
        return [seat for seat, total in zip(among, totals, strict=True) if total == most]

    def exile(self, seats: Sequence[Seat]) -> None:
        for seat in [seat for seat in seats if self.strike(seat, "exile")]:
            self.fire(Exiled(seat, self.voters(seat)))


@dataclass
class Exiled(Personal):
    """The seat has taken the blow of exile."""

    voters: list[Seat]


class DayCloses(Scene):
    """The vote has been decided, and its outs are final."""


class DayEnds(Scene):
    """The exiled seat's standing orders have been carried out too. May be put twice."""


@dataclass
class Foresee(Personal):
    """For drafts: set `worn` to the role that the seat means to wear tonight."""

    worn: str | None = None


@dataclass
class Missing(Personal):
    """The window is closing without the seat's compulsory move; `draw()` leaves it to a lot."""

    drawn_by: str | None = None

    def draw(self) -> None:
        self.drawn_by = self.run.clause


@dataclass
class Attempt(Personal):
    """The seat's move is about to be carried out. Answer with `void()`, and change nothing."""

    move: Move
    targets: list[Seat]
    voided_by: tuple[str, str] | None = None
    spends: bool = True

    def void(self, why: str, *, spends: bool = True) -> None:
        """The move does nothing. `word-WHY` gives the reason."""
        self.voided_by = self.voided_by or (why, self.run.clause)
        self.spends &= spends


@dataclass
class Looked(Personal):
    """A check is looking at the seat; `role` and `camp` are what it will see."""

    def __post_init__(self) -> None:
        self.role = self.seat.worn or self.seat.role
        self.camp = self.seat.camp


class LateOpens(Scene):
    """The night window's steps are done, and the late window is opening."""


class NightEnds(Scene):
    """Every step is done, and the outs are about to become final."""


@dataclass
class Followed(Personal):
    """The seat is going out; add to `followers` those who go straight after it."""

    followers: list[Seat] = field(default_factory=list)
    clause: str = ""

    def take(self, seats: Sequence[Seat]) -> None:
        self.followers += seats
        self.clause = self.run.clause


@dataclass
class WentOut(Scene):
    """A seat's out has become final."""

    seat: Seat

    def by(self, kind: str) -> bool:
        return any(blow.kind == kind for blow in self.seat.out.blows) if self.seat.out else False

    def give_last_words(self, slots: int) -> None:
        """If it is among the first so many to be given them, and did not go out quietly."""
        self.game.will_slots = max(self.game.will_slots, slots)
        taken = sum(seat.last_words != "none" for seat in self.seats)
        out = self.seat.out
        if out and not out.quiet and taken < slots:
            self.seat.last_words = "due"
            self.notify(self.seat, "last-words")


class Shifted(Scene):
    """Who is alive, of which camp or with which skills has changed. Roles fire it too."""


class DawnOpens(Scene):
    """The night's outs are final, and still secret."""


@dataclass
class Parting(Personal):
    """The seat is out, by these blows and not quietly, and may strike by its standing order."""

    blows: list[Blow]


@dataclass
class Settled(Personal):
    """The seat is out, and any parting blow has fallen.

    Unless `final`, it can still give a standing order, and will be asked again.
    """

    final: bool


@dataclass
class Briefing(Personal):
    """The seat's role card is being drawn; `add` what it knows, worded by `event-KIND`."""

    facts: list[Event] = field(default_factory=list)

    def add(self, kind: str, /, **facts: Fact) -> None:
        self.facts.append(Event(kind, "seats", self.game.day, Window.DAY, as_details(facts)))


class Review(Scene):
    """The director is looking over a line-up before the deal; `note` what he should know."""


class Audit(Scene):
    """The director has overridden something; raise a `Refusal` if the game cannot go on so."""

"""The moments at which the engine asks the roles, in the order of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from phases.declare.moves import Move
from phases.declare.scene import Personal, Scene
from phases.refusal import Fact, as_details
from phases.state import Blow, Event, Seat, Turning, Window


@dataclass
class Act(Scene):
    """Not a hook: what the function of a move is given. `actor` is the seat, or its team's lead."""

    actor: Seat
    named: list[Seat]
    """The seats that the move names. Its function is given those that it acts on, if turned."""

    def swap(self, one: Seat, other: Seat, *, all_night: bool = False) -> None:
        """Moves of later steps that name one act on the other; `all_night`, in later phases too."""
        when = self.game.phase, self.run.step, all_night
        self.game.turnings.append(Turning("swap", one.number, other.number, *when))

    def redirect(self, seat: Seat, to: Seat, *, all_night: bool = False) -> None:
        """The first target of each of the seat's moves of later steps becomes another."""
        when = self.game.phase, self.run.step, all_night
        self.game.turnings.append(Turning("redirect", seat.number, to.number, *when))

    def as_named_later(self, seat: Seat) -> Seat:
        """The seat that a move of the night's later phases must name, to act on this one."""
        number = seat.number
        for turning in reversed(self.game.turnings):
            if turning.all_night and turning.kind == "swap":
                number = {turning.seat: turning.to, turning.to: turning.seat}.get(number, number)
        return self.game.seat(number)

    def after_the_steps(self, finish: Callable[[], None]) -> None:
        """Finish the move once all of this phase's are made, as one that reads visits must."""
        self.run.after_the_steps.append((self.run.cause, self.run.clause, finish))

    def end_day(self) -> None:
        """For an instant move by day: once its blows have fallen, night follows, with no vote."""
        if not self.at_night:
            self.call_off_vote()
            self.run.ends_day = True


@dataclass
class Dealt(Scene):
    """The roles are dealt. `hand` holds the cards set aside, or those that a script has fixed."""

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


class NightBegins(Scene):
    """The parting blows of the day before have fallen, and no move of the night is made yet."""


@dataclass
class Foresee(Personal):
    """For drafts: set `worn` to the role that the seat means to wear tonight."""

    worn: str | None = None


@dataclass
class Missing(Personal):
    """The window is closing without the seat's compulsory move; `draw()` leaves it to a lot."""

    move: Move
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
        self.role = self.seat.worn or self.seat.title
        self.camp = self.seat.camp


class LateOpens(Scene):
    """The night window's steps are done, and the late window is opening."""


class NightEnds(Scene):
    """Every step is done, and the outs are yet to become final."""


@dataclass
class Followed(Personal):
    """The seat is going out by these blows; `take` those who go with it."""

    blows: list[Blow]
    by_night: bool
    """It is one of a night's own outs, and not put out by a card or a shot at that hour."""
    followers: dict[Seat, str] = field(default_factory=dict)
    """Each with its clause."""

    def by(self, kind: str) -> bool:
        return any(blow.kind == kind for blow in self.blows)

    def take(self, seats: Sequence[Seat]) -> None:
        for seat in seats:
            self.followers.setdefault(seat, self.run.clause)


@dataclass
class WentOut(Scene):
    """A seat's out has become final."""

    seat: Seat

    def by(self, kind: str) -> bool:
        return any(blow.kind == kind for blow in self.seat.out.blows) if self.seat.out else False

    def give_last_words(self, slots: int | None = None) -> None:
        """If it is among the first so many to be given them, and did not go out quietly.

        The house rule `last_words` takes the place of this, where the host has set it.
        """
        if not self._slots_are_set:
            self._give_a_slot(slots)

    def give_last_words_as_set(self) -> None:
        if self._slots_are_set and (slots := self.option("last_words")):
            self._give_a_slot(None if slots == "all" else int(slots))

    @property
    def _slots_are_set(self) -> bool:
        slots = self.option("last_words")
        return slots == "all" or type(slots) is int

    def _give_a_slot(self, slots: int | None) -> None:
        slots = len(self.seats) if slots is None else slots
        self.game.will_slots = max(self.game.will_slots, slots)
        taken = sum(seat.last_words != "none" for seat in self.seats)
        out = self.seat.out
        if out and not out.quiet and taken < slots:
            self.seat.last_words = "due"
            self.notify(self.seat, "last-words")


class Shifted(Scene):
    """Who is alive, of which camp or with which skills has changed. Roles fire it too."""


class NightJudged(Scene):
    """The night's outs are final, and victory is about to be tested."""


class DawnOpens(Scene):
    """The night's outs are final, and still secret."""


@dataclass
class Parting(Personal):
    """The seat is out, by these blows and not quietly, and may strike by its standing order."""

    blows: list[Blow]
    has_more: bool = False
    """Set it to be asked again once the blows dealt so far have fallen."""


@dataclass
class Settled(Personal):
    """The seat is out, and any parting blow has fallen.

    Unless `final`, it can still give a standing order, and will be asked again.
    """

    final: bool


@dataclass
class Victory(Scene):
    """The game is over. Put to every seat, out or not; change `winners`, or even the `winner`."""

    reaches_the_out = True

    winner: str
    winners: set[Seat]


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

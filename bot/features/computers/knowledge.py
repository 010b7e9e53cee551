"""All that a seat may know, copied from its view into a value. Its thinking reads nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from phases import Text, Window
from phases.declare.moves import Move
from phases.declare.phase import Phase
from phases.rulebook import Rulebook
from phases.state import Ballot, Event, Order
from phases.view import OwnView, View


@dataclass(slots=True)
class Count:
    """One line of the tally of a vote to exile."""

    day: int
    seat: int
    voters: list[int]
    """Earliest first."""


@dataclass
class History:
    """What the group was told so far, which a view of the present does not hold."""

    book: Rulebook
    counts: list[Count] = field(default_factory=list)

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.audience != "all":
                continue
            if event.kind == "votes" and self.book.phase_of(event).exiles:
                (seat,) = seats_in(event, "seat")
                self.counts.append(Count(event.day, seat, seats_in(event, "voters")))


@dataclass(slots=True)
class Public:
    """What the boards and the group's posts show."""

    book: Rulebook
    day: int
    window: Window
    phase: Phase
    size: int
    living: list[int]
    revealed: dict[int, str]
    marks: dict[int, list[str]]
    counts: list[Count]
    secret_ballots: bool


@dataclass(slots=True)
class Opening:
    """A move that the seat's panel offers now."""

    move: Move
    legal: list[list[int | str]]
    """For each argument."""
    order: Order | None
    """What sending it would replace."""
    uses_left: int | None


@dataclass(slots=True)
class Knowledge:
    public: Public
    seat: int
    role: str
    camp: str
    team: list[int]
    told: list[Event]
    briefing: list[Event]
    openings: list[Opening]
    ballots: list[Ballot]
    """Those of the open vote, or only its own where they are secret."""
    candidates: list[int] | None
    """None when it has no ballot to cast."""


def public_knowledge(table: View, history: History) -> Public:
    return Public(
        book=table.book,
        day=table.day,
        window=table.window,
        phase=table.phase,
        size=len(table.seats),
        living=table.living,
        revealed={seat.number: seat.role for seat in table.seats if seat.role},
        marks={
            seat.number: [mark.name for mark in seat.marks]
            for seat in table.seats
            if seat.marks and seat.alive
        },
        counts=history.counts,
        secret_ballots=bool(table.vote and table.vote.secret),
    )


def knowledge_of(seen: View, public: Public) -> Knowledge:
    own, vote = seen.own, seen.vote
    ballots = vote.ballots[:] if vote else []
    if public.secret_ballots and own.ballot:
        ballots = [own.ballot]
    return Knowledge(
        public=public,
        seat=own.number,
        role=own.role,
        camp=own.camp,
        team=sorted({number for members in own.teams.values() for number in members}),
        told=own.told[:],
        briefing=own.briefing,
        openings=_openings(own) if own.may_move_now else [],
        ballots=ballots,
        candidates=own.candidates,
    )


def seats_in(event: Event, fact: str) -> list[int]:
    found = event.details.get(fact)
    return found if isinstance(found, list) else []


def _openings(own: OwnView) -> list[Opening]:
    """Drafts are left out, since it is there when each window opens."""
    found = []
    for offer in own.offers:
        if not offer.draft:
            legal = [
                [] if isinstance(param, Text) else own.choices(offer, [0] * place)
                for place, param in enumerate(own.params(offer.move))
            ]
            found.append(Opening(offer.move, legal, own.replaced_by(offer), offer.uses_left))
    return found

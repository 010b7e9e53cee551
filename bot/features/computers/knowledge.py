"""All that a seat may know, as a value. A computer player reads the game here and nowhere else."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from phases import Seat, Text, Window, engine
from phases.declare.moves import Move
from phases.declare.scene import Scene
from phases.resolve.offers import choices, offers, params_now, standing_for
from phases.rulebook import Rulebook
from phases.state import Ballot, Event, Order


@dataclass(slots=True)
class Count:
    """One line of a closed day's tally."""

    day: int
    seat: int
    voters: list[int]
    """Earliest first."""


@dataclass(slots=True)
class Public:
    """What the boards and the group's posts show."""

    book: Rulebook
    day: int
    window: Window
    size: int
    living: list[int]
    revealed: dict[int, str]
    marks: dict[int, list[str]]
    counts: list[Count]
    people: Collection[int]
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
    """Today's, or only its own where they are secret."""
    candidates: list[int] | None
    """None when it has no ballot to cast."""


def counts_in(events: Iterable[Event]) -> list[Count]:
    """The tallies that were announced, but for the opening vote's, which exiles nobody."""
    found = []
    for event in events:
        if event.kind == "votes" and event.audience == "all" and event.day:
            seats, voters = event.details["seat"], event.details["voters"]
            assert isinstance(seats, list) and isinstance(voters, list)
            found.append(Count(event.day, seats[0], voters))
    return found


def public_view(
    scene: Scene, counts: list[Count], *, people: Collection[int] = (), secret_ballots: bool = False
) -> Public:
    game, book = scene.game, scene.book
    living = [seat for seat in game.seats if seat.seems_alive]
    reveal = scene.option("reveal")
    shown = ("always",) if scene.at_night else ("always", "by-day")
    marks = {
        seat.number: sorted(name for name in seat.marks if book.marks[name].public in shown)
        for seat in living
        if seat.marks
    }
    return Public(
        book=book,
        day=game.day,
        window=game.window,
        size=len(game.seats),
        living=[seat.number for seat in living],
        revealed={seat.number: seat.role for seat in game.seats if reveal and not seat.seems_alive},
        marks={number: names for number, names in marks.items() if names},
        counts=counts,
        people=people,
        secret_ballots=secret_ballots,
    )


def knowledge_of(scene: Scene, seat: Seat, public: Public) -> Knowledge:
    game = scene.game
    cast, candidates = [], None
    if seat.alive and not scene.at_night and not game.vote_called_off:
        candidates = [one.number for one in scene.phase.vote.candidates(scene, seat)]
        cast = game.ballots[:]
        if public.secret_ballots:
            cast = [ballot for ballot in cast if ballot.voter == seat.number]
    return Knowledge(
        public=public,
        seat=seat.number,
        role=seat.role,
        camp=seat.camp,
        team=[one.number for one in game.seats if set(one.teams) & set(seat.teams)],
        told=seat.told[:],
        briefing=engine.briefing(scene.book, game, seat) if seat.alive else [],
        openings=_openings(scene, seat),
        ballots=cast,
        candidates=candidates,
    )


def may_have_a_move(scene: Scene, seat: Seat) -> bool:
    """A quick look that spares most seats, in most windows, the work of listing their offers."""
    if seat.out and not seat.out.parting:
        return False
    window = scene.game.window
    return any(move.window in (None, window) or not move.effect for move in scene.moves_of(seat))


def _openings(scene: Scene, seat: Seat) -> list[Opening]:
    """Drafts are left out, since it is there when each window opens, and so is free text."""
    found = []
    for offer in offers(scene, seat) if may_have_a_move(scene, seat) else ():
        move = offer.move
        if offer.draft or any(isinstance(param, Text) for param in move.params):
            continue
        legal = [
            choices(scene, seat, move, [0] * place, seat, draft=False)
            for place in range(len(params_now(scene, seat, move)))
        ]
        order = standing_for(scene, seat, move, draft=False)
        found.append(Opening(move, legal, order, offer.uses_left))
    return found

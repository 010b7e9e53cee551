"""All that a seat may know, copied from its view into a value. Its thinking reads nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.features.computers.thinking.history import Count, History
from bot.features.computers.thinking.lore import Lore
from phases import Move, Text
from phases.declare.phase import Phase
from phases.resolve.claims import BAD, GOOD, VERDICTS, stories
from phases.state import Ballot, Claim, Event, Order
from phases.view import OwnView, View


@dataclass(frozen=True)
class Facts:
    """What the whole table knows of who is who. It can be hashed, so it is weighed just once."""

    lore: Lore
    day: int
    living: tuple[int, ...]
    night_outs: tuple[tuple[int, int], ...]
    """Each seat with its night."""
    known_roles: tuple[tuple[int, str], ...]
    known_sides: tuple[tuple[int, bool], ...]
    tested: tuple[tuple[int, bool], ...]
    counts: tuple[Count, ...]
    claims: tuple[Claim, ...]

    @cached_property
    def roles(self) -> dict[int, str]:
        return dict(self.known_roles)

    @cached_property
    def sides(self) -> dict[int, bool]:
        """True for an outsider."""
        by_role = {seat: self.lore.is_outsider(role) for seat, role in self.known_roles}
        return by_role | dict(self.known_sides)

    @cached_property
    def nights(self) -> dict[int, int]:
        return dict(self.night_outs)

    @cached_property
    def stories(self) -> dict[int, Claim]:
        return stories(self.claims)

    @cached_property
    def verdicts(self) -> dict[int, dict[int, str]]:
        """For each claimant, what it says of each seat, with a role or a camp made good or bad."""
        return {
            seat: {one.seat: self._verdict(one.result) for one in story.findings}
            for seat, story in self.stories.items()
        }

    def claimants(self, role: str) -> list[int]:
        return [seat for seat, story in self.stories.items() if story.role == role]

    def room_for(self, role: str) -> int:
        """How many of its claimants can be telling the truth."""
        claimants = self.claimants(role)
        shown = sum(held == role and seat not in claimants for seat, held in self.known_roles)
        return max(0, self.lore.most_of(role) - shown)

    def rivals_of(self, seat: int) -> list[int]:
        """The others who claim its role, if that is too many."""
        story = self.stories.get(seat)
        if story is None or story.role in self.lore.plain:
            return []
        claimants = self.claimants(story.role)
        too_many = len(claimants) > self.room_for(story.role)
        return [other for other in claimants if other != seat and too_many]

    def _verdict(self, result: str) -> str:
        if result in VERDICTS:
            return result
        role = self.lore.book.roles.get(result)
        return GOOD if (role.camp if role else result) == self.lore.crowd else BAD


@dataclass(slots=True)
class Public:
    """What the boards and the group's posts show."""

    facts: Facts
    phase: Phase
    voiced: list[int]
    """The seats that may talk now."""
    people: list[int]
    """It answers them more readily. They count for no more than computers do."""
    reveals_outs: bool
    secret_ballots: bool
    needed: int | None
    """The ballots that a seat must reach, where there is such a line."""

    @property
    def elects(self) -> bool:
        """The open vote gives an office, so that to be voted for is a good thing."""
        return not self.phase.exiles and self.facts.lore.has_elections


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
    alive: bool
    teams: dict[str, list[int]]
    told: list[Event]
    briefing: list[Event]
    openings: list[Opening]
    spent: list[str]
    """Its moves that have no use left."""
    ballots: list[Ballot]
    """Those of the open vote, or only its own where they are secret."""
    candidates: list[int] | None
    """None when it has no ballot to cast."""
    has_last_words: bool
    """They are due, and not written yet."""

    @property
    def facts(self) -> Facts:
        return self.public.facts

    @property
    def lore(self) -> Lore:
        return self.public.facts.lore

    @property
    def ballot(self) -> Ballot | None:
        return next((one for one in self.ballots if one.voter == self.seat), None)

    def voters_for(self, seat: int) -> list[int]:
        return [one.voter for one in self.ballots if one.target == seat]


def public_knowledge(
    table: View, history: History, people: Iterable[int] = (), *, hears_talk: bool = True
) -> Public:
    seats, vote = table.seats, table.vote
    revealed = {seat.number: seat.role for seat in seats if seat.role}
    outs = [(seat.number, *seat.went_out) for seat in seats if seat.went_out]
    facts = Facts(
        lore=history.lore,
        day=table.day,
        living=tuple(table.living),
        night_outs=tuple((number, day) for number, day, at_night in outs if at_night),
        known_roles=tuple((history.roles | revealed).items()),
        known_sides=tuple(history.sides.items()),
        tested=tuple(history.tested.items()),
        counts=tuple(history.counts),
        claims=tuple(table.claims) if hears_talk else (),
    )
    return Public(
        facts=facts,
        phase=table.phase,
        voiced=[seat.number for seat in seats if seat.may_talk and vote and hears_talk],
        people=list(people),
        reveals_outs=bool(table.options["reveal"]),
        secret_ballots=bool(vote and vote.secret),
        needed=vote.needed if vote else None,
    )


def knowledge_of(seen: View, public: Public, *, with_moves: bool = True) -> Knowledge:
    """Listing its moves is the slow part, and is of no use for what it says."""
    own, vote = seen.own, seen.vote
    ballots = vote.ballots[:] if vote else []
    if public.secret_ballots and own.ballot:
        ballots = [own.ballot]
    return Knowledge(
        public=public,
        seat=own.number,
        role=own.role,
        camp=own.camp,
        alive=own.alive,
        teams=own.teams,
        told=own.told[:],
        briefing=own.briefing,
        openings=_openings(own) if with_moves and own.may_move_now else [],
        spent=[name for name, left in own.uses.items() if not left] if own.told else [],
        ballots=ballots,
        candidates=own.candidates if with_moves else None,
        has_last_words=own.last_words == "due" and own.will is None,
    )


def _openings(own: OwnView) -> list[Opening]:
    """Drafts are left out, since it is there when each window opens, and so is free text."""
    found = []
    for offer in own.offers:
        if offer.draft or any(isinstance(param, Text) for param in offer.move.params):
            continue
        legal = [own.choices(offer, [0] * place) for place in range(len(own.params(offer.move)))]
        found.append(Opening(offer.move, legal, own.replaced_by(offer), offer.uses_left))
    return found

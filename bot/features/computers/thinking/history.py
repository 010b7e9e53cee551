"""What a computer keeps of the public events: past tallies, and what has been proved of seats."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.features.computers.thinking.lore import Lore
from phases.state import Event


class Count(NamedTuple):
    """One line of the tally of a vote to exile."""

    day: int
    seat: int
    voters: tuple[int, ...]


@dataclass
class History:
    """What the group has been told, which a view of the present no longer holds."""

    lore: Lore
    counts: list[Count] = field(default_factory=list)
    roles: dict[int, str] = field(default_factory=dict)
    """Those that an event has proved."""
    sides: dict[int, bool] = field(default_factory=dict)
    """Whether it has proved a seat an outsider, or one of the crowd."""
    tested: dict[int, bool] = field(default_factory=dict)
    """Whether a public test, such as a duel, took the seat for an outsider."""

    def hear(self, events: Sequence[Event]) -> None:
        """`events` are those of one command."""
        lore = self.lore
        for event in events:
            seats = seats_in(event, "seat") if event.audience == "all" else []
            if len(seats) != 1 or event.kind.startswith("claim"):
                continue
            if event.kind == "votes":
                if lore.book.phase_of(event).exiles:
                    self.counts.append(Count(event.day, seats[0], tuple(seats_in(event, "voters"))))
            elif event.kind in lore.instant_blows and "result" in event.details:
                self.tested[seats[0]] = not _has_backfired(events, seats[0])
            elif (result := event.details.get("result")) in lore.book.ruleset.camps:
                self.sides[seats[0]] = result != lore.crowd
            elif roles := lore.proofs.get(event.kind):
                if len(sides := set(map(lore.is_outsider, roles))) == 1:
                    self.sides[seats[0]] = sides.pop()
                if len(roles) == 1:
                    self.roles[seats[0]] = roles[0]


def seats_in(event: Event, fact: str) -> list[int]:
    found = event.details.get(fact)
    return found if isinstance(found, list) else []


def _has_backfired(events: Sequence[Event], target: int) -> bool:
    """Somebody went out by the blow, and it was not the seat that it was aimed at."""
    outs = [one for one in events if one.kind in ("out", "out-revealed")]
    return bool(outs) and not any(target in seats_in(one, "seat") for one in outs)

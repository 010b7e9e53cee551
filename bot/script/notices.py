"""What was told, in the few words that scripts and their JSON use."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.script.lexicon import SeatList
from locales import Catalog
from phases.rulebook import Rulebook
from phases.state import Detail, Event, Game, Order
from roles.abilities.catalogue import NOTICES
from roles.setups.format import OPEN

ALL = "all"
TOLD = "told"
"""The one kind whose details are a person's own words."""

ABOUT_A_SEAT = frozenset(
    {"checked", "sniffed", "learned", "sheriff", "attacked", "dying", "slandered", "duel"}
)
_USUAL_KINDS = ABOUT_A_SEAT | {
    "joined",
    "last-words",
    "bonus",
    "balance",
    "dazed",
    "undazed",
    "refilled",
    "frozen",
    "converted",
    "spared",
    "proclaimed",
}


class Notice(NamedTuple):
    audience: int | None
    """A seat, or None for all."""
    kind: str
    details: tuple[int | str, ...]
    """Seats, and words of the game."""

    def written(self, table: SeatList) -> str:
        parts = (self.audience or ALL, self.kind, *self.details)
        return " ".join(table.name(part) if isinstance(part, int) else part for part in parts)


def named_kinds(book: Rulebook) -> frozenset[str]:
    """Those that an `expect` compares even where it does not name them."""
    of_the_base = frozenset(book.ruleset.notices) or _USUAL_KINDS
    return of_the_base.union(NOTICES) if book.setup else of_the_base


def notices_in(events: Sequence[Event], game: Game, kinds: Collection[str]) -> list[Notice]:
    """Those of these kinds, and the private results of plugins' roles."""
    found: list[Notice] = []
    for event in events:
        if event.audience == "director":
            continue
        if event.kind in kinds or _is_plugin_result(event, game):
            shown = [value for name, value in event.details.items() if name != "text"]
            details = tuple(part for value in shown for part in _parts(value))
            if event.kind == TOLD:
                details = tuple(str(event.details["text"]).split())
            audience: Sequence[int | None] = event.seats or [None]
            found += [Notice(seat, event.kind, details) for seat in audience]
    return list(dict.fromkeys(found))


def _parts(detail: Detail) -> Iterator[int | str]:
    if isinstance(detail, list):
        yield from detail
    elif isinstance(detail, Order):
        yield detail.move
        yield from detail.args
    else:
        yield str(detail)


def _is_plugin_result(event: Event, game: Game) -> bool:
    """A seat keeps a result and not a receipt; and a plugin's has no wording in our own text."""
    kept = event.seats and any(told.kind == event.kind for told in game.seat(event.seats[0]).told)
    return bool(kept) and not _own_text(game.ruleset, bool(game.setup)).has(f"event-{event.kind}")


@cache
def _own_text(ruleset: str, in_a_setup: bool) -> Catalog:
    return Catalog("en", ruleset, then=OPEN if in_a_setup else "")

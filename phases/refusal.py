"""How the engine says no."""

from collections.abc import Sequence
from typing import TypeAlias

from phases.state import Detail, Order, Seat

Fact: TypeAlias = Seat | Sequence[Seat | int] | int | float | str | Order


def as_details(facts: dict[str, Fact]) -> dict[str, Detail]:
    return {name: _as_detail(fact) for name, fact in facts.items()}


def _as_detail(fact: Fact) -> Detail:
    if isinstance(fact, Seat):
        return [fact.number]
    if isinstance(fact, (str, int, float, Order)):
        return fact
    return [seat if isinstance(seat, int) else seat.number for seat in fact]


class Refusal(Exception):
    """A command that the rules do not allow. It has changed nothing.

    `reason` names the message `refusal-REASON`, and the facts are its arguments.
    """

    def __init__(self, reason: str, /, **facts: Fact) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = as_details(facts)

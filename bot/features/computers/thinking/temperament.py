"""What makes one computer player unlike the next. It is drawn for a seat, whatever its role."""

from dataclasses import dataclass

from bot.features.computers.thinking.hunches import Hunches


@dataclass(frozen=True)
class Temperament:
    name: str
    daring: float
    """From 0 to 1: how readily it claims, bluffs and spends a scarce move."""
    follows: float
    """How much the others' ballots count with it, against 1 for the usual."""


TEMPERAMENTS = (
    Temperament("bold", daring=0.8, follows=0.8),
    Temperament("careful", daring=0.25, follows=1.0),
    Temperament("friendly", daring=0.45, follows=1.3),
    Temperament("dry", daring=0.5, follows=0.9),
)


def temperament_of(hunches: Hunches, seat: int) -> Temperament:
    """Neighbours differ, so that a small table has some of each."""
    return TEMPERAMENTS[
        (seat + hunches.place("temperament", len(TEMPERAMENTS))) % len(TEMPERAMENTS)
    ]

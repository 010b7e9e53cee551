"""A computer player's own lots: the same seed and occasion always give the same hunch."""

from dataclasses import dataclass
from hashlib import shake_128


@dataclass(frozen=True, slots=True)
class Hunches:
    """They are hashed, so that its play cannot give the game's seed away."""

    seed: int

    def numbers(self, occasion: str, count: int) -> list[float]:
        """So many, from 0 up to 1."""
        digest = shake_128(f"{self.seed}/computer/{occasion}".encode()).digest(count)
        return [byte / 256 for byte in digest]

    def chance(self, occasion: str, likelihood: float) -> bool:
        return self.numbers(occasion, 1)[0] < likelihood

    def place(self, occasion: str, among: int) -> int:
        return int(self.numbers(occasion, 1)[0] * among)

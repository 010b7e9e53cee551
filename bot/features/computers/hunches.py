"""A computer player's own lots: the same seed and occasion always give the same hunch."""

from hashlib import shake_128


def hunches(seed: int, occasion: str, count: int) -> list[float]:
    """So many numbers from 0 up to 1. They are hashed, so its play cannot give the seed away."""
    digest = shake_128(f"{seed}/computer/{occasion}".encode()).digest(2 * count)
    return [(high * 256 + low) / 65536 for high, low in zip(digest[::2], digest[1::2], strict=True)]


def chance(seed: int, occasion: str, likelihood: float) -> bool:
    return hunches(seed, occasion, 1)[0] < likelihood

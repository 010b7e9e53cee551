"""Lots, drawn from a game's secret seed."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

_T = TypeVar("_T")


class Lots:
    """The same seed, occasion and purpose always give the same draw.

    No count of draws is kept, so a preview agrees with the result, and a secret lot cannot shift
    a public one.
    """

    def __init__(self, seed: int, occasion: str = "") -> None:
        self._prefix = f"{seed}/{occasion}"

    def shuffled(self, things: Iterable[_T], purpose: str) -> list[_T]:
        def ticket(entry: tuple[int, _T]) -> bytes:
            return blake2b(f"{self._prefix}/{purpose}/{entry[0]}".encode(), digest_size=8).digest()

        return [thing for _, thing in sorted(enumerate(things), key=ticket)]

    def draw(self, things: Iterable[_T], purpose: str) -> _T:
        return self.shuffled(things, purpose)[0]

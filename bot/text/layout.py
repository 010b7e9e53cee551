"""Putting lines, paragraphs and buttons together."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from bot.store.mail import Button

ROW_WIDTH = 34
# The widest label that a phone shows whole, by the number of buttons in its row.
_WIDEST = {1: ROW_WIDTH, 2: 16, 3: 11, 4: 8, 5: 6, 6: 5, 7: 4, 8: 3}


def grid(buttons: Sequence[Button], width: int = 3) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def fitted(buttons: Sequence[Button]) -> list[list[Button]]:
    """Three to a row if a phone can show their words whole, and otherwise two."""
    return grid(buttons, 3 if fit_to_a_row(buttons, 3) else 2)


def packed(buttons: Sequence[Button]) -> list[list[Button]]:
    """For labels of very different lengths: in their order, as many to each row as fit."""
    rows: list[list[Button]] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        if len(row) in (2, 3) and fit_to_a_row(row, len(row)):
            rows[-1] = row
        else:
            rows.append([button])
    return rows


def readable(rows: Iterable[list[Button]]) -> Iterator[list[Button]]:
    """The same rows, but one whose labels a phone would cut short is broken up."""
    for row in filter(None, rows):
        if fit_to_a_row(row, len(row)):
            yield row
        else:
            yield from packed(row)


def fit_to_a_row(buttons: Sequence[Button], count: int) -> bool:
    widest = _WIDEST.get(count, 0)
    return all(columns(button.label) <= widest for button in buttons)


def ticked(label: str, is_chosen: bool) -> str:
    return f"✅ {label}" if is_chosen else label


def counted(label: str, count: int) -> str:
    """A count of one goes without saying."""
    return f"{label} ×{count}" if count > 1 else label


@lru_cache(1024)
def columns(text: str) -> int:
    """Its width in Latin letters. A Chinese character or an emoji takes two."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def lines(*parts: str | Iterable[str]) -> str:
    """One line for each part that is not empty."""
    flat = [line for part in parts for line in ([part] if isinstance(part, str) else part)]
    return "\n".join(line for line in flat if line)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)

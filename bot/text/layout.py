"""Putting lines, paragraphs and buttons together."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.store.mail import Button

ROW_WIDTH, _HALF_A_PHONE, _A_THIRD_OF_A_PHONE = 34, 16, 11


def grid(buttons: Sequence[Button], width: int = 3) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def fitted(buttons: Sequence[Button]) -> list[list[Button]]:
    """Three to a row if a phone can show their words whole, and otherwise two."""
    return grid(buttons, 3 if fit_three_to_a_row(buttons) else 2)


def packed(buttons: Sequence[Button]) -> list[list[Button]]:
    """For labels of very different lengths: in their order, as many to each row as fit."""
    rows: list[list[Button]] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        fit_two = len(row) == 2 and all(columns(one.label) <= _HALF_A_PHONE for one in row)
        if fit_two or (len(row) == 3 and fit_three_to_a_row(row)):
            rows[-1] = row
        else:
            rows.append([button])
    return rows


def fit_three_to_a_row(buttons: Sequence[Button]) -> bool:
    return all(columns(button.label) <= _A_THIRD_OF_A_PHONE for button in buttons)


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

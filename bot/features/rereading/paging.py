"""Long text in pages of about two phone screens."""

from collections.abc import Callable, Iterable
from math import ceil
from typing import NamedTuple

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from bot.store.mail import Button
from bot.text import markup
from bot.text.layout import columns

_COLUMNS, _ROWS = 36, 50


class Section(NamedTuple):
    heading: str
    """Repeated on each page that it runs on to."""
    items: Iterable[str]
    """No page breaks within one."""


def paged(sections: Iterable[Section]) -> list[str]:
    pages: list[list[str]] = [[]]
    rows = 0
    for heading, items in sections:
        lead = ["", markup.bold(heading)]
        for item in items:
            if pages[-1] and rows + len(lead) + _rows(item) > _ROWS:
                pages.append([])
                rows, lead = 0, [markup.bold(heading)]
            pages[-1] += [*lead, item]
            rows, lead = rows + len(lead) + _rows(item), []
    return ["\n".join(page).strip("\n") for page in pages]


def turning(
    room: ReadOnlyRoom, page: int, count: int, to: Callable[[int], ButtonData]
) -> list[list[Button]]:
    """A row of buttons for page number `page` of `count`, or no row for the only page."""
    if count == 1:
        return []
    last = count - 1
    offered = [
        ("⏮", 0, page > 1),
        ("◀️", page - 1, page > 0),
        (f"{page + 1}/{count}", page, True),
        ("▶️", page + 1, page < last),
        ("⏭", last, page < last - 1),
    ]
    return [[room.button(label, to(place)) for label, place, is_useful in offered if is_useful]]


def _rows(item: str) -> int:
    return sum(ceil(max(1, columns(line)) / _COLUMNS) for line in item.split("\n"))

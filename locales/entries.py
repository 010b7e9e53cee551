"""A Fluent file cut into its messages and terms, so that each is parsed only when it is needed.

Parsing every file of one language would hold up the first answer, and most of it is never said.
"""

import re
from functools import cache

# Only the first line of an entry begins with its name. The rest are indented, or close a brace.
_START = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


@cache
def entries_of(text: str) -> dict[str, str]:
    """The source of each entry, by name. Of two with one name, the first stands."""
    starts = list(_START.finditer(text))
    ends = [*(one.start() for one in starts[1:]), len(text)]
    entries: dict[str, str] = {}
    for start, end in zip(starts, ends, strict=False):
        entries.setdefault(start[1], text[start.start() : end])
    return entries


def references_in(source: str) -> list[str]:
    """The names of the entries that this one may quote."""
    return _REFERENCE.findall(source)

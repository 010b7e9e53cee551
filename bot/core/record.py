"""Reading a game's append-only record."""

from collections.abc import Sequence

from bot.store.records import Entry


def standing_entries(entries: Sequence[Entry]) -> dict[int, Entry]:
    """The entries that have not been undone, by their place in the record."""
    stack: dict[int, Entry] = {}
    for place, entry in enumerate(entries):
        while entry.undoes is not None and stack and next(reversed(stack)) >= entry.undoes:
            stack.popitem()
        if entry.undoes is None:
            stack[place] = entry
    return stack

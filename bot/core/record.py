"""Reading a game's append-only record."""

from collections.abc import Sequence

from bot.store.record import Entry
from phases import commands as do


def standing_entries(entries: Sequence[Entry]) -> dict[int, Entry]:
    """The entries that have not been undone, by their place in the record."""
    stack: dict[int, Entry] = {}
    for place, entry in enumerate(entries):
        while entry.undoes is not None and stack and next(reversed(stack)) >= entry.undoes:
            stack.popitem()
        if entry.undoes is None:
            stack[place] = entry
    return stack


def is_override(entry: Entry) -> bool:
    """Closing, pausing and resuming are done in the open, and change no ruling."""
    return entry.by is not None and not isinstance(entry.command, do.Close | do.Pause | do.Resume)

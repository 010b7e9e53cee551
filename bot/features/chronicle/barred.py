"""A game's record without the words of those who may not speak in its group.

What the group has heard already stays. The rest would reach it first in the page or the script.
"""

from msgspec.structs import replace

from bot.core.known_record import WholeRecord
from bot.core.past_names import as_of
from bot.core.room import Room
from bot.features.muting import bans
from bot.store.record import Entry
from phases import Choice
from phases.commands import AddRuling, Cast, Command, Send
from phases.rulebook import Rulebook
from phases.state import Detail, Event, Order

_IN_THEIR_PLACE = "…"


async def barred_words(room: Room, record: WholeRecord) -> frozenset[str]:
    """The texts in their moves, ballots and rulings."""
    written: dict[int, set[str]] = {}
    vocabulary = _vocabulary(room.book)
    for entry in record.entries:
        if words := set(_texts(entry.command)) - vocabulary:
            written.setdefault(_writer(room, entry), set()).update(words)
    barred = [user for user in written if await bans.is_barred(room, user)]
    return frozenset(word for user in barred for word in written[user])


def without(words: frozenset[str], record: WholeRecord) -> WholeRecord:
    if not words:
        return record
    entries = [
        replace(
            entry,
            command=_command_without(words, entry.command),
            events=[_event_without(words, event) for event in entry.events],
        )
        for entry in record.entries
    ]
    return WholeRecord(entries, record.notes, record.dealt)


def _texts(command: Command | None) -> list[str]:
    match command:
        case Send(args=args):
            return [arg for arg in args if isinstance(arg, str)]
        case Cast(reason=text) | AddRuling(text=text):
            return [text, text.strip()]
    return []


def _vocabulary(book: Rulebook) -> set[str]:
    """The game's own words, which a ruling rests on and which are nobody's."""
    choices = [
        one for move in book.moves.values() for one in move.params if isinstance(one, Choice)
    ]
    offered = [word for one in choices if not isinstance(one.of, str) for word in one.of]
    return {"", *book.roles, *book.ruleset.camps, *offered}


def _writer(room: Room, entry: Entry) -> int:
    if entry.by or not isinstance(entry.command, Send | Cast):
        return entry.by.id if entry.by else 0
    return as_of(room, entry.at).match.players[entry.command.seat - 1].account.id


def _command_without(words: frozenset[str], command: Command | None) -> Command | None:
    match command:
        case Send():
            return replace(command, args=_args_without(words, command.args))
        case Cast() if command.reason in words:
            return replace(command, reason="")
        case AddRuling() if command.text in words:
            return replace(command, text=_IN_THEIR_PLACE)
    return command


def _event_without(words: frozenset[str], event: Event) -> Event:
    def scrubbed(name: str, detail: Detail) -> Detail:
        if isinstance(detail, Order):
            return replace(detail, args=_args_without(words, detail.args))
        is_unheard = name == "text" and event.audience != "all"
        return _IN_THEIR_PLACE if is_unheard and detail in words else detail

    return replace(
        event, details={name: scrubbed(name, one) for name, one in event.details.items()}
    )


def _args_without(words: frozenset[str], args: list[int | str]) -> list[int | str]:
    return [_IN_THEIR_PLACE if arg in words else arg for arg in args]

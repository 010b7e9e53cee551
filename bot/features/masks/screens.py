"""Masked posts, several to a message."""

from collections.abc import Sequence

from bot.core.read_only_room import ReadOnlyRoom
from bot.store.records import Note
from bot.text import markup
from bot.text.layout import lines

_MOST_UNITS, _MOST_POSTS = 3900, 40


def merged(room: ReadOnlyRoom, notes: Sequence[Note]) -> tuple[str, int]:
    """As many of the posts among these notes as fit one message, and how many notes that took."""
    text, posts = "", 0
    for place, note in enumerate(notes):
        if note.kind == "post":
            longer = f"{text}\n{_post(room, note)}".lstrip("\n")
            posts += 1
            if text and (markup.units(longer) > _MOST_UNITS or posts > _MOST_POSTS):
                return text, place
            text = longer
    return text, len(notes)


def _post(room: ReadOnlyRoom, note: Note) -> str:
    say = room.say
    # By the alias even once the masks are off, since it was spoken under one.
    name = room.match.players[note.seat - 1].alias or room.name_at(note.seat)
    who = say("seat", number=note.seat, name=markup.name(name, 24))
    title = markup.bold(say("speech-title", number=note.number, seat=who))
    return lines(
        title + say("ballots-proxy") * note.proxy,
        say("speech-answers", number=note.answers, words=markup.name(note.about, 40))
        if note.answers
        else "",
    ) + markup.quote(note.text)

"""Masked posts, several to a message, and the names of the places where talk can go."""

from collections.abc import Sequence

from bot.screens.view import View, lines
from bot.store.records import Destination, Note
from bot.words import markup

_MOST_UNITS, _MOST_POSTS = 3900, 40


def destination(view: View, to: Destination) -> str:
    say = view.say
    if to.command == "team":
        return say("write-team-named", team=say(f"team-{to.about}"))
    return say(f"write-{to.command}")


def merged(view: View, notes: Sequence[Note]) -> tuple[str, int]:
    """As many of the posts among these notes as fit one message, and how many notes that took."""
    text, posts = "", 0
    for place, note in enumerate(notes):
        if note.kind == "post":
            longer = f"{text}\n{_post(view, note)}".lstrip("\n")
            posts += 1
            if text and (markup.units(longer) > _MOST_UNITS or posts > _MOST_POSTS):
                return text, place
            text = longer
    return text, len(notes)


def _post(view: View, note: Note) -> str:
    say = view.say
    # By the alias even once the masks are off, since it was spoken under one.
    name = view.match.players[note.seat - 1].alias or view.name_at(note.seat)
    who = say("seat", number=note.seat, name=markup.name(name, 24))
    title = markup.bold(say("speech-title", number=note.number, seat=who))
    return lines(
        title + say("ballots-proxy") * note.proxy,
        say("speech-answers", number=note.answers, words=markup.name(note.about, 40))
        if note.answers
        else "",
    ) + markup.quote(note.text)

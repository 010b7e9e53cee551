"""What a substitute is shown of the seat that he takes over."""

from collections.abc import Sequence

from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.store.records import Note
from bot.text import markup
from bot.text.layout import lines
from bot.text.markup import bold

_LETTERS_HANDED_ON = 100


def correspondence(room: ReadOnlyRoom, notes: Sequence[Note]) -> str:
    """A seat's latest letters, for its substitute."""
    say = room.say

    def letter(note: Note) -> str:
        seat, text = as_of(room, note.at).label(note.seat), markup.quote(note.text)
        if note.kind == "team":
            return say("team-message", team=say(f"team-{note.about}"), seat=seat, text=text)
        if note.kind == "question":
            return say("question", seat=seat, text=text)
        return say("director-writes", text=text)

    earlier = len(notes) - _LETTERS_HANDED_ON
    shown = [f"{say.moment(note.at)} {letter(note)}" for note in notes[-_LETTERS_HANDED_ON:]]
    more = say("undo-more", count=earlier) if earlier > 0 else ""
    return lines(bold(say("seat-letters")), more, shown) if notes else ""

"""The desk's pages of writing: the inbox, the tree holes, and what an undo takes back."""

from collections.abc import Sequence

from bot.core import override_text
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.desk.overview import back
from bot.store.mail import Screen
from bot.store.records import Entry, Note
from bot.text import markup
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold

_SHOWN = 8
_SEEN_LINES = 11
_DIARY_PAGE = 3000


def inbox(room: ReadOnlyRoom, notes: Sequence[Note]) -> Screen:
    say, open_ones = room.say, room.match.unanswered
    texts, rows = [], []
    for count, place in enumerate(open_ones[:_SHOWN], 1):
        words = markup.quote(markup.name(notes[place].text, 300))
        asker = as_of(room, notes[place].at).label(notes[place].seat)
        texts.append(f"{count}) " + say("question", seat=asker, text=words))
        rows.append(
            [
                room.button(f"{count}) {say('button-answer')}", "type", "answer", place, "private"),
                room.button(say("button-answer-all"), "type", "answer", place, "public"),
                room.button(say("button-dismiss"), "desk", "dismiss", place),
            ]
        )
    title = bold(say("desk-questions", count=len(open_ones)))
    return Screen(lines(title, texts), [*rows, back(room)])


def diaries(room: ReadOnlyRoom, notes: Sequence[Note]) -> Screen:
    writers = sorted({note.seat for note in notes if note.kind == "diary"})
    buttons = [room.seat_button(number, "desk", "diary", number, 0) for number in writers]
    text = room.say("desk-diaries-about") if writers else room.say("desk-no-diaries")
    return Screen(text, [*grid(buttons), back(room)])


def diary(room: ReadOnlyRoom, notes: Sequence[Note], seat: int, skipped: int) -> Screen:
    """The newest entries that fit, after so many newer ones."""
    say = room.say
    own = [note for note in reversed(notes) if note.kind == "diary" and note.seat == seat][skipped:]
    shown: list[str] = []
    for note in own:
        entry = diary_entry(room, note)
        if shown and (markup.units(lines(shown, entry)) > _DIARY_PAGE or len(shown) > 40):
            break
        shown.insert(0, entry)
    older = room.button(say("button-older"), "desk", "diary", seat, skipped + len(shown))
    return Screen(
        lines(bold(say("desk-diaries")), shown),
        [[older] * (len(shown) < len(own)), back(room, "diaries")],
    )


def diary_entry(room: ReadOnlyRoom, note: Note) -> str:
    say = room.say
    writer = say("seat", number=note.seat, name=markup.name(note.author.name, 24))
    return say("diary-entry", seat=writer, at=say.moment(note.at), text=markup.quote(note.text))


def already_seen(room: ReadOnlyRoom, entries: Sequence[Entry]) -> str:
    say = room.say
    in_group = [line for entry in entries for line in entry.seen]
    if room.game.over:
        in_group.append(say("undo-seen-reveal"))
    in_private = [
        f"{say.seats(event.seats)}: {markup.to_plain(say.event(event))}"
        for entry in entries
        for event in entry.events
        if event.seats
        and not event.kind.endswith("-taken")
        and not event.kind.startswith("remind-")
    ]

    seen = paragraphs(
        _latest(room, say("undo-seen-group"), in_group),
        _latest(room, say("undo-seen-private"), in_private),
    )
    return seen or say("undo-seen-nothing")


def overrides_lost(room: ReadOnlyRoom, entries: Sequence[Entry]) -> str:
    done = [
        markup.to_plain(override_text.deed_line(room, one))
        for one in entries
        if override_text.is_override(one)
    ]
    return _latest(room, room.say("undo-overrides-too"), done)


def _latest(room: ReadOnlyRoom, title: str, told: list[str]) -> str:
    earlier = len(told) - _SEEN_LINES
    more = room.say("undo-more", count=earlier) if earlier > 0 else ""
    latest = ["• " + markup.name(line, 100) for line in told[-_SEEN_LINES:]]
    return lines(bold(title), more, latest) if told else ""

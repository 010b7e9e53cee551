"""The desk's pages of writing: the inbox, the tree holes, and what an undo takes back."""

from collections.abc import Sequence

from bot.screens import deeds
from bot.screens.desk.overview import back
from bot.screens.hindsight import as_of
from bot.screens.view import View, grid, lines, paragraphs
from bot.store.mail import Screen
from bot.store.records import Entry, Note
from bot.words import markup
from bot.words.markup import bold

_SHOWN = 8
_SEEN_LINES = 11
_DIARY_PAGE = 3000
_LETTERS_HANDED_ON = 100


def inbox(view: View, notes: Sequence[Note]) -> Screen:
    say, open_ones = view.say, view.match.unanswered
    texts, rows = [], []
    for count, place in enumerate(open_ones[:_SHOWN], 1):
        words = markup.quote(markup.name(notes[place].text, 300))
        asker = as_of(view, notes[place].at).label(notes[place].seat)
        texts.append(f"{count}) " + say("question", seat=asker, text=words))
        rows.append(
            [
                view.button(f"{count}) {say('button-answer')}", "type", "answer", place, "private"),
                view.button(say("button-answer-all"), "type", "answer", place, "public"),
                view.button(say("button-dismiss"), "desk", "dismiss", place),
            ]
        )
    title = bold(say("desk-questions", count=len(open_ones)))
    return Screen(lines(title, texts), [*rows, back(view)])


def diaries(view: View, notes: Sequence[Note]) -> Screen:
    writers = sorted({note.seat for note in notes if note.kind == "diary"})
    buttons = [view.seat_button(number, "desk", "diary", number, 0) for number in writers]
    text = view.say("desk-diaries-about") if writers else view.say("desk-no-diaries")
    return Screen(text, [*grid(buttons), back(view)])


def diary(view: View, notes: Sequence[Note], seat: int, skipped: int) -> Screen:
    """The newest entries that fit, after so many newer ones."""
    say = view.say
    own = [note for note in reversed(notes) if note.kind == "diary" and note.seat == seat][skipped:]
    shown: list[str] = []
    for note in own:
        entry = diary_entry(view, note)
        if shown and (markup.units(lines(shown, entry)) > _DIARY_PAGE or len(shown) > 40):
            break
        shown.insert(0, entry)
    older = view.button(say("button-older"), "desk", "diary", seat, skipped + len(shown))
    return Screen(
        lines(bold(say("desk-diaries")), shown),
        [[older] * (len(shown) < len(own)), back(view, "diaries")],
    )


def diary_entry(view: View, note: Note) -> str:
    say = view.say
    writer = say("seat", number=note.seat, name=markup.name(note.author.name, 24))
    return say("diary-entry", seat=writer, at=say.moment(note.at), text=markup.quote(note.text))


def correspondence(view: View, notes: Sequence[Note]) -> str:
    """A seat's latest letters, for its substitute."""
    say = view.say

    def letter(note: Note) -> str:
        seat, text = as_of(view, note.at).label(note.seat), markup.quote(note.text)
        if note.kind == "team":
            return say("team-message", team=say(f"team-{note.about}"), seat=seat, text=text)
        if note.kind == "question":
            return say("question", seat=seat, text=text)
        return say("director-writes", text=text)

    earlier = len(notes) - _LETTERS_HANDED_ON
    shown = [f"{say.moment(note.at)} {letter(note)}" for note in notes[-_LETTERS_HANDED_ON:]]
    more = say("undo-more", count=earlier) if earlier > 0 else ""
    return lines(bold(say("seat-letters")), more, shown) if notes else ""


def already_seen(view: View, entries: Sequence[Entry]) -> str:
    say = view.say
    in_group = [line for entry in entries for line in entry.seen]
    if view.game.over:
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
        _latest(view, say("undo-seen-group"), in_group),
        _latest(view, say("undo-seen-private"), in_private),
    )
    return seen or say("undo-seen-nothing")


def overrides_lost(view: View, entries: Sequence[Entry]) -> str:
    done = [
        markup.to_plain(deeds.deed_line(view, one)) for one in entries if deeds.is_override(one)
    ]
    return _latest(view, view.say("undo-overrides-too"), done)


def _latest(view: View, title: str, told: list[str]) -> str:
    earlier = len(told) - _SEEN_LINES
    more = view.say("undo-more", count=earlier) if earlier > 0 else ""
    latest = ["• " + markup.name(line, 100) for line in told[-_SEEN_LINES:]]
    return lines(bold(title), more, latest) if told else ""

"""The players' diaries: the director reads them, and everyone does at the closing (C16)."""

from bot.core import hooks
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature
from bot.features.desk.buttons import DiariesButton, DiaryButton, back
from bot.features.muting import bans
from bot.store.mail import Screen
from bot.store.record import Note
from bot.text import markup
from bot.text.layout import grid, lines

_UNITS_A_PAGE, _ENTRIES_A_PAGE = 3000, 40
_MOST_PAGES_IN_THE_GROUP = 2


@feature.button(DiariesButton, Where.PRIVATE, SEEING_DIRECTOR)
async def list_writers(request: Request, room: Room, button: DiariesButton) -> None:
    writers = sorted({note.seat for note in await _entries(room)})
    buttons = [room.seat_button(number, DiaryButton(number, 0)) for number in writers]
    text = room.say("desk-diaries-about") if writers else room.say("desk-no-diaries")
    request.show(Screen(lines(room.say("desk-diaries.about"), text), [*grid(buttons), back(room)]))


@feature.button(DiaryButton, Where.PRIVATE, SEEING_DIRECTOR)
async def read(request: Request, room: Room, button: DiaryButton) -> None:
    """The newest entries that fit, after those skipped."""
    say, seat, skipped = room.say, button.seat, button.skipped
    own = [note for note in reversed(await _entries(room)) if note.seat == seat][skipped:]
    shown: list[str] = []
    for note in own[:_ENTRIES_A_PAGE]:
        entry = _entry(room, note)
        if shown and markup.units(lines(shown, entry)) > _UNITS_A_PAGE:
            break
        shown.insert(0, entry)
    rows = [back(room, DiariesButton())]
    if len(shown) < len(own):
        older = DiaryButton(seat, skipped + len(shown))
        rows.insert(0, [room.button(say("button-older"), older)])
    request.show(Screen(lines(markup.bold(say("desk-diaries")), shown), rows))


@feature.on(hooks.ON_CLOSE)
async def open_to_the_group(room: Room) -> None:
    notes = await bans.without_barred_notes(room, await _entries(room))
    if entries := [_entry(room, note) for note in sorted(notes, key=lambda note: note.seat)]:
        text = lines(markup.bold(room.say("tree-holes-title")), entries)
        fits = len(list(markup.pages(text))) <= _MOST_PAGES_IN_THE_GROUP
        room.post(text if fits else room.say("tree-holes-in-chronicle"))


async def _entries(room: Room) -> list[Note]:
    notes = await room.tx.services.store.notes(room.match.id)
    return [note for note in notes if note.kind == "diary"]


def _entry(room: ReadOnlyRoom, note: Note) -> str:
    say = room.say
    writer = say("seat", number=note.seat, name=markup.name(note.author.name, 24))
    return say("diary-entry", seat=writer, at=say.moment(note.at), text=markup.quote(note.text))

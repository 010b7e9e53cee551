"""`/log`: what the reader owes, what is new to him, and then the game so far."""

from collections.abc import Iterator, Sequence

from bot.core.captions import clock_line
from bot.core.known_record import KnownRecord, Remark, Told
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import Chapter, chapters
from bot.features.chronicle.story import passages
from bot.features.rereading.bookmarks import Bookmark
from bot.features.rereading.buttons import LogPageButton, opening
from bot.features.rereading.paging import Section, paged, turning
from bot.store.mail import Screen
from bot.text.layout import lines
from phases.view import OwnView


def log(room: ReadOnlyRoom, known: KnownRecord, last_look: Bookmark | None, page: int) -> Screen:
    say, every = room.say, chapters(known)
    sections = [Section(say("log-title", phase=room.phase()), [_present(room, known)])]
    if last_look and every:
        news = [item for chapter in every for item in _news(room, known, chapter, last_look)]
        sections.append(Section(say("log-news"), news or [say("log-no-news")]))
        began = say.moment(every[0].opened)
        sections.append(Section(say("log-whole"), [say("log-began", at=began)]))
    sections += [
        Section(_heading(room, chapter), _items(room, known, chapter.told)) for chapter in every
    ]
    pages = paged(sections)
    page = min(page, len(pages) - 1)
    rows = turning(room, page, len(pages), LogPageButton)
    return Screen(pages[page], [*rows, opening(room, "votes", "record")])


def _heading(room: ReadOnlyRoom, chapter: Chapter) -> str:
    return f"{'🌙' if chapter.at_night else '☀️'} {chapter.title(room)}"


def _news(room: ReadOnlyRoom, known: KnownRecord, chapter: Chapter, since: Bookmark) -> list[str]:
    items = _items(room, known, [one for one in chapter.told if since.is_before(one)])
    return [lines(_heading(room, chapter), items[0]), *items[1:]] if items else []


def _items(room: ReadOnlyRoom, known: KnownRecord, told: Sequence[Told | Remark]) -> list[str]:
    items = []
    for when, said in passages(room, known, told):
        first, *rest = (f"🔒 {line.text}" if line.private else line.text for line in said)
        items += [lines(f"— {when}", first), *rest]
    return items


def _present(room: ReadOnlyRoom, known: KnownRecord) -> str:
    say, view = room.say, known.view
    if view.over or known.seat is None:
        return clock_line(room)
    owed = [f"👉 {one}" for one in _owed(room, view.own)]
    state = "" if view.own.alive else say("log-you-are-out")
    return lines(clock_line(room), state, owed or ("" if state else say("log-nothing-owed")))


def _owed(room: ReadOnlyRoom, own: OwnView) -> Iterator[str]:
    say = room.say
    if own.candidates and own.ballot is None:
        yield say("log-owes-ballot")
    if own.posts_owed:
        yield say("log-owes-posts", count=own.posts_owed)
    # A seat that is out loses its shot or its heir too, unless it names one in time.
    parting = [] if own.alive else [offer.move for offer in own.offers if offer.order is None]
    for move in dict.fromkeys([*own.owed, *parting]):
        yield say("log-owes-move", move=say.move(move))
    if own.last_words == "due" and own.will is None:
        yield say("log-owes-will")

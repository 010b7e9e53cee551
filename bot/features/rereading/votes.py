"""`/votes`: every ballot of a day, each change and withdrawal, in order."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial

from bot.core.captions import tally_line
from bot.core.known_record import KnownRecord
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle import ballots
from bot.features.chronicle.chapters import OUTS, Chapter, chapters
from bot.features.rereading.buttons import VotesPageButton, opening
from bot.features.rereading.paging import Section, paged, turning
from bot.store.mail import Button, Screen
from bot.text import markup
from bot.text.layout import fitted, lines
from bot.text.names import Glossary, fold
from phases import Refusal

_MOST_DAY_BUTTONS = 9
_A_DAY = re.compile(r"(?:day|d|第)? ?([0-9]{1,4}|[零一二三四五六七八九十]) ?[天日]?")


def votes(room: ReadOnlyRoom, known: KnownRecord, day: int | str, page: int) -> Screen:
    """`day` is its number as people count, or what was typed for it."""
    days: dict[int, list[Chapter]] = {}
    for chapter in chapters(known):
        if not chapter.at_night:
            days.setdefault(room.book.day_number(chapter.day, known.view.options), []).append(
                chapter
            )
    if not days:
        return Screen(room.say("votes-not-yet"), [opening(room, "log", "record")])
    number = day if isinstance(day, int) else _day_meant(room, days, day)
    if number is None or number not in days:
        raise Refusal("votes-no-such-day", first=min(days), last=max(days))
    pages = paged(Section(f"🗳 {one.title(room)}", _items(room, known, one)) for one in days[number])
    page = min(page, len(pages) - 1)
    rows = turning(room, page, len(pages), partial(VotesPageButton, number))
    rows += [*fitted(_other_days(room, days, number)), opening(room, "log", "record")]
    return Screen(pages[page], rows)


def _day_meant(room: ReadOnlyRoom, days: dict[int, list[Chapter]], typed: str) -> int | None:
    """A number, or a vote's name such as `election`; with neither, the latest day."""
    if not typed:
        return max(days)
    named = {chapter.phase.word: number for number, polls in days.items() for chapter in polls}
    if word := Glossary(room.library, room.book, "word", named).find(typed):
        return named[word]
    if (found := _A_DAY.fullmatch(fold(typed))) is None:
        return None
    return int(found[1] if found[1].isascii() else unicodedata.numeric(found[1]))


def _other_days(room: ReadOnlyRoom, days: dict[int, list[Chapter]], shown: int) -> list[Button]:
    nearest = sorted(days.keys() - {shown}, key=lambda day: abs(day - shown))[:_MOST_DAY_BUTTONS]
    return [
        room.button(
            room.say("phase-day", day=day) if day else days[day][0].title(room),
            VotesPageButton(day, 0),
        )
        for day in sorted(nearest)
    ]


def _items(room: ReadOnlyRoom, known: KnownRecord, chapter: Chapter) -> Iterator[str]:
    say, vote, last_date = room.say, known.view.vote, ""
    for change, line in ballots.changes(room, chapter):
        date, time = say.moment(change.at).split()
        reason = markup.quote(change.reason) if change.reason else ""
        heading = f"— {date} ({say.zone(change.at)})" if date != last_date else ""
        yield lines(heading, f"{time} {line}{reason}")
        last_date = date
    if chapter.closed is None and vote and vote.secret:
        yield say("ballots-secret", count=vote.turnout)
    elif not chapter.changes:
        yield say("ballots-none")
    else:
        yield "\n" + lines(_tally(room, chapter))


def _tally(room: ReadOnlyRoom, chapter: Chapter) -> Iterator[str]:
    then, voters = as_of(room, chapter.closed or room.now), chapter.voters_by_target()
    say, abstaining = then.say, voters.pop(None, [])
    if chapter.closed is None:
        yield markup.bold(say("votes-standing"))
    else:
        yield markup.bold(say("votes-closed", at=say.moment(chapter.closed)))
    most = max(map(len, voters.values()), default=0)
    for target, seats in voters.items():
        yield tally_line(room, ballots.target_name(then, target), list(map(str, seats)), most)
    if not voters:
        yield say("votes-none-count")
    if abstaining:
        yield say("ballots-abstaining", seats=say.listed(list(map(str, abstaining))))
    yield from (say.event(told.event) for told in chapter.of_kind(*OUTS))
    if any(change.proxy for change in chapter.changes):
        yield say("ballots-by-proxy")

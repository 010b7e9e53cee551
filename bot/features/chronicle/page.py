"""The HTML page: one file, with no script and nothing to fetch."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

import jinja2
from markupsafe import Markup

from bot.core import override_text
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.settings_text import switch_line
from bot.features.chronicle import grid
from bot.features.chronicle.chapters import Chapter, chapters, seats_in, steps
from bot.features.chronicle.fates import fate
from bot.features.chronicle.summary import result
from bot.store.records import Entry, Note
from bot.text import markup
from phases.state import Event

_CARDS = ("carded", "lurked", "cards-make-red", "card-taken-back", "red-waits", "red-waived")
_TELEGRAM_TIME = re.compile("</?tg-time[^>]*>")


def page(
    room: ReadOnlyRoom,
    record: Sequence[Entry],
    standing: Mapping[int, Entry],
    notes: Sequence[Note],
) -> str:
    """`standing` is the part of the record that was not undone.

    Tree holes and awards are left out until the game is closed for good.
    """
    say, match, game = room.say, room.match, room.game
    every = chapters(standing.values())
    told = [(one, steps(room, one.timed())) for one in every]
    told = [(chapter, lines) for chapter, lines in told if lines or chapter.ballots]
    columns = [(chapter, grid.column(room, chapter)) for chapter, _ in told]
    # What is no command, such as a substitution or an undo itself, cannot be undone.
    overrides = [
        override_text.deed_line(room, entry)
        for place, entry in enumerate(record)
        if override_text.is_override(entry) and (place in standing or entry.command is None)
    ]

    def phase(chapter: Chapter) -> str:
        return room.phase_name(chapter.day, at_night=chapter.at_night)

    def listed(*kinds: str) -> list[tuple[str, ReadOnlyRoom, Event]]:
        return [
            (phase(one), as_of(room, at), event) for one in every for at, event in one.timed(*kinds)
        ]

    def written(kind: str) -> list[Note]:
        return [note for note in notes if note.kind == kind]

    return _template().render(
        room=room,
        say=say,
        phase=phase,
        seats_in=seats_in,
        as_of=as_of,
        result=result(room),
        span=f"{say.moment(record[0].at)} – {say.moment(_end(standing))}",
        rules=[switch_line(say, name, value) for name, value in game.options.items()],
        fates=[fate(room, seat, every) for seat in game.seats],
        columns=[(chapter, cells) for chapter, cells in columns if cells],
        chapters=told,
        cards=listed(*_CARDS),
        wills=listed("will"),
        overrides=overrides,
        team_notes=sorted(written("team"), key=lambda note: note.about),
        posts=written("post"),
        diaries=sorted(written("diary"), key=lambda note: note.seat) if match.closed else [],
        awards=[award for award in match.awards if award.seats and match.closed],
    )


def _end(standing: Mapping[int, Entry]) -> float:
    return max(entry.at for entry in standing.values() if entry.events)


def _words(text: str) -> Markup:
    """The bot's own formatting as tags, and everything else escaped. Never for an attribute."""
    html = _TELEGRAM_TIME.sub("", markup.to_html(text))
    return Markup(html.replace("\n<blockquote>", "<blockquote>"))


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("bot.features.chronicle", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"words": _words, "name": markup.name}
    return environment.get_template("page.html")

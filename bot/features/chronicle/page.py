"""The HTML page: one file, with no script and nothing to fetch."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from bot.core import override_text
from bot.core.known_record import KnownRecord
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.settings_text import switch_line
from bot.features.chronicle import ballots, grid, story, talk
from bot.features.chronicle.chapters import chapters, last_outs, seats_in
from bot.features.chronicle.seats import seat_cards
from bot.features.chronicle.summary import result
from bot.features.posts.records import Post
from bot.text import markup
from phases.declare.holders import team_name

if TYPE_CHECKING:
    from jinja2 import Template

_CARDS = ("carded", "card-reason", "lurked", "cards-make-red", "card-taken-back", "red-waived")
_TELEGRAM_TIME = re.compile("</?tg-time[^>]*>")


def page(room: ReadOnlyRoom, known: KnownRecord, posts: Sequence[Post]) -> Iterator[str]:
    """In pieces, so that a long game's is never held whole."""
    say, view, every = room.say, known.view, chapters(known)
    fell_in, notes = last_outs(known, every), talk.drawn_notes(room, known.notes)
    columns = [
        (chapter, grid.column(room, known, chapter, [s for s in fell_in if fell_in[s] is chapter]))
        for chapter in every
    ]
    last_told = max((told.at for chapter in every for told in chapter.of_kind()), default=0)
    until = last_told if view.over else room.now
    return _template().generate(
        room=room,
        say=say,
        known=known,
        heading=result(room) if view.over else [room.phase()],
        began=every[0].opened if every else until,
        until=until,
        rules=[switch_line(say, name, value) for name, value in view.options.items()],
        seats=seat_cards(room, known, every),
        columns=[(chapter, cells) for chapter, cells in columns if cells],
        votes=[chapter for chapter in every if chapter.changes],
        course=[(chapter, story.passages(room, known, chapter.told)) for chapter in every],
        cards=[(chapter, told) for chapter in every for told in chapter.of_kind(*_CARDS)],
        wills=[(chapter, told) for chapter in every for told in chapter.of_kind("will")],
        overrides=[override_text.action_line(room, entry) for entry in known.overrides],
        posts=talk.drawn_posts(room, posts),
        team_notes=[pair for pair in notes if pair[0].kind == "team"],
        diaries=[pair for pair in notes if pair[0].kind == "diary"],
        notes_left_out=len(known.notes) - len(notes),
        awards=[award for award in room.match.awards if award.seats and room.match.closed],
    )


def _words(text: str) -> Markup:
    """The bot's own formatting as tags, and everything else escaped. Never for an attribute."""
    html = _TELEGRAM_TIME.sub("", markup.to_html(text))
    return Markup(html.replace("\n<blockquote>", "<blockquote>"))


@cache
def _template() -> "Template":
    import jinja2  # Not at start-up, which it would make longer.

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("bot.features.chronicle", "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"words": _words, "name": markup.name}
    environment.globals |= {
        "as_of": as_of,
        "ballots": ballots,
        "seats_in": seats_in,
        "team_name": team_name,
    }
    return environment.get_template("page.html")

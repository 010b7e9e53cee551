"""A page of one seat's posts."""

from collections.abc import Sequence

from bot.core import past_names
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.posts.buttons import PageButton, SeatsButton
from bot.features.posts.listening import can_keep_all
from bot.features.posts.reading import KeptPosts
from bot.features.posts.records import Counts, Post
from bot.store.mail import Button, Screen
from bot.text import markup
from bot.text.layout import grid, lines, paragraphs
from bot.text.long_text import pieces
from bot.text.media import described

_MOST_POSTS, _MOST_UNITS = 10, 3500
_MOST_DAY_BUTTONS = 7


async def page(room: ReadOnlyRoom, posts: KeptPosts, wanted: PageButton) -> Screen:
    say, seat, day = room.say, wanted.seat, wanted.day
    total = posts.counts.kept(seat, day)
    if wanted.backwards or wanted.start >= total:
        end = min(total, max(1, wanted.start))
        start = max(0, end - _MOST_POSTS)
        found = await posts.of_seat(seat, day, start, end - start)
        shown = _as_many_as_fit(room, found[::-1])[::-1]
        start = end - len(shown)
    else:
        start = wanted.start
        shown = _as_many_as_fit(room, await posts.of_seat(seat, day, start, _MOST_POSTS))
    end = start + len(shown)

    when = say("posts-all-days") if day is None else room.day_or_night(day)
    title = markup.bold(say("posts-title", seat=room.label(seat), when=when))
    stretch = say("posts-stretch", first=start + 1, last=end, total=total, zone=say.zone(room.now))
    text = paragraphs(
        lines(title, stretch if shown else say("posts-none")),
        lines(shown),
        "" if can_keep_all(room) else say("posts-unseen"),
    )
    rows = [
        _turning_buttons(room, wanted, start, end, total),
        *grid(_day_buttons(room, posts.counts, wanted), 3),
        [room.button(say("button-posts-seats"), SeatsButton())],
    ]
    return Screen(text, [row for row in rows if row])


def _as_many_as_fit(room: ReadOnlyRoom, posts: Sequence[Post]) -> list[str]:
    """The first is shown whole, even if that takes several messages."""
    shown: list[str] = []
    for post in posts:
        text = _post(room, post)
        if shown and markup.units(lines(shown, text)) > _MOST_UNITS:
            break
        shown.append(text)
    return shown


def _post(room: ReadOnlyRoom, post: Post) -> str:
    say = room.say
    # A substitute is not answerable for what was said before him.
    writer = past_names.as_of(room, post.at).label(post.seat)
    facts = [
        room.day_or_night(post.day, at_night=post.at_night),
        say.moment(post.at),
        f"#{post.number}" if post.number else "",
        writer if writer != room.label(post.seat) else "",
        say("posts-by-proxy") if post.proxy else "",
        say("posts-answers", number=post.answers) if post.answers else "",
        markup.link(post.link, say("posts-open")) if post.link else "",
    ]
    text = " · ".join(filter(None, facts)) + _quoted(described(say, post.media, post.text))
    if post.edited is None:
        return text
    edited = say("posts-edited", at=say.moment(post.edited_at))
    return lines(text, edited + _quoted(described(say, post.media, post.edited)))


def _quoted(text: str) -> str:
    return "".join(map(markup.quote, pieces(text))) if text else ""


def _turning_buttons(
    room: ReadOnlyRoom, wanted: PageButton, start: int, end: int, total: int
) -> list[Button]:
    seat, day, buttons = wanted.seat, wanted.day, []
    if start > 0:
        buttons += [
            room.button("⏮", PageButton(seat, day)),
            room.button("◀", PageButton(seat, day, start, backwards=True)),
        ]
    if end < total:
        buttons += [
            room.button("▶", PageButton(seat, day, end)),
            room.button("⏭", PageButton(seat, day, total, backwards=True)),
        ]
    return buttons


def _day_buttons(room: ReadOnlyRoom, counts: Counts, wanted: PageButton) -> list[Button]:
    days = [day for day in counts.days(wanted.seat) if day != wanted.day]
    if wanted.day is None and len(days) < 2:
        return []
    buttons = [
        room.button(room.day_or_night(day), PageButton(wanted.seat, day))
        for day in days_near(days, wanted.day)
    ]
    if wanted.day is not None:
        buttons.append(room.button(room.say("posts-all-days"), PageButton(wanted.seat)))
    return buttons


def days_near(days: list[int], day: int | None) -> list[int]:
    """As many as there is room for, around that day or else the latest."""
    middle = max(days, default=0) if day is None else day
    return sorted(sorted(days, key=lambda one: abs(one - middle))[:_MOST_DAY_BUTTONS])

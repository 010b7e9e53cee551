"""The page's posts and chats. There may be 50,000, so they are drawn here and not by a template."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from html import escape

from markupsafe import Markup

from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.posts.records import Post
from bot.store.record import Note
from bot.text import markup
from bot.text.media import described

# Telegram takes a file of 50 MB from a bot. What is left is for the record itself.
MOST_BYTES_OF_POSTS, MOST_BYTES_OF_NOTES = 32_000_000, 8_000_000
# Where there are many, a browser lays out a block only as it comes into sight.
_MANY_POSTS, _POSTS_IN_A_BLOCK = 2000, 50


@dataclass
class Posts:
    counts: Counter[tuple[int, int]]
    """By seat and day."""
    by_day: dict[int, list[bytes]] = field(default_factory=dict)
    """In UTF-8, which takes less memory than a string with one Chinese character in it."""
    left_out: int = 0
    """The earliest, which the file had no room for."""

    @property
    def days(self) -> list[int]:
        return sorted({day for _, day in self.counts})

    @property
    def are_many(self) -> bool:
        return self.counts.total() > _MANY_POSTS

    def blocks(self, day: int) -> Iterator[Markup]:
        html = self.by_day[day]
        for start in range(0, len(html), _POSTS_IN_A_BLOCK):
            yield Markup(b"".join(html[start : start + _POSTS_IN_A_BLOCK]).decode())

    def of(self, seat: int) -> int:
        return sum(count for (one, _), count in self.counts.items() if one == seat)


def drawn_posts(room: ReadOnlyRoom, posts: Sequence[Post]) -> Posts:
    kept = _latest((_post(room, post) for post in reversed(posts)), MOST_BYTES_OF_POSTS)
    drawn = Posts(Counter((post.seat, post.day) for post in posts), left_out=len(posts) - len(kept))
    for post, html in zip(posts[drawn.left_out :], kept, strict=True):
        drawn.by_day.setdefault(post.day, []).append(html)
    return drawn


def drawn_notes(room: ReadOnlyRoom, notes: Sequence[Note]) -> list[tuple[Note, Markup]]:
    """The latest, if the file has no room for all."""
    kept = _latest((_note(room, note) for note in reversed(notes)), MOST_BYTES_OF_NOTES)
    drawn = (Markup(html.decode()) for html in kept)
    return list(zip(notes[len(notes) - len(kept) :], drawn, strict=True))


def _latest(newest_first: Iterable[str], most_bytes: int) -> list[bytes]:
    kept = []
    for html in map(str.encode, newest_first):
        most_bytes -= len(html)
        if most_bytes < 0:
            break
        kept.append(html)
    return kept[::-1]


def _post(room: ReadOnlyRoom, post: Post) -> str:
    say, remarks = room.say, []
    alias = "" if room.masked else room.player(post.seat).alias
    if alias:
        remarks.append(f"🎭 {markup.name(alias)}")
    if post.number:
        remarks.append(f"#{post.number}")
    if post.answers:
        remarks.append(f"↪ #{post.answers}")
    if post.proxy:
        remarks.append(say("chronicle-proxy"))
    words = _quoted(described(say, post.media, post.text))
    if post.edited is not None:
        edited = say("chronicle-edited", at=say.moment(post.edited_at))
        words += f"<small>{escape(edited)}</small>{_quoted(post.edited)}"
    return _said(room, post.seat, post.at, " ".join(remarks), words)


def _note(room: ReadOnlyRoom, note: Note) -> str:
    return _said(room, note.seat, note.at, "", _quoted(note.text))


def _said(room: ReadOnlyRoom, seat: int, at: float, remarks: str, words: str) -> str:
    who, when = _name(room, seat, at), f"{room.say.moment(at)} {remarks}".strip()
    return (
        f'<div class="said s{seat}"><b>{escape(who)}</b> <small>{escape(when)}</small>{words}</div>'
    )


def _name(room: ReadOnlyRoom, seat: int, at: float) -> str:
    has_changed_hands = room.player(seat).predecessors
    return (as_of(room, at) if has_changed_hands else room).label(seat)


def _quoted(text: str) -> str:
    return f"<blockquote>{escape(markup.clean(text), quote=False)}</blockquote>"

"""Posts as the group sees them: short ones several to a message, a long one over several."""

from collections.abc import Sequence

from bot.core.read_only_room import ReadOnlyRoom
from bot.features.posts.records import Post
from bot.features.talk import relay
from bot.store.mail import Screen, TextMessage
from bot.text import markup
from bot.text.layout import lines
from bot.text.long_text import pieces

MOST_MERGED = 40
_MOST_UNITS = 4000


def next_messages(room: ReadOnlyRoom, posts: Sequence[Post]) -> tuple[list[TextMessage], int]:
    """The messages that carry the first of these posts, and how many posts they carry in all."""
    texts = _texts(room, posts[0])
    if posts[0].media or len(texts) > 1:
        *first, last = [TextMessage(Screen(text), room.match.topic) for text in texts]
        return [*first, *relay.with_media(room, last, posts[0].media, posts[0].album)], 1
    for post in posts[1:MOST_MERGED]:
        longer = [*texts, *_texts(room, post)]
        if post.media or markup.units(lines(longer)) > _MOST_UNITS:
            break
        texts = longer
    return [TextMessage(Screen(lines(texts)), room.match.topic)], len(texts)


def _texts(room: ReadOnlyRoom, post: Post) -> list[str]:
    """One, unless the post and its heading are too long for a message."""
    say, title = room.say, _title(room, post)
    heading = title
    if post.answers:
        words = markup.name(post.answered_words, 40)
        heading = lines(title, say("speech-answers", number=post.answers, words=words))
    whole = heading + relay.quoted(room, post.media, post.text)
    if markup.units(whole) <= _MOST_UNITS:
        return [whole]
    first, *rest = map(markup.quote, pieces(post.text))
    return [heading + first, *(say("speech-goes-on", title=title) + piece for piece in rest)]


def _title(room: ReadOnlyRoom, post: Post) -> str:
    say = room.say
    # By the alias even once the masks are off, since it was spoken under one.
    name = room.player(post.seat).alias or room.name_at(post.seat)
    who = say("seat", number=post.seat, name=markup.name(name, 24))
    title = markup.bold(say("speech-title", number=post.number, seat=who))
    return title + (say("speech-by-proxy") if post.proxy else "")

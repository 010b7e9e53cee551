"""`/say`, and speaking every plain message at the table."""

import re
from collections.abc import Iterator

from bot.core import hooks
from bot.core.access import PLAYER, Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.masks import feature, speech
from bot.features.muting import bans
from bot.features.posts import keeping
from bot.features.posts.records import Post
from bot.features.talk import relay, writing
from bot.features.talk.buttons import StopButton
from bot.features.talk.channels import CHANNELS, Channel
from bot.features.talk.destinations import TABLE
from bot.features.talk.drafts import Draft
from bot.store.mail import Button
from bot.store.people import Destination
from bot.text import markup
from bot.text.media import described
from phases import Refusal
from phases.view import View

LONGEST_POST, LONGEST_LIVE_POST = 4096, 250
# Media, or a post of more characters than this, takes one of the group's 20 messages a minute.
_LARGE, _MOST_LARGE_A_MINUTE = 1000, 6
_WORDS_QUOTED = 41

# The text may follow the post's number at once, but "#3号", "#2nd" and ">50%" name no post.
_ANSWERS = re.compile(
    r"[#＃>》]+\s*(\d{1,6})(?![\d号號%％]|[.:]\d|(?:st|nd|rd|th)\b)"
    r"(?:[楼樓]?\s*[:：,，、]|[楼樓.]|)\s*(\S.*)",
    re.DOTALL,
)


class Table(Channel):
    command = TABLE
    holds = False

    def refusal(self, room: ReadOnlyRoom, view: View) -> str | None:
        """It stays open to a silenced seat, whose words must not be offered another place."""
        if not room.masked:
            return "not-masked"
        return None if view.own.number in view.living else "you-are-out"

    async def send(self, request: Request, room: Room, to: Destination, draft: Draft) -> str:
        seat = room.seat_of(request.user.id)
        speech.require_may_talk(room, seat)
        await bans.require_voice(room, request.user.id, draft.attachment)
        post = await _post_of(room, seat, draft)
        await relay.throttle(request, draft, self.command)
        if draft.media or len(post.text) > _LARGE:
            await _throttle_large(request, draft)
        if draft.continues and (found := await keeping.find(room, keeping.by_album(draft.album))):
            post.number = found[1].number
        await speech.publish(room, post, sent=request.update.sent, album=draft.album)
        return room.say("speech-sent", number=post.number)

    async def add_to_album(self, room: Room, draft: Draft) -> bool:
        caption = markup.clean(draft.text)
        if is_added := await keeping.add_to_album(room, draft.album, draft.media, caption):
            speech.wait_for_photos(room)
        return is_added


async def _post_of(room: Room, seat: int, draft: Draft) -> Post:
    text, media = markup.clean(draft.text), draft.attachment
    answer = _ANSWERS.fullmatch(text)
    post = speech.new_post(room, seat, answer[2] if answer else text)
    most = LONGEST_LIVE_POST if room.live else LONGEST_POST
    if len(post.text) > most:
        raise Refusal("too-long", count=len(post.text), most=most)
    if answer:
        post.answers = int(answer[1])
        if (found := await keeping.find(room, keeping.by_number(post.answers))) is None:
            raise Refusal("no-such-post", number=post.answers)
        _, earlier = found
        post.answered_words = described(room.say, earlier.media, earlier.text)[:_WORDS_QUOTED]
    post.media, post.album = media, draft.media[1:]
    # An album is one post, and a sticker is none (C12).
    post.counts &= not (draft.continues or (media and media.kind == "sticker"))
    return post


async def _throttle_large(request: Request, draft: Draft) -> None:
    if not await relay.is_within_rate(request, draft, "large-posts", _MOST_LARGE_A_MINUTE):
        raise Refusal("large-posts-too-fast", most=_MOST_LARGE_A_MINUTE)


_TABLE = Table()


@feature.on(CHANNELS)
def _channels(room: ReadOnlyRoom) -> list[Channel]:
    return [_TABLE]


@feature.command(TABLE, Where.PRIVATE, PLAYER, menu=Menu.PRIVATE)
async def speak(request: Request, room: Room) -> None:
    await writing.by_command(request, room, _TABLE)


class AtTableButton(ButtonData, tag="at-table"):
    stay: bool
    """All his plain messages are to be spoken at the table."""


@feature.on(hooks.PANEL_TOOLS)
def _sitting_button(room: ReadOnlyRoom, seat: int) -> Iterator[Button]:
    if room.masked and seat in room.view().living:
        yield room.button(room.say("button-at-table"), AtTableButton(stay=True))


@feature.button(AtTableButton, Where.PRIVATE)
async def sit_at_table(request: Request, room: Room, button: AtTableButton) -> None:
    if button.stay:
        table = writing.pressed(request, room, TABLE, None)
        await writing.hold(request, room, table, room.say("table-joined"))
    else:
        await writing.stop_writing(request, room, StopButton())

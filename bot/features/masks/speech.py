"""Posts that the bot sends in a seat's name: under its mask, or for the director."""

import contextlib

from bot.core import hooks
from bot.core.declarations import Delivery
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.features.masks import feature, messages
from bot.features.muting import silence
from bot.features.posts import keeping, unsent
from bot.features.posts.records import Post
from bot.features.talk.drafts import GATHERING_SECONDS
from bot.store import keys
from bot.store.mail import Lane, Rank, Speech
from phases import Refusal
from phases import commands as do

# Eight of the group's twenty messages a minute, which the outbox keeps free of board edits.
_SPEECH_GAP = 7.5
_SPEECH_RESTS, _SPEECH_WAITS = "speech-rests", "speech-waits"


def require_may_talk(room: ReadOnlyRoom, seat: int) -> None:
    view = room.view()
    if silence.is_quiet_night(room, view):
        raise Refusal("quiet-night")
    if not view.seat(seat).may_talk:
        raise Refusal("silenced-today")


def new_post(room: ReadOnlyRoom, seat: int, text: str) -> Post:
    view = room.view()
    return Post(room.now, seat, view.day, text, at_night=view.at_night, counts=not view.at_night)


async def post_by_proxy(room: Room, seat: int, text: str) -> None:
    """The director's post in a seat's name (C17)."""
    post = new_post(room, seat, text)
    post.proxy = True
    await publish(room, post)


async def publish(room: Room, post: Post, *, sent: float | None = None, album: str = "") -> None:
    """It gets the next number, unless it is part of a post that has one."""
    match, names = room.match, []
    if not post.number:
        match.posts += 1
        post.number = match.posts
        names.append(keeping.by_number(post.number))
    if album:
        names.append(keeping.by_album(album))
    await keeping.add(room, post, *names, sending="gathering" if album else "unsent")
    if album:
        wait_for_photos(room)
    elif _SPEECH_RESTS in match.timers:
        match.timers[_SPEECH_WAITS] = match.timers.pop(_SPEECH_RESTS)
    elif _SPEECH_WAITS not in match.timers:
        await _speak(room)
    if post.counts:
        with contextlib.suppress(Refusal):
            await play(room, do.Post(post.seat), sent=sent)


def wait_for_photos(room: Room) -> None:
    """The posts behind an album wait too, so that all arrive in the order of their numbers."""
    timers = room.match.timers
    rests_until = timers.pop(_SPEECH_RESTS, timers.get(_SPEECH_WAITS, 0))
    timers[_SPEECH_WAITS] = max(rests_until, room.now + GATHERING_SECONDS)


@feature.timer(_SPEECH_WAITS)
async def _speak(room: Room) -> None:
    """Send the posts that are waiting. Behind masks, the next ones gather for a moment."""
    match, tx = room.match, room.tx
    await keeping.stop_gathering(room)
    tx.mail(match.chat, Speech(match.id), Lane.REPLY, Rank.URGENT, merge=f"speech:{match.id}")
    if room.masked:
        match.timers[_SPEECH_RESTS] = room.now + _SPEECH_GAP
        tx.write.put(f"{keys.OUTBOX}{match.chat}:speech", room.now + 60, keep_seconds=120)


@feature.timer(_SPEECH_RESTS)
async def _stop_resting(room: Room) -> None:
    """Nobody has spoken meanwhile. With this timer gone, the next post is sent at once."""


@feature.on(hooks.ON_END)
async def _speak_for_the_last_time(room: Room) -> None:
    if room.match.posts:
        await _speak(room)


@feature.mail(Speech)
async def send_speech(delivery: Delivery, mail: Speech) -> None:
    """One message at a time, so that Telegram's limits hold."""
    room, chat = await delivery.room(mail.match), delivery.claim.chat
    if room is None:
        return
    waiting = await unsent.waiting(delivery.services, room.match, messages.MOST_MERGED + 1)
    if not waiting:
        return
    first = waiting[0]
    parts, merged = messages.next_messages(room, [one.post for one in waiting])
    # A change of language can make one message of a post that took two.
    parts_left = parts[first.state.parts_sent :] or parts[-1:]
    message = await delivery.post(parts_left[0])
    for one in waiting[:merged]:
        if message and not one.post.message:
            one.post.chat, one.post.topic, one.post.message = chat, parts_left[0].topic, message
        unsent.note_sent(delivery.write, mail.match, one, is_whole=len(parts_left) == 1)
    if parts_left[1:] or waiting[merged:]:
        # The rest of a post follows at once. A backlog leaves room for the bot's answers.
        goes_on = parts_left[1:] or waiting[merged].post.number == first.post.number
        lane = Lane.REPLY if goes_on else Lane.COSMETIC
        delivery.write.post(chat, mail, lane, Rank.URGENT, merge=delivery.claim.key)

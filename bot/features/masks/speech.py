"""Speaking at the table through the bot, which is the only way behind masks."""

import contextlib
import re

from bot.core import hooks
from bot.core.declarations import Delivery
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.features.masks import feature
from bot.features.masks.screens import merged
from bot.features.talk.relay import LONGEST_POST, LONGEST_TEXT, checked, new_note, throttle_relay
from bot.store import keys
from bot.store.mail import Lane, Rank, Screen, Speech, TextMessage
from phases import Refusal, Seat, Window
from phases.commands import Post

# Eight of the group's twenty messages a minute, which the outbox keeps free of board edits.
_SPEECH_GAP = 7.5
_SPEECH_RESTS, _SPEECH_WAITS = "speech-rests", "speech-waits"

# The text may follow the post's number at once, but "#3号", "#2nd" and ">50%" name no post.
_ANSWERS = re.compile(
    r"[#＃>》]+\s*(\d{1,6})(?![\d号號%％]|[.:]\d|(?:st|nd|rd|th)\b)"
    r"(?:[楼樓]?\s*[:：,，、]|[楼樓.]|)\s*(\S.*)",
    re.DOTALL,
)


async def to_table(
    room: Room, seat: Seat, text: str, *, sent: float | None = None, proxy: bool = False
) -> int:
    """A post under the seat's alias, or the director's in its name. Gives the post's number."""
    match, game = room.match, room.game
    if match.settings.quiet_nights and game.window is not Window.DAY and not game.paused:
        raise Refusal("quiet-night")
    answers = None if proxy else _ANSWERS.fullmatch(text)
    note = new_note(
        room,
        "post",
        seat,
        checked(answers[2] if answers else text, LONGEST_TEXT if proxy else LONGEST_POST),
    )
    if not proxy:
        note.sent = sent or room.now
        await throttle_relay(room, note)
    if answers:
        notes = await room.tx.services.store.notes(match.id)
        earlier = [one for one in notes if one.kind == "post" and one.number == int(answers[1])]
        if not earlier:
            raise Refusal("no-such-post", number=int(answers[1]))
        note.answers, note.about = earlier[0].number, earlier[0].text[:41]
    match.posts += 1
    note.number, note.proxy = match.posts, proxy
    room.keep(note)
    if _SPEECH_RESTS in match.timers:
        match.timers[_SPEECH_WAITS] = match.timers.pop(_SPEECH_RESTS)
    elif _SPEECH_WAITS not in match.timers:
        await _speak(room)
    with contextlib.suppress(Refusal):
        await play(room, Post(seat.number), sent=sent)
    return note.number


@feature.timer(_SPEECH_WAITS)
async def _speak(room: Room) -> None:
    """Send the posts that are waiting. Behind masks, the next ones gather for a moment."""
    match, tx = room.match, room.tx
    tx.mail(match.chat, Speech(match.id), Lane.REPLY, Rank.URGENT, merge=f"speech:{match.id}")
    if room.masked:
        match.timers[_SPEECH_RESTS] = room.now + _SPEECH_GAP
        tx.write.redis("SET", f"{keys.OUTBOX}{match.chat}:speech", room.now + 60, "EX", 120)


@feature.timer(_SPEECH_RESTS)
async def _stop_resting(room: Room) -> None:
    """Nobody has spoken meanwhile. With this timer gone, the next post is sent at once."""


@feature.on(hooks.ON_END)
async def _speak_for_the_last_time(room: Room) -> None:
    if room.match.posts:
        await _speak(room)


@feature.mail(Speech)
async def send_speech(delivery: Delivery, mail: Speech) -> None:
    room, store, key = (
        await delivery.room(mail.match),
        delivery.services.store,
        keys.boards(mail.match),
    )
    if room is None:
        return
    heard = int(await store.redis.hget(key, "heard") or 0)
    notes = await store.notes(mail.match, heard)
    text, taken = merged(room, notes)
    if text:
        await delivery.post(TextMessage(Screen(text), room.match.topic))
    delivery.write.redis("HSET", key, "heard", heard + taken)
    if taken < len(notes):
        delivery.write.post(
            delivery.claim.chat, mail, Lane.COSMETIC, Rank.URGENT, merge=delivery.claim.key
        )


@feature.on(hooks.IS_SILENCED)
def _speaks_only_through_the_bot(room: ReadOnlyRoom, user: int) -> bool:
    if not room.masked:
        return False
    match = room.match
    # Alike before and after a substitution, or the deletions would show whose it was.
    concerned = {*match.insiders, *(account.id for account in match.waiting)}
    return user in concerned and not room.sees_secrets(user)

"""Posts that the bot makes for a seat: under its alias, or the director's in its name."""

import contextlib
import re

from bot.core import hooks
from bot.core.play import play
from bot.core.room import Room
from bot.features.talk.relay import LONGEST_POST, LONGEST_TEXT, checked, new_note, throttle_relay
from bot.store import keys
from bot.store.mail import Lane, Rank, Speech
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


@hooks.timer(_SPEECH_WAITS)
async def _speak(room: Room) -> None:
    """Send the posts that are waiting. Behind masks, the next ones gather for a moment."""
    match, tx = room.match, room.tx
    tx.mail(match.chat, Speech(match.id), Lane.REPLY, Rank.URGENT, merge=f"speech:{match.id}")
    if room.masked:
        match.timers[_SPEECH_RESTS] = room.now + _SPEECH_GAP
        tx.write.redis("SET", f"{keys.OUTBOX}{match.chat}:speech", room.now + 60, "EX", 120)


@hooks.timer(_SPEECH_RESTS)
async def _stop_resting(room: Room) -> None:
    """Nobody has spoken meanwhile. With this timer gone, the next post is sent at once."""


@hooks.on_end
async def _speak_for_the_last_time(room: Room) -> None:
    if room.match.posts:
        await _speak(room)

"""What people write to each other through the bot. It is kept, and relayed as a quotation."""

import contextlib
import re
from typing import Literal

from bot.hosting import extensions
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.store import keys
from bot.store.mail import Lane, Rank, Screen, Speech
from bot.store.records import Note
from bot.words import markup
from phases import Refusal, Seat, Window
from phases.commands import Post

LONGEST_TEXT = 2000
LONGEST_POST = 250
LONGEST_DIARY = 100_000
MOST_QUESTIONS = 20
MOST_RELAYED_A_MINUTE = 20

# More notes than a full table can write in a minute of relayed talk.
_RECENT_NOTES = 30 * MOST_RELAYED_A_MINUTE
# Eight of the group's twenty messages a minute, which the outbox keeps free of board edits.
_SPEECH_GAP = 7.5
_SPEECH_RESTS, _SPEECH_WAITS = "speech-rests", "speech-waits"

# The text may follow the post's number at once, but "#3号", "#2nd" and ">50%" name no post.
_ANSWERS = re.compile(
    r"[#＃>》]+\s*(\d{1,6})(?![\d号號%％]|[.:]\d|(?:st|nd|rd|th)\b)"
    r"(?:[楼樓]?\s*[:：,，、]|[楼樓.]|)\s*(\S.*)",
    re.DOTALL,
)


def checked(text: str, most: int = LONGEST_TEXT) -> str:
    text = markup.clean(text)
    if not text:
        raise Refusal("nothing-written")
    # By UTF-16 units where that is more, so that a quotation always fits one message.
    if len(text) > most or markup.units(text) > LONGEST_TEXT * 3 // 2:
        raise Refusal("too-long", count=max(len(text), markup.units(text)), most=most)
    return text


async def to_team(table: Table, seat: Seat, team: str, text: str, *, sent: float) -> None:
    say, note = table.say, _note(table, "team", seat, checked(text))
    note.about, note.sent = team, sent
    await _require_unhurried(table, note)
    table.keep(note)
    words = say(
        "team-message",
        team=say(f"team-{team}"),
        seat=say.seat(seat.number),
        text=markup.quote(note.text),
    )
    for mate in table.scene.living:
        if team in mate.teams and mate is not seat:
            table.write_seat(mate, answerable(table, words, "team", team))


async def to_the_out(table: Table, seat: Seat, text: str, *, sent: float) -> None:
    say, note = table.say, _note(table, "out-chat", seat, checked(text))
    note.sent = sent
    await _require_unhurried(table, note)
    table.keep(note)
    words = say("dead-message", seat=say.seat(seat.number), text=markup.quote(note.text))
    for other in table.game.seats:
        if not other.seems_alive and other is not seat:
            table.write_seat(other, answerable(table, words, "dead"))


def answerable(table: Table, words: str, *destination: str) -> Screen:
    """A relayed message. Its button also tells where a reply to it goes."""
    return Screen(words, [[table.button(table.say("button-reply"), "reply", *destination)]])


def to_diary(table: Table, seat: Seat, text: str) -> None:
    note = _note(table, "diary", seat, checked(text))
    sizes, writer = table.match.diary_sizes, note.author.id
    if sizes.get(writer, 0) + len(note.text) > LONGEST_DIARY:
        raise Refusal("diary-full", most=LONGEST_DIARY)
    sizes[writer] = sizes.get(writer, 0) + len(note.text)
    table.keep(note)


async def to_director(table: Table, seat: Seat, text: str) -> None:
    note = _note(table, "question", seat, checked(text))
    # Counted by seat: a shared limit would let one player shut the others out, or count theirs.
    waiting = table.match.unanswered
    if len(waiting) >= MOST_QUESTIONS:
        first = min(waiting)
        notes = await table.work.host.store.notes(table.match.id, first)
        if sum(notes[place - first].seat == seat.number for place in waiting) >= MOST_QUESTIONS:
            raise Refusal("inbox-full")
    place = table.keep(note)
    table.match.unanswered.append(place)
    table.tell_directors(question(table, note, place), secret=True)


def question(table: Table, note: Note, place: int) -> Screen:
    say = table.say
    buttons = [
        table.button(say("button-answer"), "type", "answer", place, "private"),
        table.button(say("button-answer-all"), "type", "answer", place, "public"),
    ]
    return Screen(
        say("question", seat=say.seat(note.seat), text=markup.quote(note.text)), [buttons]
    )


async def to_table(
    table: Table, seat: Seat, text: str, *, sent: float | None = None, proxy: bool = False
) -> int:
    """A post under the seat's alias, or the director's in its name. Gives the post's number."""
    match, game = table.match, table.game
    if match.settings.quiet_nights and game.window is not Window.DAY and not game.paused:
        raise Refusal("quiet-night")
    answers = None if proxy else _ANSWERS.fullmatch(text)
    note = _note(
        table,
        "post",
        seat,
        checked(answers[2] if answers else text, LONGEST_TEXT if proxy else LONGEST_POST),
    )
    if not proxy:
        note.sent = sent or table.now
        await _require_unhurried(table, note)
    if answers:
        notes = await table.work.host.store.notes(match.id)
        earlier = [one for one in notes if one.kind == "post" and one.number == int(answers[1])]
        if not earlier:
            raise Refusal("no-such-post", number=int(answers[1]))
        note.answers, note.about = earlier[0].number, earlier[0].text[:41]
    match.posts += 1
    note.number, note.proxy = match.posts, proxy
    table.keep(note)
    if _SPEECH_RESTS in match.timers:
        match.timers[_SPEECH_WAITS] = match.timers.pop(_SPEECH_RESTS)
    elif _SPEECH_WAITS not in match.timers:
        await _speak(table)
    with contextlib.suppress(Refusal):
        await play(table, Post(seat.number), sent=sent)
    return note.number


@extensions.timer(_SPEECH_WAITS)
async def _speak(table: Table) -> None:
    """Send the posts that are waiting. Behind masks, the next ones gather for a moment."""
    match, work = table.match, table.work
    work.mail(match.chat, Speech(match.id), Lane.REPLY, Rank.URGENT, merge=f"speech:{match.id}")
    if table.masked:
        match.timers[_SPEECH_RESTS] = table.now + _SPEECH_GAP
        work.write.redis("SET", f"{keys.OUTBOX}{match.chat}:speech", table.now + 60, "EX", 120)


@extensions.timer(_SPEECH_RESTS)
async def _stop_resting(table: Table) -> None:
    """Nobody has spoken meanwhile. With this timer gone, the next post is sent at once."""


@extensions.on_end
async def _speak_for_the_last_time(table: Table) -> None:
    if table.match.posts:
        await _speak(table)


async def _require_unhurried(table: Table, note: Note) -> None:
    """What is relayed takes its turn in other people's chats, so a flood would hold them up.

    The rate goes by when each was sent, since the backlog of an outage comes all at once.
    """
    start = max(0, table.match.notes - _RECENT_NOTES)
    recent = [
        one
        for one in await table.work.host.store.notes(table.match.id, start)
        if (one.kind, one.seat) == (note.kind, note.seat)
        and abs((one.sent or one.at) - note.sent) < 60
    ]
    if len(recent) >= MOST_RELAYED_A_MINUTE:
        raise Refusal("talking-too-fast", most=MOST_RELAYED_A_MINUTE)


def _note(
    table: Table,
    kind: Literal["team", "diary", "question", "post", "out-chat"],
    seat: Seat,
    text: str,
) -> Note:
    return Note(kind, table.now, table.game.day, seat.number, table.player(seat).account, text)

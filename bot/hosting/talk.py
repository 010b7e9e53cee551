"""What people write to each other through the bot. It is kept, and relayed as a quotation."""

import contextlib
import re
from typing import Literal

from bot.hosting import extensions
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.store.mail import Lane, Rank, Screen, Speech
from bot.store.records import Note
from bot.words import markup
from phases import Refusal, Seat, Window
from phases.commands import Post

LONGEST_TEXT = 2000
LONGEST_POST = 250
LONGEST_DIARY = 100_000
MOST_QUESTIONS = 200

_ANSWERS = re.compile(r"[#＃>》]+\s*(\d{1,6})\s+(\S.*)", re.DOTALL)


def checked(text: str, most: int = LONGEST_TEXT) -> str:
    text = markup.clean(text)
    if not text:
        raise Refusal("nothing-written")
    # By UTF-16 units where that is more, so that a quotation always fits one message.
    if len(text) > most or markup.units(text) > LONGEST_TEXT * 3 // 2:
        raise Refusal("too-long", count=max(len(text), markup.units(text)), most=most)
    return text


def to_team(table: Table, seat: Seat, text: str) -> None:
    say, note = table.say, _note(table, "team", seat, checked(text))
    note.about = seat.team or ""
    table.keep(note)
    words = say(
        "team-message",
        team=say(f"team-{seat.team}"),
        seat=say.seat(seat.number),
        text=markup.quote(note.text),
    )
    for mate in table.scene.living:
        if mate.team == seat.team and mate is not seat:
            table.write_seat(
                mate, Screen(words, [[table.button(say("button-reply"), "write", "team")]])
            )


def to_the_out(table: Table, seat: Seat, text: str) -> None:
    say, note = table.say, _note(table, "out-chat", seat, checked(text))
    table.keep(note)
    words = say("dead-message", seat=say.seat(seat.number), text=markup.quote(note.text))
    for other in table.game.seats:
        if not other.seems_alive and other is not seat:
            table.write_seat(
                other, Screen(words, [[table.button(say("button-reply"), "write", "dead")]])
            )


def to_diary(table: Table, seat: Seat, text: str) -> None:
    note = _note(table, "diary", seat, checked(text))
    sizes, writer = table.match.diary_sizes, note.author.id
    if sizes.get(writer, 0) + len(note.text) > LONGEST_DIARY:
        raise Refusal("diary-full", most=LONGEST_DIARY)
    sizes[writer] = sizes.get(writer, 0) + len(note.text)
    table.keep(note)


def to_director(table: Table, seat: Seat, text: str) -> None:
    note = _note(table, "question", seat, checked(text))
    if len(table.match.unanswered) >= MOST_QUESTIONS:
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
    if answers:
        notes = await table.work.host.store.notes(match.id)
        earlier = [one for one in notes if one.kind == "post" and one.number == int(answers[1])]
        if not earlier:
            raise Refusal("no-such-post", number=int(answers[1]))
        note.answers, note.about = earlier[0].number, earlier[0].text[:41]
    match.posts += 1
    note.number, note.proxy = match.posts, proxy
    table.keep(note)
    table.work.mail(
        match.chat, Speech(match.id), Lane.COSMETIC, Rank.URGENT, merge=f"speech:{match.id}"
    )
    with contextlib.suppress(Refusal):
        await play(table, Post(seat.number), sent=sent)
    return note.number


async def post_for(table: Table, seat: Seat, text: str) -> None:
    """The director's post in a player's name: now, or when the day opens (C17)."""
    say, text = table.say, checked(text)
    if not seat.seems_alive:
        raise Refusal("target-out", seat=seat)
    if table.game.window is Window.DAY:
        await to_table(table, seat, text, proxy=True)
        table.write_seat(seat, say("posted-for-you", text=markup.quote(text)))
    else:
        table.match.queued_posts.append((seat.number, text))
        table.write_seat(seat, say("queued-for-you", text=markup.quote(text)))


@extensions.after_change
async def send_queued_posts(table: Table) -> None:
    if table.match.queued_posts and table.running and table.game.window is Window.DAY:
        queued, table.match.queued_posts = table.match.queued_posts, []
        for number, text in queued:
            if table.game.seat(number).alive:
                await post_for(table, table.game.seat(number), text)


def _note(
    table: Table,
    kind: Literal["team", "diary", "question", "post", "out-chat"],
    seat: Seat,
    text: str,
) -> Note:
    return Note(kind, table.now, table.game.day, seat.number, table.player(seat).account, text)

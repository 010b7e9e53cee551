"""What people write to each other through the bot. It is kept, and relayed as a quotation."""

from typing import Literal

from bot.core.room import Room
from bot.store.mail import Screen
from bot.store.records import Note
from bot.text import markup
from phases import Refusal, Seat

LONGEST_TEXT = 2000
LONGEST_POST = 250
LONGEST_DIARY = 100_000
MOST_QUESTIONS = 20
MOST_RELAYED_A_MINUTE = 20

# More notes than a full table can write in a minute of relayed talk.
_RECENT_NOTES = 30 * MOST_RELAYED_A_MINUTE


def checked(text: str, most: int = LONGEST_TEXT) -> str:
    text = markup.clean(text)
    if not text:
        raise Refusal("nothing-written")
    # By UTF-16 units where that is more, so that a quotation always fits one message.
    if len(text) > most or markup.units(text) > LONGEST_TEXT * 3 // 2:
        raise Refusal("too-long", count=max(len(text), markup.units(text)), most=most)
    return text


async def to_team(room: Room, seat: Seat, team: str, text: str, *, sent: float) -> None:
    say, note = room.say, new_note(room, "team", seat, checked(text))
    note.about, note.sent = team, sent
    await throttle_relay(room, note)
    room.keep(note)
    words = say(
        "team-message",
        team=say(f"team-{team}"),
        seat=say.seat(seat.number),
        text=markup.quote(note.text),
    )
    for mate in room.scene.living:
        if team in mate.teams and mate is not seat:
            room.write_seat(mate, answerable(room, words, "team", team))


async def to_the_out(room: Room, seat: Seat, text: str, *, sent: float) -> None:
    say, note = room.say, new_note(room, "out-chat", seat, checked(text))
    note.sent = sent
    await throttle_relay(room, note)
    room.keep(note)
    words = say("dead-message", seat=say.seat(seat.number), text=markup.quote(note.text))
    for other in room.game.seats:
        if not other.seems_alive and other is not seat:
            room.write_seat(other, answerable(room, words, "dead"))


def answerable(room: Room, words: str, *destination: str) -> Screen:
    """A relayed message. Its button also tells where a reply to it goes."""
    return Screen(words, [[room.button(room.say("button-reply"), "reply", *destination)]])


def to_diary(room: Room, seat: Seat, text: str) -> None:
    note = new_note(room, "diary", seat, checked(text))
    sizes, writer = room.match.diary_sizes, note.author.id
    if sizes.get(writer, 0) + len(note.text) > LONGEST_DIARY:
        raise Refusal("diary-full", most=LONGEST_DIARY)
    sizes[writer] = sizes.get(writer, 0) + len(note.text)
    room.keep(note)


async def to_director(room: Room, seat: Seat, text: str) -> None:
    note = new_note(room, "question", seat, checked(text))
    # Counted by seat: a shared limit would let one player shut the others out, or count theirs.
    waiting = room.match.unanswered
    if len(waiting) >= MOST_QUESTIONS:
        first = min(waiting)
        notes = await room.tx.services.store.notes(room.match.id, first)
        if sum(notes[place - first].seat == seat.number for place in waiting) >= MOST_QUESTIONS:
            raise Refusal("inbox-full")
    place = room.keep(note)
    room.match.unanswered.append(place)
    room.tell_directors(question(room, note, place), secret=True)


def question(room: Room, note: Note, place: int) -> Screen:
    say = room.say
    buttons = [
        room.button(say("button-answer"), "type", "answer", place, "private"),
        room.button(say("button-answer-all"), "type", "answer", place, "public"),
    ]
    return Screen(
        say("question", seat=say.seat(note.seat), text=markup.quote(note.text)), [buttons]
    )


async def throttle_relay(room: Room, note: Note) -> None:
    """What is relayed takes its turn in other people's chats, so a flood would hold them up.

    The rate goes by when each was sent, since the backlog of an outage comes all at once.
    """
    start = max(0, room.match.notes - _RECENT_NOTES)
    recent = [
        one
        for one in await room.tx.services.store.notes(room.match.id, start)
        if (one.kind, one.seat) == (note.kind, note.seat)
        and abs((one.sent or one.at) - note.sent) < 60
    ]
    if len(recent) >= MOST_RELAYED_A_MINUTE:
        raise Refusal("talking-too-fast", most=MOST_RELAYED_A_MINUTE)


def new_note(
    room: Room,
    kind: Literal["team", "diary", "question", "post", "out-chat"],
    seat: Seat,
    text: str,
) -> Note:
    return Note(kind, room.now, room.game.day, seat.number, room.player(seat).account, text)

"""What the director has to type: the desk's buttons lead to these commands."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.core import mentions, renames, settings
from bot.core.access import (
    SEEING_DIRECTOR,
    Where,
    require_director,
)
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.prompts import prompt
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import seat_meant
from bot.features.awards import giving
from bot.features.desk import confirming, feature, proxy_posts
from bot.features.desk.card_words import card_meant
from bot.features.desk.pages import seat_at
from bot.features.moves.commands import act_as
from bot.features.muting import bans
from bot.features.talk import relay
from bot.store.records import Entry, Note
from bot.text import markup
from bot.text.names import fold
from phases import Refusal, Window
from phases.commands import GiveCard, TakeCard, Will

_FOR = re.compile(r"(.+?)\s+(act|post|will|write)(?:\s+(.*))?", re.DOTALL)
_TIME = re.compile(r"(?:(\d{1,2})[-/](\d{1,2})\s+)?(\d{1,2}):(\d\d)")


@feature.untyped_button("type", Where.PRIVATE, SEEING_DIRECTOR)
async def ask_for_text(request: Request, room: Room) -> None:
    say, command = room.say, request.word(0)
    if room.match.closed:
        raise Refusal("closed-for-good")
    if command == "for" and request.word(2) in ("post", "will", "write"):
        invitation = say(
            f"type-{request.word(2)}", seat=say.seat(seat_at(room, request.number(1)).number)
        )
    elif command == "answer":
        invitation = (
            say("type-answer-public") if request.word(2) == "public" else say("type-answer")
        )
    elif command in ("announce", "deadline", "award"):
        invitation = say(f"type-{command}", zone=room.match.settings.pace.zone)
    else:
        raise Refusal("stale")
    await prompt(request, room, command, "".join(f"{arg} " for arg in request.args[1:]), invitation)


@feature.command("announce", Where.PRIVATE, SEEING_DIRECTOR, passes_on_text=True)
async def announce(request: Request, room: Room) -> None:
    await bans.require_voice(room, request.user.id)
    say = room.say
    room.post(say("director-announces", text=markup.quote(relay.checked(request.text))))
    _record(request, room, say("deed-announce"))


@feature.command(
    "for", Where.PRIVATE, SEEING_DIRECTOR, one_window=True, names_seats=True, passes_on_text=True
)
async def for_a_seat(request: Request, room: Room) -> None:
    say, found = room.say, _FOR.fullmatch(request.text)
    if found is None:
        raise Refusal("usage", literal="/for SEAT act|post|will|write TEXT")
    if room.game.over:
        raise Refusal("game-over")
    who, what, typed = found.groups("")
    await renames.look_up(request, room, who)
    seat, text = room.game.seat(seat_meant(room, who)), mentions.untagged(typed)
    if what in ("post", "will"):
        await bans.require_voice(room, request.user.id)
    if what == "act":
        await act_as(request, room, seat, typed)
    elif what == "will":
        await play(room, Will(seat.number, relay.checked(text), proxy=True), by=request.user)
        request.answer(say("noted"))
    elif what == "post":
        await proxy_posts.post(room, seat, text, request.user)
        if room.game.window is Window.DAY:
            request.answer(say("desk-done", deed=say("deed-post", seat=say.seat(seat.number))))
        else:
            request.answer(say("desk-post-waits"))
    else:
        note = Note(
            "answer", room.now, room.game.day, seat.number, request.user, relay.checked(text)
        )
        room.keep(note)
        letter = say("director-writes", text=markup.quote(note.text))
        room.write_seat(seat, relay.answerable(room, letter, "ask"))
        _record(request, room, say("deed-write", seat=say.seat(seat.number)))


@feature.command("answer", Where.PRIVATE, SEEING_DIRECTOR, passes_on_text=True)
async def answer(request: Request, room: Room) -> None:
    require_director(request, room, seeing=True)
    say, (place, how, text) = room.say, [*request.text.split(maxsplit=2), "", "", ""][:3]
    notes = await request.tx.services.store.notes(room.match.id)
    asked = {str(at): note for at, note in enumerate(notes) if note.kind == "question"}.get(place)
    if asked is None or how not in ("private", "public"):
        raise Refusal("stale")
    if int(place) not in room.match.unanswered:
        _require_no_other_answer(asked, notes[int(place) :], request.user.id)
    text = relay.checked(text)
    both = {"question": markup.quote(asked.text), "text": markup.quote(text)}
    letter = relay.answerable(room, say("director-answers", **both), "ask")
    room.write_seat(room.game.seat(asked.seat), letter)
    if how == "public":
        await bans.require_voice(room, request.user.id)
        if await bans.is_barred(room, asked.author.id):
            raise Refusal("asker-barred")
        room.post(say("director-answers-all", **both))
    room.keep(
        Note("answer", room.now, room.game.day, asked.seat, request.user, text, asked.text[:41])
    )
    room.match.unanswered = [one for one in room.match.unanswered if str(one) != place]
    request.answer(say("noted"))


def _require_no_other_answer(asked: Note, later: Sequence[Note], director: int) -> None:
    """He may add to his own answer, but a second director could contradict it unawares."""
    for note in later:
        if (note.kind, note.seat, note.about) == ("answer", asked.seat, asked.text[:41]):
            if note.author.id != director:
                raise Refusal("answered-already", typed=note.author.name, text=note.text)
            return


@feature.command("deadline", Where.PRIVATE, SEEING_DIRECTOR)
async def set_deadline(request: Request, room: Room) -> None:
    request.args = ["deadline", str(int(_moment(room, fold(request.text))))]
    await confirming.ask_first(request, room)


@feature.command(
    "card", Where.BOTH, SEEING_DIRECTOR, menu=Menu.DIRECTORS_IN_GROUP, names_seats=True
)
async def card(request: Request, room: Room) -> None:
    command = await card_meant(request, room)
    if isinstance(command, GiveCard) and command.reason and request.private:
        await bans.require_voice(room, request.user.id)
    if isinstance(command, TakeCard) and room.game.over:
        await giving.take_card_back(room, command, request.user)
    else:
        await play(room, command, by=request.user)
    if request.private:
        request.answer(room.say("noted"))


def _record(request: Request, room: Room, deed: str) -> None:
    if room.match.game:
        room.record(Entry(room.now, by=request.user, deed=deed))
    request.answer(room.say("desk-done", deed=deed))


def _moment(room: Room, typed: str) -> float:
    """The next time that fits, in the game's zone; or so long from now."""
    if found := _TIME.fullmatch(typed):
        now = datetime.fromtimestamp(room.now, ZoneInfo(room.match.settings.pace.zone))
        month, day, hour, minute = (int(part or 0) for part in found.groups())
        for ahead in range(32) if hour < 24 and minute < 60 else ():
            then = (now + timedelta(days=ahead)).replace(hour=hour, minute=minute, second=0)
            if then > now and (not month or (then.month, then.day) == (month, day)):
                return then.timestamp()
        raise Refusal("bad-deadline")
    seconds = None if typed.isdigit() else settings.seconds_in(typed)
    if seconds is None:
        raise Refusal("usage", literal="21:30, 12-31 21:30, 45m")
    return room.now + seconds

"""What the director has to type: the desk's buttons lead to these commands."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.hosting import awards, bans, proxy_posts, settings, talk
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.incoming import mentions, renames
from bot.incoming.ask import Ask
from bot.incoming.card_words import card_meant
from bot.incoming.handlers.clock import require_director
from bot.incoming.handlers.desk import overrides
from bot.incoming.handlers.desk.pages import seat_at
from bot.incoming.handlers.moves import act_as
from bot.incoming.handlers.talk import prompt
from bot.incoming.registry import Where, directing, game_command, press
from bot.incoming.seats import seat_meant
from bot.store.records import Entry, Note
from bot.words import markup
from bot.words.names import fold
from phases import Refusal, Window
from phases.commands import GiveCard, TakeCard, Will

_FOR = re.compile(r"(.+?)\s+(act|post|will|write)(?:\s+(.*))?", re.DOTALL)
_TIME = re.compile(r"(?:(\d{1,2})[-/](\d{1,2})\s+)?(\d{1,2}):(\d\d)")


@press("type", Where.PRIVATE)
async def ask_for_text(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    say, command = table.say, ask.word(0)
    if table.match.closed:
        raise Refusal("closed-for-good")
    if command == "for" and ask.word(2) in ("post", "will", "write"):
        invitation = say(f"type-{ask.word(2)}", seat=say.seat(seat_at(table, ask.number(1)).number))
    elif command == "answer":
        invitation = say("type-answer-public") if ask.word(2) == "public" else say("type-answer")
    elif command in ("announce", "deadline", "award"):
        invitation = say(f"type-{command}", zone=table.match.settings.pace.zone)
    else:
        raise Refusal("stale")
    await prompt(ask, table, command, "".join(f"{arg} " for arg in ask.args[1:]), invitation)


@game_command("announce", Where.PRIVATE, directing)
async def announce(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    await bans.require_voice(table, ask.user.id)
    say = table.say
    table.post(say("director-announces", text=markup.quote(talk.checked(ask.text))))
    _record(ask, table, say("deed-announce"))


@game_command("for", Where.PRIVATE, directing)
async def for_a_seat(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    say, found = table.say, _FOR.fullmatch(ask.text)
    if found is None:
        raise Refusal("usage", literal="/for SEAT act|post|will|write TEXT")
    if table.game.over:
        raise Refusal("game-over")
    who, what, typed = found.groups("")
    await renames.look_up(ask, table, who)
    seat, text = table.game.seat(seat_meant(table, who)), mentions.untagged(typed)
    if what in ("post", "will"):
        await bans.require_voice(table, ask.user.id)
    if what == "act":
        await act_as(ask, table, seat, typed)
    elif what == "will":
        await play(table, Will(seat.number, talk.checked(text), proxy=True), by=ask.user)
        ask.answer(say("noted"))
    elif what == "post":
        await proxy_posts.post(table, seat, text, ask.user)
        if table.game.window is Window.DAY:
            ask.answer(say("desk-done", deed=say("deed-post", seat=say.seat(seat.number))))
        else:
            ask.answer(say("desk-post-waits"))
    else:
        note = Note("answer", table.now, table.game.day, seat.number, ask.user, talk.checked(text))
        table.keep(note)
        letter = say("director-writes", text=markup.quote(note.text))
        table.write_seat(seat, talk.answerable(table, letter, "ask"))
        _record(ask, table, say("deed-write", seat=say.seat(seat.number)))


@game_command("answer", Where.PRIVATE, directing)
async def answer(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    say, (place, how, text) = table.say, [*ask.text.split(maxsplit=2), "", "", ""][:3]
    notes = await ask.work.host.store.notes(table.match.id)
    asked = {str(at): note for at, note in enumerate(notes) if note.kind == "question"}.get(place)
    if asked is None or how not in ("private", "public"):
        raise Refusal("stale")
    if int(place) not in table.match.unanswered:
        _require_no_other_answer(asked, notes[int(place) :], ask.user.id)
    text = talk.checked(text)
    both = {"question": markup.quote(asked.text), "text": markup.quote(text)}
    letter = talk.answerable(table, say("director-answers", **both), "ask")
    table.write_seat(table.game.seat(asked.seat), letter)
    if how == "public":
        await bans.require_voice(table, ask.user.id)
        if await bans.is_barred(table, asked.author.id):
            raise Refusal("asker-barred")
        table.post(say("director-answers-all", **both))
    table.keep(
        Note("answer", table.now, table.game.day, asked.seat, ask.user, text, asked.text[:41])
    )
    table.match.unanswered = [one for one in table.match.unanswered if str(one) != place]
    ask.answer(say("noted"))


def _require_no_other_answer(asked: Note, later: Sequence[Note], director: int) -> None:
    """He may add to his own answer, but a second director could contradict it unawares."""
    for note in later:
        if (note.kind, note.seat, note.about) == ("answer", asked.seat, asked.text[:41]):
            if note.author.id != director:
                raise Refusal("answered-already", typed=note.author.name, text=note.text)
            return


@game_command("deadline", Where.PRIVATE, directing)
async def set_deadline(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    ask.args = ["deadline", str(int(_moment(table, fold(ask.text))))]
    await overrides.ask_first(ask, table)


@game_command("card", Where.BOTH, directing)
async def card(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    command = await card_meant(ask, table)
    if isinstance(command, GiveCard) and command.reason and ask.private:
        await bans.require_voice(table, ask.user.id)
    if isinstance(command, TakeCard) and table.game.over:
        await awards.take_card_back(table, command, ask.user)
    else:
        await play(table, command, by=ask.user)
    if ask.private:
        ask.answer(table.say("noted"))


def _record(ask: Ask, table: Table, deed: str) -> None:
    if table.match.game:
        table.record(Entry(table.now, by=ask.user, deed=deed))
    ask.answer(table.say("desk-done", deed=deed))


def _moment(table: Table, typed: str) -> float:
    """The next time that fits, in the game's zone; or so long from now."""
    if found := _TIME.fullmatch(typed):
        now = datetime.fromtimestamp(table.now, ZoneInfo(table.match.settings.pace.zone))
        month, day, hour, minute = (int(part or 0) for part in found.groups())
        for ahead in range(32) if hour < 24 and minute < 60 else ():
            then = (now + timedelta(days=ahead)).replace(hour=hour, minute=minute, second=0)
            if then > now and (not month or (then.month, then.day) == (month, day)):
                return then.timestamp()
        raise Refusal("bad-deadline")
    seconds = None if typed.isdigit() else settings.seconds_in(typed)
    if seconds is None:
        raise Refusal("usage", literal="21:30, 12-31 21:30, 45m")
    return table.now + seconds

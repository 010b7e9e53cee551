"""What the director types: `/announce`, and `/for` a seat. The desk's buttons lead to both."""

import re

from bot.core import mentions, renames
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.play import play
from bot.core.prompts import prompt
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import seat_meant
from bot.features.desk import feature, proxy_posts
from bot.features.desk.buttons import AnnounceButton, WriteForButton
from bot.features.desk.table import require_seat
from bot.features.moves.commands import act_as
from bot.features.muting import bans
from bot.features.talk import relay
from bot.store.record import Entry, Note
from bot.text import markup
from phases import Refusal
from phases.commands import Will

_FOR = re.compile(r"(.+?)\s+(act|post|will|write)(?:\s+(.*))?", re.DOTALL)


@feature.button(AnnounceButton, Where.PRIVATE, SEEING_DIRECTOR)
async def ask_for_an_announcement(request: Request, room: Room, button: AnnounceButton) -> None:
    await prompt(request, room, "announce", "", room.say("type-announce"))


@feature.button(WriteForButton, Where.PRIVATE, SEEING_DIRECTOR)
async def ask_for_text(request: Request, room: Room, button: WriteForButton) -> None:
    require_seat(room, button.seat)
    invitation = room.say(f"type-{button.what}", seat=room.say.seat(button.seat))
    await prompt(request, room, "for", f"{button.seat} {button.what}", invitation)


@feature.command("announce", Where.PRIVATE, SEEING_DIRECTOR, passes_on_text=True)
async def announce(request: Request, room: Room) -> None:
    if not request.text:
        await ask_for_an_announcement(request, room, AnnounceButton())
        return
    await bans.require_voice(room, request.user.id)
    told = room.say("director-announces", text=markup.quote(relay.checked(request.text)))
    room.post(told)
    _record(request, room, room.say("action-announce"), seen=[markup.to_plain(told)])


@feature.command(
    "for", Where.PRIVATE, SEEING_DIRECTOR, one_window=True, names_seats=True, passes_on_text=True
)
async def for_a_seat(request: Request, room: Room) -> None:
    found = _FOR.fullmatch(request.text)
    if found is None:
        raise Refusal("usage", literal="/for SEAT act|post|will|write TEXT")
    if room.view().over:
        raise Refusal("game-over")
    who, what, typed = found.groups("")
    await renames.look_up(request, room, who)
    seat, text = seat_meant(room, who), mentions.untagged(typed)
    if what in ("post", "will"):
        await bans.require_voice(room, request.user.id)
    if what == "act":
        await act_as(request, room, seat, typed)
    elif what == "will":
        await play(room, Will(seat, relay.checked(text), proxy=True), by=request.user)
        request.answer(room.say("noted"))
    elif what == "post":
        request.answer(await proxy_posts.post(room, seat, text, request.user))
    else:
        _write_to(request, room, seat, relay.checked(text))


def _write_to(request: Request, room: Room, seat: int, text: str) -> None:
    say = room.say
    room.keep(Note("answer", room.now, room.view().day, seat, request.user, text))
    letter = say("director-writes", text=markup.quote(text))
    room.write_seat(seat, relay.answerable(room, letter, "ask"))
    _record(request, room, say("action-write", seat=say.seat(seat)), seen=[])


def _record(request: Request, room: Room, action: str, *, seen: list[str]) -> None:
    if room.has_begun:
        room.record(Entry(room.now, by=request.user, action=action, seen=seen))
    request.answer(room.say("desk-done", action=action))

"""A host has a seat, so his `/next` and `/abort` need half the living to agree (C17)."""

from typing import Literal

from bot.core.play import play
from bot.core.room import Room
from bot.store.mail import Screen
from bot.store.records import Consent
from phases import Refusal, Seat
from phases.commands import Close, End


async def propose(room: Room, host: int, what: Literal["next", "abort"]) -> None:
    say, match, turn = room.say, room.match, room.game.turn
    privately = await room.is_shut_out()
    if match.consent and (match.consent.what, match.consent.privately) == (what, privately):
        raise Refusal("already-asked")
    # Behind masks he is not counted unasked, or the count would show whether the host is alive.
    own = [] if room.masked else [room.seat_of(host)]
    match.consent = Consent(what, turn, [one.number for one in own if one.seems_alive], privately)
    if not await _carried(room):
        text = say(f"consent-{what}", count=len(match.consent.seats), needed=_needed(room))
        question = Screen(text, [[room.button(say("button-agree"), "agree", what, turn)]])
        if not privately:
            room.post(question)
        for seat in room.game.seats if privately else ():
            if seat.seems_alive and seat.number not in match.consent.seats:
                room.write_seat(seat, question)


async def agree(room: Room, seat: Seat, what: str, turn: int) -> str:
    consent = room.match.consent
    if consent is None or (consent.what, consent.turn) != (what, turn):
        raise Refusal("stale")
    if not seat.seems_alive:
        raise Refusal("you-are-out")
    consent.seats = [*{*consent.seats, seat.number}]
    count = room.say("consent-count", count=len(consent.seats), needed=_needed(room))
    await _carried(room)
    return count


def _needed(room: Room) -> int:
    """Of the people among them: a computer player agrees to nothing."""
    people = sum(seat.seems_alive and not room.player(seat).computer for seat in room.game.seats)
    return (people + 1) // 2


async def _carried(room: Room) -> bool:
    consent = room.match.consent
    assert consent
    if sum(room.game.seat(number).seems_alive for number in consent.seats) < _needed(room):
        return False
    room.match.consent = None
    await play(room, Close(consent.turn) if consent.what == "next" else End())
    return True

"""A host has a seat, so his `/next` and `/abort` need half the living to agree (C17)."""

from typing import Literal

from bot.hosting.play import play
from bot.hosting.table import Table
from bot.store.mail import Screen
from bot.store.records import Consent
from phases import Refusal, Seat
from phases.commands import Close, End


async def propose(table: Table, host: int, what: Literal["next", "abort"]) -> None:
    say, match, turn = table.say, table.match, table.game.turn
    privately = await table.is_shut_out()
    if match.consent and (match.consent.what, match.consent.privately) == (what, privately):
        raise Refusal("already-asked")
    # Behind masks he is not counted unasked, or the count would show whether the host is alive.
    own = [] if table.masked else [table.seat_of(host)]
    match.consent = Consent(what, turn, [one.number for one in own if one.seems_alive], privately)
    if not await _carried(table):
        text = say(f"consent-{what}", count=len(match.consent.seats), needed=_needed(table))
        question = Screen(text, [[table.button(say("button-agree"), "agree", what, turn)]])
        if not privately:
            table.post(question)
        for seat in table.game.seats if privately else ():
            if seat.seems_alive and seat.number not in match.consent.seats:
                table.write_seat(seat, question)


async def agree(table: Table, seat: Seat, what: str, turn: int) -> str:
    consent = table.match.consent
    if consent is None or (consent.what, consent.turn) != (what, turn):
        raise Refusal("stale")
    if not seat.seems_alive:
        raise Refusal("you-are-out")
    consent.seats = [*{*consent.seats, seat.number}]
    count = table.say("consent-count", count=len(consent.seats), needed=_needed(table))
    await _carried(table)
    return count


def _needed(table: Table) -> int:
    """Of the people among them: a computer player agrees to nothing."""
    people = sum(seat.seems_alive and not table.player(seat).computer for seat in table.game.seats)
    return (people + 1) // 2


async def _carried(table: Table) -> bool:
    consent = table.match.consent
    assert consent
    if sum(table.game.seat(number).seems_alive for number in consent.seats) < _needed(table):
        return False
    table.match.consent = None
    await play(table, Close(consent.turn) if consent.what == "next" else End())
    return True

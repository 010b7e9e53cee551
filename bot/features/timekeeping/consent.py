"""A host plays too, so his `/next` and `/abort` need half the living to agree (C17)."""

from typing import Literal, TypeAlias

from bot.core.access import PLAYER, Where
from bot.core.buttons import ButtonData
from bot.core.captions import clock_line
from bot.core.play import play
from bot.core.request import Request
from bot.core.room import Room
from bot.features.timekeeping import feature
from bot.store.mail import Screen
from bot.store.matches import Consent
from phases import Refusal
from phases.commands import Close, End

Proposal: TypeAlias = Literal["next", "abort"]


class AgreeButton(ButtonData, tag="agree"):
    what: Proposal
    turn: int


async def propose(room: Room, host: int, what: Proposal) -> str | None:
    """Gives the host's receipt; None if the proposal is carried at once."""
    say, match, view = room.say, room.match, room.view()
    privately = await room.is_shut_out()
    if match.consent and (match.consent.what, match.consent.privately) == (what, privately):
        raise Refusal("already-asked")
    # Behind masks he is not counted unasked, or the count would show whether the host is alive.
    own = None if room.masked else room.number_of(host)
    agreed = [number for number in view.living if number == own]
    match.consent = Consent(what, view.turn, agreed, privately)
    if await _is_carried(room, match.consent):
        return None
    text = say(f"consent-{what}", count=len(agreed), needed=_needed(room))
    question = Screen(text, [[room.button(say("button-agree"), AgreeButton(what, view.turn))]])
    if privately:
        for number in view.living:
            if number not in agreed:
                room.write_seat(number, question)
    else:
        room.post(question)
    return say("consent-asked")


async def propose_by_command(request: Request, room: Room, what: Proposal) -> None:
    receipt = await propose(room, request.user.id, what)
    if request.private:
        request.answer(receipt or clock_line(room))


@feature.button(AgreeButton, Where.BOTH, PLAYER)
async def agree(request: Request, room: Room, button: AgreeButton) -> None:
    consent, number = room.match.consent, room.seat_of(request.user.id)
    if consent is None or (consent.what, consent.turn) != (button.what, button.turn):
        raise Refusal("stale")
    if number not in room.view().living:
        raise Refusal("you-are-out")
    consent.seats = [*{*consent.seats, number}]
    request.answer(room.say("consent-count", count=len(consent.seats), needed=_needed(room)))
    await _is_carried(room, consent)


def _needed(room: Room) -> int:
    """Half of the people among the living: a computer player agrees to nothing."""
    people = sum(not room.player(number).computer for number in room.view().living)
    return (people + 1) // 2


async def _is_carried(room: Room, consent: Consent) -> bool:
    """If so, it is carried out."""
    if len(set(consent.seats).intersection(room.view().living)) < _needed(room):
        return False
    room.match.consent = None
    await play(room, Close(consent.turn) if consent.what == "next" else End())
    return True

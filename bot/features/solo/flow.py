"""Playing on until the person is needed. Nothing else moves a solo game."""

import asyncio
from collections import Counter

from bot.core import hooks
from bot.core.play import play
from bot.core.room import Room
from bot.features.computers.progress import turns_of
from bot.features.computers.rounds import Round, errand, play_round
from bot.features.computers.thinking.player import rounds_in
from bot.features.computers.trials import is_deadlocked
from bot.features.solo import feature, screens, seat
from bot.store.mail import Lane, Rank, Screen, TextMessage
from bot.text.layout import paragraphs
from phases import DRAW
from phases.commands import Cast, Close, End, MakeClaim, Resume, Send

KEPT_UNTOUCHED, KEPT_AFTER_END = 7 * 24 * 3600, 24 * 3600
_ERASE, _SKIP = "solo-erase", "solo-skip"


@feature.on(hooks.BEFORE_SOLO_COMMIT)
async def answer(room: Room) -> None:
    """Whatever has been done in this transaction, he hears what came of it and what is next."""
    if room.running and room.new_entries:
        await _go_on(room)
    if room.running and _SKIP in room.match.timers:
        room.gathered.clear()
    elif room.gathered:
        await tell(room)
    if room.new_entries:
        room.match.timers[_ERASE] = room.now + (KEPT_UNTOUCHED if room.running else KEPT_AFTER_END)


async def close_when_heard(room: Room) -> None:
    """The computers finish first. If that brings a claim or turns the vote, he may answer."""
    view = room.view(seat.number(room))
    if view.vote and view.own.candidates is not None:
        before = _state_of_the_vote(room)
        while room.running and room.view().turn == view.turn and await has_more_talk(room):
            await listen(room)
        if not room.running or room.view().turn != view.turn:
            return
        if _state_of_the_vote(room) != before:
            room.post(room.say("solo-turned"))
            return
    await close(room)


def _state_of_the_vote(room: Room) -> tuple[int, set[int]]:
    """How many claims there are, and who leads."""
    view = room.view()
    votes = Counter(one.target for one in view.vote.ballots if one.target) if view.vote else {}
    most = max(votes.values(), default=0)
    return len(view.claims), {target for target, count in votes.items() if count == most}


async def close(room: Room) -> None:
    # Only a fault in the rules pauses it, and there is no director to ask.
    if room.view().paused:
        await play(room, Resume(), posted=False)
    await play(room, Close())


@feature.timer(_SKIP)
async def skip_a_day(room: Room) -> None:
    """A day to each transaction, so that other games are served in between."""
    if room.running:
        room.match.timers[_SKIP] = room.now
        await close(room)


@feature.timer(_ERASE)
async def erase(room: Room) -> None:
    room.tx.erase(room)


async def has_more_talk(room: Room) -> bool:
    return (await turns_of(room)).rounds < rounds_in(room.view().window)


async def listen(room: Room) -> None:
    """The computers' next round. After their last, they still answer a claim."""
    turns, table = await turns_of(room), room.view()
    if await has_more_talk(room):
        if await play_round(room, Round(turns.rounds)):
            turns.rounds += 1
    else:
        await play_round(room, errand(table, turns))
    turns.errands_at = None


async def tell(room: Room) -> None:
    """All that has gathered, and under it what he can do now."""
    story, view = _take_story(room), room.view(seat.number(room))
    if view.over:
        _send(room, screens.the_end(room, story))
    elif seat.is_watching(view):
        _send(room, screens.watching(room, story))
    elif view.vote and view.own.number in view.living:
        _send(room, screens.day(room, story, has_more_talk=await has_more_talk(room)))
    else:
        # A panel is redrawn as he picks, which would wipe out a story above it.
        _send(room, Screen(paragraphs(story, screens.parting_advice(room, view))))
        _send(room, screens.night(room))


async def _go_on(room: Room) -> None:
    has_spoken = any(
        isinstance(one.command, Cast | MakeClaim | Send) and one.command.seat == seat.number(room)
        for one in room.new_entries
    )
    if has_spoken and room.view().vote and (await turns_of(room)).rounds:
        await listen(room)
        ask_again(room)
    while room.running and not (await turns_of(room)).rounds:
        await _open_phase(room)
        await asyncio.sleep(0)


async def _open_phase(room: Room) -> None:
    """The computers go first. A phase with nothing in it for him then passes by itself."""
    view = room.view(seat.number(room))
    outs = (one.went_out[0] for one in view.seats if one.went_out)
    if view.vote and seat.is_watching(view) and is_deadlocked(view.day, outs):
        await play(room, End(DRAW))
        return
    await listen(room)
    if not room.running or room.view().turn != view.turn:
        return
    if seat.is_awaited(room, skipping=_SKIP in room.match.timers):
        ask_again(room)
    else:
        await close(room)


def ask_again(room: Room) -> None:
    """He gets a fresh screen, even if there is nothing to tell above it."""
    room.post("")


def _take_story(room: Room) -> str:
    story, room.gathered = paragraphs(*room.gathered), []
    return story


def _send(room: Room, screen: Screen) -> None:
    if screen.text:
        message = TextMessage(room.headed(screen))
        room.tx.send(room.match.chat, message, Lane.ANNOUNCEMENT, Rank.PRIVATE)

"""After the bot's own clock has gone back: nothing may wait for a time that was never true.

A window that opened at what is now the future starts again, so it keeps its whole length. Any
other keeps the deadline that its players were told.
"""

import logging
from functools import partial

from bot.core import boards, faults
from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.features.computers.progress import Turns
from bot.features.lobby import dealing
from bot.store import keys, outage_log
from bot.store.matches import Match
from bot.store.outbox import Outbox
from bot.store.transient import is_transient
from phases.clock import deadlines

log = logging.getLogger(__name__)


async def rewind(services: Services, latest: float) -> None:
    """`latest` is the furthest that the clock had got. Safe to run twice."""
    store, now = services.store, services.clock.now()
    log.warning("The clock has gone back %.0f seconds. Stored times are mended.", latest - now)
    await outage_log.forget_after(store, now)
    async with store.writing() as write:
        for chat in await Outbox(store).chats():
            write.reopen(chat)
    services.outages = [outage for outage in services.outages if outage.until <= now]
    async for match in store.matches():
        if isinstance(match, Match) and match.settings.ruleset in services.library.bases:
            try:
                await services.run(partial(_rewind_game, match.id))
            except Exception as error:
                if is_transient(error):
                    raise
                await faults.halt(services, match.id, error)
    await outage_log.note_heard(store, services.clock.now())


async def _rewind_game(match_id: str, tx: Transaction) -> None:
    room = await tx.room(match_id)
    if room is None:
        return
    match, now = room.match, room.now
    # The sweep may have put it off to a time in the future.
    room.not_before = now
    if room.running:
        opened = deadlines.of(room.scene).opened
        # A live table cannot wait for a deadline that a false outage has moved by hours.
        ahead = (max(opened, match.outages_until) if room.live else opened) - now
        if ahead > 0:
            await _bring_back(room, ahead)
    elif "begin" in match.timers:
        match.timers["begin"] = min(match.timers["begin"], now + dealing.COUNTDOWN_SECONDS)
    match.created, match.turned_at = min(match.created, now), min(match.turned_at, now)
    match.outages_until = min(match.outages_until, now)
    for player in match.players:
        player.team_moves = [at for at in player.team_moves if at <= now]
        player.backlogged_until = 0


async def _bring_back(room: Room, seconds: float) -> None:
    def back(at: float | None) -> float | None:
        return None if at is None else at - seconds

    match, timer = room.match, deadlines.of(room.scene)
    timer.opened, timer.deadline = timer.opened - seconds, timer.deadline - seconds
    timer.day_end, timer.nightfall = timer.day_end - seconds, timer.nightfall - seconds
    timer.remind_at, timer.paused_at = back(timer.remind_at), back(timer.paused_at)
    timer.held_until, timer.countdown = back(timer.held_until), back(timer.countdown)
    for card in room.game.held_cards:
        card.due = back(card.due)
    match.timers = {name: at - seconds for name, at in match.timers.items()}
    turns = await room.tx.document(keys.computers(match.id), Turns)
    if turns.since:
        turns.since -= seconds
        turns.people_voted_at, turns.errands_at = (
            back(turns.people_voted_at),
            back(turns.errands_at),
        )
    if not room.game.paused:
        if timer.held_until is None:
            deadlines.move_deadline(room.scene, deadlines.by_itself(room.scene, timer.deadline))
        room.post(room.say("clock-corrected", at=room.say.time(timer.held_until or timer.deadline)))
    boards.redraw_boards(room)

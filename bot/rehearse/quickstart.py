"""From an empty group to night 1, by the commands that people would send."""

import contextlib
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.botapi import NotPossible, Person
from bot.hosting import dealing
from bot.hosting.work import Work
from bot.rehearse.stage import Stage
from bot.rehearse.timekeeper import deadline
from bot.store.records import Match
from phases import Timing, Window
from phases.offers import offers

_SEATS = 8
_TRIAL_DEALS = 20


class _Tried(Exception):
    """Ends a trial deal before anything of it is stored."""

    def __init__(self, moves_at_night: bool) -> None:
        self.moves_at_night = moves_at_night


async def quick_start(stage: Stage, ruleset: str, zone: str, *, plays: bool) -> Person:
    """Gives the person whom the visitor is to be."""
    director, player, group = stage.director, stage.player, stage.group
    seats = min(stage.host.shelf.books[ruleset].ruleset.default_sizes, key=_from_handy_size)
    await stage.type(director, "/start", director.chat)
    await stage.type(director, f"/newgame {ruleset} daily" + f" zone={zone}" * bool(zone), group)
    if plays:
        await stage.type(player, "/start", player.chat)
        await stage.type(player, "/join", group)
    await stage.type(director, f"/fill {seats}", group)
    async with _dealing_a_night_move(stage, player) if plays else contextlib.nullcontext():
        await stage.type(director, "/begin", group)
        await _accept_the_line_up(stage)
    if plays:
        # Under some rules, a player who says nothing all day is shown a card.
        await stage.type(player, stage.say("rehearse-hello"), group)
    while (match := await _match(stage)).game and match.game.window is not Window.NIGHT:
        if deadline(match) is None:
            break
        await stage.time.skip_to_deadline()
    if plays:
        return player
    await stage.type(director, "/desk", director.chat)
    return director


def _from_handy_size(seats: int) -> int:
    return abs(seats - _SEATS)


async def _match(stage: Stage) -> Match:
    if match := await stage.time.match():
        return match
    raise NotPossible(stage.say("rehearse-not-started"))


async def _accept_the_line_up(stage: Stage) -> None:
    match, shown = await _match(stage), stage.director.chat.last
    if match.line_up and shown:
        await stage.press(stage.director, shown, f"lineup:{match.id}:deal")


@asynccontextmanager
async def _dealing_a_night_move(stage: Stage, player: Person) -> AsyncIterator[None]:
    """A first night with nothing to press would show little, so the seed is chosen."""
    host, match = stage.host, await _match(stage)

    async def trial(work: Work) -> None:
        table = await work.table(match.id)
        assert table
        await dealing.begin(table, unattended=True)
        moves = [offer.move for offer in offers(table.scene, table.seat_of(player.id))]
        raise _Tried(
            any(move.window is Window.NIGHT and move.timing is Timing.AT_ITS_STEP for move in moves)
        )

    new_seed = host.new_seed
    try:
        for _ in range(_TRIAL_DEALS):
            host.new_seed = itertools.repeat(new_seed()).__next__
            try:
                await host.run(trial)
            except _Tried as tried:
                if tried.moves_at_night:
                    break
        yield
    finally:
        host.new_seed = new_seed

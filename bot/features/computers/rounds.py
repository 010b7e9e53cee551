"""One round of the computers' turns, played on a game or tried on a copy of it."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Self

from msgspec.structs import replace

from bot.core.play import play
from bot.core.record import standing_entries
from bot.core.room import Room
from bot.features.computers.progress import Turns, computer_seats, turns_of
from bot.features.computers.speaking import TableTalk
from bot.features.computers.thinking.history import History
from bot.features.computers.thinking.hunches import Hunches
from bot.features.computers.thinking.lore import lore_of
from bot.features.computers.thinking.player import Computers, Decision, rounds_in
from bot.features.computers.thinking.remarks import Remark
from phases import Refusal, Timing, engine
from phases.commands import Cast, MakeClaim, Send
from phases.resolve.claims import LONGEST_ROLE
from phases.state import Event, Game
from phases.view import View, Viewer, view


class Round(NamedTuple):
    number: int
    gaps_only: bool = False
    """It has been played, and is played again for the seats that have no ballot."""


def rounds_to_come(table: View, turns: Turns) -> list[Round]:
    if table.clock and table.clock.held_until is not None:
        return []
    played = turns.rounds if turns.turn == table.turn else 0
    errands = [errand(table, turns)] if played and turns.errands_at is not None else []
    return errands + [Round(number) for number in range(played, rounds_in(table.window))]


def errand(table: View, turns: Turns) -> Round:
    """The latest round again. After a person's claim, every computer thinks anew."""
    return Round(turns.rounds - 1, gaps_only=turns.claims == len(table.claims))


async def play_round(room: Room, round_: Round, *, talks: bool = True) -> bool:
    """False if a majority or an instant move has ended the phase."""
    computers = _computers(room, room.game, await _history(room))
    turns, table = await turns_of(room), room.view()
    talk = TableTalk(room, turns, computers, rounds_in(table.window) - round_.number)
    for decision in _decisions(room, computers, round_):
        await asyncio.sleep(0)  # A large table's round is long, and other games must not wait.
        # A move can be refused for a reason that its seat does not know.
        with suppress(Refusal):
            if isinstance(decision, Remark):
                await talk.hear(decision)
            elif isinstance(decision, MakeClaim):
                events = await play(room, decision, posted=False)
                talk.claims += [room.say.event(one) for one in events if one.audience == "all"]
            else:
                if _may_bring_news(table, decision):
                    talk.post_claims()
                computers.history.hear(await play(room, decision, sent=_in_time(room, table)))
    now = room.view()
    goes_on = now.turn == table.turn and not now.over
    if goes_on and talks:
        await talk.post()
    talk.post_claims()
    turns.claims = len(now.claims)
    return goes_on


async def answer_team(room: Room, writer: int, team: str) -> None:
    """One computer of the team answers for all of them."""
    seats = computer_seats(room)
    mates = [one for one in room.view(writer).own.teams[team] if one in seats]
    if speaker := next((one for one in mates if team in room.view(one).own.teams), None):
        computers = _computers(room, room.game, await _history(room))
        talk = TableTalk(room, await turns_of(room), computers, rounds_left=1)
        await talk.hear(computers.reply(speaker, team))


class TrialRun:
    """The computers' coming moves, made on a copy of the game just as they will be on the game."""

    def __init__(self, room: Room, turns: Turns, history: History | None) -> None:
        self._room, self._turns, self._history = room, turns, history

    @classmethod
    async def of(cls, room: Room) -> Self:
        if not computer_seats(room):
            return cls(room, Turns(), None)
        return cls(room, await turns_of(room), await _history(room))

    def finish_window(self, game: Game) -> list[Event]:
        events: list[Event] = []
        table = view(self._room.book, game)
        for round_ in rounds_to_come(table, self._turns):
            if game.turn == table.turn and not game.over:
                events += self._play(game, round_)
        return events

    def leave_parting_orders(self, game: Game) -> None:
        """A computer that has just gone out has one more turn, in which it may aim anew."""
        self._play(game, Round(0), only_the_out=True)

    def _play(self, game: Game, round_: Round, *, only_the_out: bool = False) -> list[Event]:
        if self._history is None:
            return []
        room, events = self._room, []
        computers = _computers(room, game, self._history)
        if only_the_out:
            computers.seats = [seat for seat in computers.seats if not game.seat(seat).alive]
        sent = _in_time(room, computers.look(Viewer.ANYONE))
        for decision in _decisions(room, computers, round_):
            if not isinstance(decision, Remark):
                with suppress(Refusal):
                    events += (new := engine.apply(room.book, game, decision, room.now, sent))
                    self._history.hear(new)
        return events


def _computers(room: Room, game: Game, history: History) -> Computers:
    look = partial(view, room.book, game, secret_ballots=room.match.settings.secret_ballots)
    seats = computer_seats(room)
    people = [number for number in range(1, len(game.seats) + 1) if number not in seats]
    return Computers(look, history, seats, Hunches(game.seed), people)


def _decisions(room: Room, computers: Computers, round_: Round) -> Iterator[Decision]:
    if round_.gaps_only:
        computers.seats = [seat for seat in computers.seats if not computers.look(seat).own.ballot]
    for decision in computers.play_round(round_.number):
        yield _as_typed(room, decision) if isinstance(decision, MakeClaim) else decision


def _as_typed(room: Room, claim: MakeClaim) -> MakeClaim:
    """In a secret set-up its own role is put as a person would, so the form proves nothing."""
    if claim.own_words and claim.role == room.view(claim.seat).own.role:
        return replace(claim, role=room.say.role(claim.role)[:LONGEST_ROLE])
    return claim


async def _history(room: Room) -> History:
    match = room.match
    history = History(lore_of(room.book, len(match.players), tuple(match.settings.table)))
    for entry in standing_entries(await room.entries()).values():
        history.hear(entry.events)
    return history


def _may_bring_news(table: View, command: Send | Cast) -> bool:
    """Then the claims that led to it go to the group first."""
    if isinstance(command, Cast):
        return table.phase.vote.settled is not None
    return any(move.timing is Timing.INSTANT for move in table.book.moves_named(command.move))


def _in_time(room: Room, table: View) -> float:
    return min(room.now, table.clock.deadline) if table.clock else room.now

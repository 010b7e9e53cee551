"""Computer players in a group: when they take their turns, and going along with the people."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Self

from msgspec import Struct

from bot.core import hooks, play
from bot.core.record import standing_entries
from bot.core.room import Room
from bot.features.computers import feature
from bot.features.computers.knowledge import History
from bot.features.computers.player import rounds_in, take_turns
from bot.features.computers.trials import is_deadlocked
from bot.store import keys
from phases import DRAW, Refusal, Scene, Window, engine
from phases.clock import deadlines, motions
from phases.commands import Cast, End, Excuse, Request, Send
from phases.resolve import ballots
from phases.state import Event, Game, Motion
from phases.view import view

_TIMER = "computers"
_LIVE_DELAY, _DELAY = 3, 20
# How long before a day's close they vote for the last time, so that people can still answer.
_LIVE_LAST_CALL, _LAST_CALL = 20, 15 * 60


class Turns(Struct, omit_defaults=True):
    """How far the computers have got in the open window."""

    turn: int = 0
    since: float = 0
    rounds: int = 0
    people_voted_at: float | None = None
    seats: list[int] = []
    deeds: int = 0
    errands_at: float | None = None
    """When they make up for something: a seat newly theirs, a lost ballot, a pace request."""


@feature.on(hooks.AFTER_CHANGE)
async def plan(room: Room) -> None:
    match = room.match
    match.timers.pop(_TIMER, None)
    if not (room.running and (seats := _computers(room))):
        return
    game = room.game
    if game.window is Window.DAY and game.options.get("lurking"):
        for seat in map(game.seat, seats):
            if seat.alive and not seat.excused:
                await play.play(room, Excuse(seat.number))

    turns = await _turns(room)
    unvoted = {seat.number for seat in ballots.not_voted(room.scene)}
    if turns.turn != game.turn:
        turns.turn, turns.since, turns.rounds = game.turn, room.now, 0
        turns.people_voted_at = turns.errands_at = None
    elif turns.errands_at is None:
        disturbed = (turns.seats, turns.deeds) != (seats, match.deeds)
        if (turns.rounds and (disturbed or unvoted.intersection(seats))) or _wanted_motion(room):
            turns.errands_at = room.now + _delay(room)
    turns.seats, turns.deeds = seats, match.deeds
    if turns.people_voted_at is None and unvoted.issubset(seats):
        turns.people_voted_at = room.now
    if _may_act(room):
        times = [_next_round_at(room, turns), turns.errands_at]
        if due := [time for time in times if time is not None]:
            # Never after the deadline: the sweep then runs this first, however late it comes.
            match.timers[_TIMER] = min(*due, deadlines.of(room.scene).deadline)


@feature.timer(_TIMER)
async def act(room: Room) -> None:
    if _is_deadlocked(room):
        await play.play(room, End(DRAW))
        return
    turns = await _turns(room)
    # A round can bring on stage 2's countdown, and with it the rounds that were for later.
    while _may_act(room) and (at := _next_round_at(room, turns)) is not None and at <= room.now:
        turn = room.game.turn
        await _play_round(room, turns.rounds)
        # A majority or an instant move has ended the phase, and the next has its own plan.
        if room.game.turn != turn or room.game.over:
            return
        turns.rounds += 1
    deadline = deadlines.of(room.scene).deadline
    errands_due = turns.errands_at is not None and min(turns.errands_at, deadline) <= room.now
    if _may_act(room) and errands_due and turns.rounds:
        await _play_round(room, turns.rounds - 1, gaps_only=True)
    if _may_act(room) and room.now < deadline:
        await _go_along(room)
    if errands_due:
        turns.errands_at = None
    # With the deadline gone by, nothing more can be due in this window.
    if room.now < deadlines.of(room.scene).deadline:
        await plan(room)
    else:
        room.match.timers.pop(_TIMER, None)


@feature.on(hooks.BEFORE_CLOSE)
async def finish(room: Room) -> None:
    """A window that is closed by hand, in a pause too, still gets the rounds that were to come."""
    if _computers(room):
        turns, turn = await _turns(room), room.game.turn
        for round_, gaps_only in _rounds_to_come(room.game, turns):
            await _play_round(room, round_, gaps_only=gaps_only)
            if room.game.turn != turn or room.game.over:
                return
        turns.rounds, turns.errands_at = rounds_in(room.game.window), None


class TrialRun:
    """The computers' coming moves, made on a copy of the game just as they will be on the game."""

    def __init__(self, room: Room, turns: Turns, history: History) -> None:
        self._table, self._turns, self._history = room, turns, history

    @classmethod
    async def of(cls, room: Room) -> Self:
        if not _computers(room):
            return cls(room, Turns(), History(room.book))
        return cls(room, await _turns(room), await _history(room))

    def finish_window(self, game: Game) -> list[Event]:
        events: list[Event] = []
        turn = game.turn
        for round_, gaps_only in _rounds_to_come(game, self._turns):
            if game.turn == turn and not game.over:
                events += self._play_round(game, round_, gaps_only=gaps_only)
        return events

    def leave_parting_orders(self, game: Game) -> None:
        """A computer that has just gone out has one more turn, in which it may aim anew."""
        self._play_round(game, 0, gaps_only=True, only_the_out=True)

    def _play_round(
        self, game: Game, round_: int, *, gaps_only: bool, only_the_out: bool = False
    ) -> list[Event]:
        room, events = self._table, []
        scene = Scene.of(room.book, game, room.now)
        for command in _commands(room, scene, self._history, round_, gaps_only=gaps_only):
            if not (only_the_out and game.seat(command.seat).alive):
                with suppress(Refusal):
                    events += engine.apply(room.book, game, command, room.now, _in_time(scene))
        return events


def _rounds_to_come(game: Game, turns: Turns) -> list[tuple[int, bool]]:
    """Each round's number, and whether it only fills gaps."""
    if game.clock and game.clock.held_until is not None:
        return []
    played = turns.rounds if turns.turn == game.turn else 0
    errands = [(played - 1, True)] if played and turns.errands_at is not None else []
    return errands + [(round_, False) for round_ in range(played, rounds_in(game.window))]


async def _play_round(room: Room, round_: int, *, gaps_only: bool = False) -> None:
    scene = room.scene
    for command in _commands(room, scene, await _history(room), round_, gaps_only=gaps_only):
        # A move can be refused for a reason that its seat does not know.
        with suppress(Refusal):
            await play.play(room, command, sent=_in_time(scene))


def _commands(
    room: Room, scene: Scene, history: History, round_: int, *, gaps_only: bool
) -> Iterator[Send | Cast]:
    look = partial(view, room.book, scene.game, secret_ballots=room.match.settings.secret_ballots)
    for command in take_turns(look, history, _computers(room), scene.game.seed, round_):
        # By day only a seat with no ballot has anything to make up.
        voted = not scene.at_night and ballots.ballot_by(scene, scene.game.seat(command.seat))
        if not (gaps_only and voted):
            yield command


def _in_time(scene: Scene) -> float:
    return min(scene.run.now, deadlines.of(scene).deadline)


async def _history(room: Room) -> History:
    history = History(room.book)
    for entry in standing_entries(await room.entries()).values():
        history.hear(entry.events)
    return history


async def _go_along(room: Room) -> None:
    """With the computers' requests the motion has its half, so it passes, and is asked once."""
    motion = _wanted_motion(room)
    for number in _computers(room) if motion else ():
        if room.game.seat(number).alive and motion in motions.on_offer(room.scene):
            await play.play(room, Request(number, motion))


def _wanted_motion(room: Room) -> Motion | None:
    """One that most living people have asked for; with none alive, nobody needs time to talk."""
    scene = room.scene
    people = {seat.number for seat in scene.living if not room.player(seat).computer}
    if scene.at_night or len(people) == len(scene.living):
        return None
    timer = deadlines.of(scene)
    for motion in reversed(motions.MOTIONS):
        backers = people.intersection(motions.backers(timer, motion))
        wanted = 2 * len(backers) > len(people) if people else motion == "stage2"
        if wanted and motion in motions.on_offer(scene):
            return motion
    return None


def _is_deadlocked(room: Room) -> bool:
    """Left to themselves with nobody able to put anybody out, they would play for ever."""
    game = room.game
    if game.window is not Window.DAY or not _may_act(room):
        return False
    alone = all(room.player(seat).computer for seat in room.scene.living)
    return alone and is_deadlocked(game.day, (seat.out.day for seat in game.seats if seat.out))


def _next_round_at(room: Room, turns: Turns) -> float | None:
    """It rests on the public clock alone, so that the moment tells nothing of any role."""
    if turns.rounds >= rounds_in(room.game.window):
        return None
    timer, delay = deadlines.of(room.scene), _delay(room)
    first = turns.since + delay
    if turns.rounds == 0 or timer.countdown is not None:
        return min(first, timer.deadline)
    last_call = min(_LIVE_LAST_CALL if room.live else _LAST_CALL, (timer.deadline - first) / 4)
    at = timer.deadline - max(0, last_call)
    if turns.rounds == 1:
        at = min(at, first + (at - first) / 3)
        if turns.people_voted_at is not None:
            at = min(at, max(first, turns.people_voted_at) + delay)
    return at


def _delay(room: Room) -> float:
    timer = deadlines.of(room.scene)
    return min(_LIVE_DELAY if room.live else _DELAY, max(0, timer.deadline - timer.opened) / 3)


def _may_act(room: Room) -> bool:
    return room.running and not room.game.paused and deadlines.of(room.scene).held_until is None


def _computers(room: Room) -> list[int]:
    return [number for number, one in enumerate(room.match.players, 1) if one.computer]


async def _turns(room: Room) -> Turns:
    return await room.tx.document(keys.computers(room.match.id), Turns)

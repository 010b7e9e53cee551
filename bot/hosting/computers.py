"""Computer players in a group: when they take their turns, and going along with the people."""

from contextlib import suppress

from msgspec import Struct

from bot.computer.knowledge import counts_in
from bot.computer.player import rounds_in, take_turns
from bot.hosting import extensions, play, undo
from bot.hosting.table import Table
from bot.store import keys
from phases import DRAW, Refusal, Window, ballots, clock, motions
from phases.commands import End, Excuse, Request
from phases.state import Motion

_TIMER = "computers"
_LIVE_DELAY, _DELAY = 3, 20
# How long before a day's close they vote for the last time, so that people can still answer.
_LIVE_LAST_CALL, _LAST_CALL = 20, 15 * 60
_DAYS_OF_DEADLOCK = 10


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


@extensions.after_change
async def plan(table: Table) -> None:
    match = table.match
    match.timers.pop(_TIMER, None)
    if not (table.running and (seats := _computers(table))):
        return
    game = table.game
    if game.window is Window.DAY and game.options.get("lurking"):
        for seat in map(game.seat, seats):
            if seat.alive and not seat.excused:
                await play.play(table, Excuse(seat.number))

    turns = await _turns(table)
    unvoted = {seat.number for seat in ballots.not_voted(table.scene)}
    if turns.turn != game.turn:
        turns.turn, turns.since, turns.rounds = game.turn, table.now, 0
        turns.people_voted_at = turns.errands_at = None
    elif turns.errands_at is None:
        disturbed = (turns.seats, turns.deeds) != (seats, match.deeds)
        if (turns.rounds and (disturbed or unvoted.intersection(seats))) or _wanted_motion(table):
            turns.errands_at = table.now + _delay(table)
    turns.seats, turns.deeds = seats, match.deeds
    if turns.people_voted_at is None and unvoted.issubset(seats):
        turns.people_voted_at = table.now
    if _may_act(table):
        times = [_next_round_at(table, turns), turns.errands_at]
        if due := [time for time in times if time is not None]:
            # Never after the deadline: the sweep then runs this first, however late it comes.
            match.timers[_TIMER] = min(*due, clock.of(table.scene).deadline)


@extensions.timer(_TIMER)
async def act(table: Table) -> None:
    if _is_deadlocked(table):
        await play.play(table, End(DRAW))
        return
    turns = await _turns(table)
    # A round can bring on stage 2's countdown, and with it the rounds that were for later.
    while _may_act(table) and (at := _next_round_at(table, turns)) is not None and at <= table.now:
        await _play_round(table, turns.rounds)
        turns.rounds += 1
    deadline = clock.of(table.scene).deadline
    errands_due = turns.errands_at is not None and min(turns.errands_at, deadline) <= table.now
    if _may_act(table) and errands_due and turns.rounds:
        await _play_round(table, turns.rounds - 1, gaps_only=True)
    if _may_act(table) and table.now < deadline:
        await _go_along(table)
    if errands_due:
        turns.errands_at = None
    # With the deadline gone by, nothing more can be due in this window.
    if table.now < clock.of(table.scene).deadline:
        await plan(table)
    else:
        table.match.timers.pop(_TIMER, None)


@extensions.before_close
async def finish(table: Table) -> None:
    """A window that is closed by hand still gets the rounds that were to come."""
    if _computers(table):
        turns = await _turns(table)
        while _may_act(table) and turns.rounds < rounds_in(table.game.window):
            await _play_round(table, turns.rounds)
            turns.rounds += 1


async def _play_round(table: Table, round_: int, *, gaps_only: bool = False) -> None:
    scene, computers = table.scene, _computers(table)
    entries = undo.standing(await table.entries()).values()
    for command in take_turns(
        scene,
        counts_in(event for entry in entries for event in entry.events),
        round_,
        people={seat.number for seat in scene.seats if seat.number not in computers},
        secret_ballots=table.match.settings.secret_ballots,
    ):
        # By day only a seat with no ballot has anything to make up.
        voted = not scene.at_night and ballots.ballot_by(scene, scene.game.seat(command.seat))
        if gaps_only and voted:
            continue
        # A move can be refused for a reason that its seat does not know.
        with suppress(Refusal):
            await play.play(table, command, sent=min(table.now, clock.of(scene).deadline))


async def _go_along(table: Table) -> None:
    """With the computers' requests the motion has its half, so it passes, and is asked once."""
    motion = _wanted_motion(table)
    for number in _computers(table) if motion else ():
        if table.game.seat(number).alive and motion in motions.on_offer(table.scene):
            await play.play(table, Request(number, motion))


def _wanted_motion(table: Table) -> Motion | None:
    """One that most living people have asked for; with none alive, nobody needs time to talk."""
    scene = table.scene
    people = {seat.number for seat in scene.living if not table.player(seat).computer}
    if scene.at_night or len(people) == len(scene.living):
        return None
    timer = clock.of(scene)
    for motion in reversed(motions.MOTIONS):
        backers = people.intersection(motions.backers(timer, motion))
        wanted = 2 * len(backers) > len(people) if people else motion == "stage2"
        if wanted and motion in motions.on_offer(scene):
            return motion
    return None


def _is_deadlocked(table: Table) -> bool:
    """Left to themselves with nobody able to put anybody out, they would play for ever."""
    game = table.game
    if game.window is not Window.DAY or not _may_act(table):
        return False
    last_out = max((seat.out.day for seat in game.seats if seat.out), default=0)
    alone = all(table.player(seat).computer for seat in table.scene.living)
    return alone and game.day - last_out > _DAYS_OF_DEADLOCK


def _next_round_at(table: Table, turns: Turns) -> float | None:
    """It rests on the public clock alone, so that the moment tells nothing of any role."""
    if turns.rounds >= rounds_in(table.game.window):
        return None
    timer, delay = clock.of(table.scene), _delay(table)
    first = turns.since + delay
    if turns.rounds == 0 or timer.countdown is not None:
        return min(first, timer.deadline)
    last_call = min(_LIVE_LAST_CALL if table.live else _LAST_CALL, (timer.deadline - first) / 4)
    at = timer.deadline - max(0, last_call)
    if turns.rounds == 1:
        at = min(at, first + (at - first) / 3)
        if turns.people_voted_at is not None:
            at = min(at, max(first, turns.people_voted_at) + delay)
    return at


def _delay(table: Table) -> float:
    timer = clock.of(table.scene)
    return min(_LIVE_DELAY if table.live else _DELAY, max(0, timer.deadline - timer.opened) / 3)


def _may_act(table: Table) -> bool:
    return table.running and not table.game.paused and clock.of(table.scene).held_until is None


def _computers(table: Table) -> list[int]:
    return [number for number, one in enumerate(table.match.players, 1) if one.computer]


async def _turns(table: Table) -> Turns:
    return await table.work.document(keys.computers(table.match.id), Turns)

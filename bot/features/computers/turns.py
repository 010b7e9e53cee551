"""Computer players in a group: when they take their turns, and going along with the people."""

from bot.core import hooks
from bot.core.play import play
from bot.core.room import Room
from bot.features.computers import feature
from bot.features.computers.progress import Turns, computer_seats, turns_of
from bot.features.computers.rounds import Round, answer_team, errand, play_round, rounds_to_come
from bot.features.computers.thinking.player import rounds_in
from bot.features.computers.trials import is_deadlocked
from bot.features.talk.chats import ON_TEAM_MESSAGE
from phases import DRAW
from phases.commands import End, Excuse, Request
from phases.state import Clock, Motion
from phases.view import View, Viewer

_TIMER = "computers"
_LIVE_DELAY, _DELAY = 3, 20
# How long before a day's close they vote for the last time, so that people can still answer.
_LIVE_LAST_CALL, _LAST_CALL = 20, 15 * 60


@feature.on(hooks.AFTER_BALLOT)
@feature.on(hooks.AFTER_CHANGE)
async def plan(room: Room) -> None:
    match = room.match
    match.timers.pop(_TIMER, None)
    if not (room.running and (seats := computer_seats(room))):
        return
    await _excuse_from_lurking(room, seats)

    table, turns = room.view(), await turns_of(room)
    unvoted = _unvoted(room)
    if turns.turn != table.turn:
        turns.turn, turns.since, turns.rounds = table.turn, room.now, 0
        turns.people_voted_at = turns.errands_at = None
    elif turns.errands_at is None:
        now = seats, match.desk_actions, len(table.claims)
        is_behind = (turns.seats, turns.desk_actions, turns.claims) != now or unvoted.intersection(
            seats
        )
        if (turns.rounds and is_behind) or _wanted_motion(room, table):
            turns.errands_at = room.now + _delay(room)
    turns.seats, turns.desk_actions = seats, match.desk_actions
    if turns.people_voted_at is None and unvoted.issubset(seats):
        turns.people_voted_at = room.now
    if _may_act(room):
        times = [_next_round_at(room, turns), turns.errands_at]
        if due := [time for time in times if time is not None]:
            # Never after the deadline: the sweep then runs this first, however late it comes.
            match.timers[_TIMER] = min(*due, _clock(room).deadline)


@feature.timer(_TIMER)
async def act(room: Room) -> None:
    if _is_deadlocked(room):
        await play(room, End(DRAW))
        return
    turns = await turns_of(room)
    # A round can bring on stage 2's countdown, and with it the rounds that were for later.
    while _may_act(room) and (at := _next_round_at(room, turns)) is not None and at <= room.now:
        if not await play_round(room, Round(turns.rounds)):
            return  # The next phase has made its own plan.
        turns.rounds += 1
    deadline = _clock(room).deadline
    errands_due = turns.errands_at is not None and min(turns.errands_at, deadline) <= room.now
    plays_again = _may_act(room) and errands_due and turns.rounds
    if plays_again and not await play_round(room, errand(room.view(), turns)):
        return
    if _may_act(room) and room.now < deadline:
        await _go_along(room)
    if errands_due:
        turns.errands_at = None
    # With the deadline gone by, nothing more can be due in this window.
    if room.now < _clock(room).deadline:
        await plan(room)
    else:
        room.match.timers.pop(_TIMER, None)


@feature.on(hooks.BEFORE_CLOSE)
async def finish(room: Room) -> None:
    """A window that is closed by hand, in a pause too, still gets the rounds that were to come."""
    if computer_seats(room):
        table, turns = room.view(), await turns_of(room)
        rounds = rounds_to_come(table, turns)
        for round_ in rounds:
            if not await play_round(room, round_, talks=round_ is rounds[-1]):
                return
        turns.rounds, turns.errands_at = rounds_in(table.window), None


@feature.on(ON_TEAM_MESSAGE)
async def answer(room: Room, writer: int, team: str) -> None:
    if room.running:
        await answer_team(room, writer, team)


async def _excuse_from_lurking(room: Room, seats: list[int]) -> None:
    table = room.view()
    if table.vote and table.options.get("lurking"):
        for number in seats:
            if number in table.living and not room.view(number).own.excused:
                await play(room, Excuse(number))


def _unvoted(room: Room) -> set[int]:
    """It sets only the time of their next round, so it may look past secret ballots."""
    vote = room.view(Viewer.DIRECTOR).vote
    return set(vote.not_voted if vote else ())


async def _go_along(room: Room) -> None:
    """With the computers' requests the motion has its half, so it passes, and is asked once."""
    motion = _wanted_motion(room, room.view())
    for number in computer_seats(room) if motion else ():
        table = room.view()
        if number in table.living and table.vote and motion in table.vote.motions:
            await play(room, Request(number, motion))


def _wanted_motion(room: Room, table: View) -> Motion | None:
    """One that most living people have asked for; with none alive, nobody needs time to talk."""
    people = set(table.living).difference(computer_seats(room))
    if table.vote is None or len(people) == len(table.living):
        return None
    for motion, backers in reversed(table.vote.motions.items()):
        if 2 * len(people.intersection(backers)) > len(people) if people else motion == "stage2":
            return motion
    return None


def _is_deadlocked(room: Room) -> bool:
    """Left to themselves with nobody able to put anybody out, they would play for ever."""
    table = room.view()
    if table.at_night or not _may_act(room):
        return False
    alone = set(table.living) <= set(computer_seats(room))
    return alone and is_deadlocked(table.day, (s.went_out[0] for s in table.seats if s.went_out))


def _next_round_at(room: Room, turns: Turns) -> float | None:
    """It rests on the public clock alone, so that the moment tells nothing of any role."""
    if turns.rounds >= rounds_in(room.view().window):
        return None
    timer, delay = _clock(room), _delay(room)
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
    timer = _clock(room)
    return min(_LIVE_DELAY if room.live else _DELAY, max(0, timer.deadline - timer.opened) / 3)


def _may_act(room: Room) -> bool:
    """With no deadlines, they take their turns when they are called on."""
    if not room.running or room.view().paused:
        return False
    return _clock(room).held_until is None and not _clock(room).pace.untimed


def _clock(room: Room) -> Clock:
    clock = room.view().clock
    assert clock
    return clock

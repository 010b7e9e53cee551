"""Closing the open phase and opening the next, from the game's queue of those to come."""

from itertools import dropwhile, takewhile

from phases.clock import deadlines, timetable
from phases.conduct import cards
from phases.declare.phase import Phase, played
from phases.declare.scene import Scene
from phases.resolve import orders, result
from phases.round import day, night, reminders
from phases.round.day import Poll
from phases.round.night import Dawn, Dusk, Night
from phases.state import Pace, Window


def begin(scene: Scene) -> None:
    game, round_ = scene.game, scene.book.round
    opening = played(round_.first, game.options) or played(round_.each, game.options)
    game.coming = [phase.name for phase in opening]
    _open_next(scene)


def tick(scene: Scene) -> None:
    """Closes one phase at most, however late it is (C9)."""
    game, now, clock = scene.game, scene.run.now, deadlines.of(scene)
    if game.paused:
        return
    cards.give_held(scene, dusk_closes=False)
    if game.over:
        return
    if now < clock.deadline:
        if clock.remind_at is not None and now >= clock.remind_at:
            clock.remind_at = None
            reminders.remind(scene)
    elif clock.held_until is None and (hold := _hold(scene, clock.pace)):
        clock.held_until, clock.remind_at = deadlines.by_itself(scene, now + hold), None
        scene.announce("held", at=float(clock.held_until))
    elif now >= (clock.held_until or 0):
        close(scene)


def close(scene: Scene) -> None:
    scene.run.clause = ""
    scene.phase.close(scene)
    _go_on(scene)


def close_early_if_due(scene: Scene) -> None:
    """After any command by day: a move may have ended the day, or a ballot settled the vote."""
    game, settled = scene.game, scene.phase.vote.settled
    if scene.run.ends_day:
        scene.announce("day-closes")
        if night_awaits_its_outs(scene):
            night.judge(scene)
        rest = dropwhile(lambda phase: not isinstance(phase, Night), upcoming(scene))
        game.coming = [phase.name for phase in rest]
        _go_on(scene)
    elif settled and not game.paused and settled(scene):
        close(scene)


def upcoming(scene: Scene) -> list[Phase]:
    """The queue; once that has run out, the round goes on from the open phase."""
    if scene.game.coming:
        return [scene.book.phases[name] for name in scene.game.coming]
    each = played(scene.book.round.each, scene.game.options)
    rest = dropwhile(lambda phase: phase.name != scene.phase.name, each)
    return list(rest)[1:] or each


def end_of_live_night(scene: Scene) -> float:
    """At live pace, each window that is still to come has just its least length."""
    clock, windows = deadlines.of(scene), scene.book.night_windows(scene.game.options)
    rest = takewhile(lambda phase: phase.window is not Window.DAY, upcoming(scene))
    lengths = (timetable.least_length(clock.pace, phase.window, windows) for phase in rest)
    return clock.deadline + sum(lengths)


def night_awaits_its_outs(scene: Scene) -> bool:
    """Is the open phase one of a night, or a vote that comes before that night's dawn?"""
    if scene.at_night:
        return True
    return isinstance(next(dropwhile(_is_poll, upcoming(scene)), None), Dawn)


def ends_the_nights_moves(scene: Scene) -> bool:
    return isinstance(scene.phase, Night) and not isinstance(upcoming(scene)[0], Night)


def _hold(scene: Scene, pace: Pace) -> float:
    usual = pace.hold if scene.phase.worth_holding else 0
    return max(usual, pace.night_hold) if ends_the_nights_moves(scene) else usual


def _is_poll(phase: Phase) -> bool:
    return isinstance(phase, Poll)


def _go_on(scene: Scene) -> None:
    game, closed = scene.game, scene.phase
    if game.over:
        return
    game.coming = [phase.name for phase in upcoming(scene)]
    following = scene.book.phases[game.coming[0]]
    if isinstance(closed, Night) and not isinstance(following, Night):
        night.end_moves(scene)
    elif isinstance(closed, Poll) and isinstance(following, Night):
        day.finish(scene, dusk_follows=isinstance(following, Dusk))
    elif isinstance(closed, Poll) and isinstance(following, Poll):
        game.counted = game.ballots
        if not night_awaits_its_outs(scene):
            result.test_victory(scene)
    if not game.over:
        _open_next(scene)


def _open_next(scene: Scene) -> None:
    game, phase = scene.game, scene.book.phases[scene.game.coming.pop(0)]
    is_nightfall = isinstance(phase, Night) and not scene.at_night
    game.phase, game.window, game.turn = phase.name, phase.window, game.turn + 1
    scene.run.clause, scene.run.ends_day = "", False
    if scene.at_night:
        game.counted = []
    if is_nightfall:
        night.fall(scene)
    phase.open(scene)
    if game.over:
        return
    if game.clock:
        deadlines.open_phase(scene, is_nightfall=is_nightfall)
    orders.send_drafts(scene)
    scene.announce("window-opens", window=str(phase.window))

"""What an undo makes good: time to play the window, and no lurking cards for time taken away."""

import math
from collections.abc import Sequence

from bot.store.record import Entry, Snapshot
from phases import Scene
from phases import commands as do
from phases.clock import deadlines, timetable
from phases.state import Clock


def closes_window(entry: Entry) -> bool:
    kinds = {event.kind for event in entry.events}
    # The close of a night that ends the game opens no other window.
    ends_game = "won" in kinds and isinstance(entry.command, do.Tick | do.Close)
    return ends_game or bool(kinds & {"window-opens", "day-closes"})


def continue_window(scene: Scene, snapshot: Snapshot, current: Clock, *, ended: bool) -> None:
    """The window never closed, so it has the time that it would have had without the override.

    The exception is a table that was promised more, or told that the game had `ended`. It gets as
    much notice as it was misled for, up to the usual notice, and no more than it was promised.
    """
    timer, then = deadlines.of(scene), snapshot.game.clock
    assert then
    _match_pause(scene, current)
    present, closes = deadlines.present(scene), _closes(timer)
    promised = math.inf if ended else _closes(current)
    if closes == promised:
        timer.remind_at = current.remind_at
        return
    left_then, left = _closes(then) - (then.paused_at or snapshot.at), closes - present
    notice = _notice(scene) if left <= 0 else min(_notice(scene), left_then - left)
    if left < notice and closes < promised:
        _close_no_sooner(scene, min(_after(scene, notice), promised))
    _settle_overdue(scene)


def reopen_window(scene: Scene, current: Clock, *, afresh: bool) -> None:
    """A window that had closed, or whose moves are cleared, gets time to be played."""
    timer, now = deadlines.of(scene), scene.run.now
    _match_pause(scene, current)
    if afresh and not scene.at_night and not isinstance(scene.phase.lasts, tuple):
        least = deadlines.present(scene) + timetable.unit_end(timer.pace, now, 1) - now
    else:
        least = _after(scene, _notice(scene))
    if timer.deadline < least:
        deadlines.move_deadline(scene, least)
    _settle_overdue(scene)


def excuse_victims(
    scene: Scene, record: Sequence[Entry], start: int, *, quiet_nights: bool
) -> None:
    """Whoever could not play for part of the day gets no lurking cards for it (C12).

    All of the record from `start` on counts, since what was undone earlier still took its time.
    """
    if not scene.phase.whole_day:
        return
    were_out = {
        number
        for entry in record[start:]
        for event in entry.events
        if event.kind in ("out", "out-revealed")
        and isinstance(seats := event.details["seat"], list)
        for number in seats
    }
    # Without quiet nights nobody was muted, and a short break is borne like a short outage (C9).
    everyone = _time_shut(scene, record, start) > (0 if quiet_nights else timetable.HOUR)
    for seat in scene.living:
        seat.excused |= everyone or seat.number in were_out


def _time_shut(scene: Scene, record: Sequence[Entry], start: int) -> float:
    """For how much of its own time the day was closed, or the game over."""
    end = min(deadlines.present(scene), deadlines.of(scene).deadline)
    total = 0.0
    for place, entry in enumerate(record[start:], start):
        if any(
            event.kind in ("day-closes", "won", "aborted")
            and (event.day, scene.book.phase_of(event).name) == (scene.game.day, scene.phase.name)
            for event in entry.events
        ):
            undone = (one.at for one in record[place:] if 0 < (one.undoes or 0) <= place)
            total += max(0, min(next(undone, end), end) - entry.at)
    return total


def _match_pause(scene: Scene, current: Clock) -> None:
    """An undo neither pauses a game nor resumes it."""
    timer = deadlines.of(scene)
    if timer.paused_at is None:
        timer.paused_at = current.paused_at
    elif current.paused_at is None:
        deadlines.resume(scene)


def _closes(timer: Clock) -> float:
    return timer.held_until or timer.deadline


def _notice(scene: Scene) -> float:
    if scene.at_night or isinstance(scene.phase.lasts, tuple):
        return deadlines.least_length(scene)
    return timetable.notice(deadlines.of(scene).pace)


def _after(scene: Scene, seconds: float) -> float:
    """In a pause it is not yet known whether that falls in sleeping hours; resuming sees to it."""
    moment = deadlines.present(scene) + seconds
    return moment if scene.game.paused else deadlines.by_itself(scene, moment)


def _close_no_sooner(scene: Scene, moment: float) -> None:
    timer = deadlines.of(scene)
    if timer.held_until is None:
        deadlines.move_deadline(scene, moment)
    else:
        timer.held_until = moment


def _settle_overdue(scene: Scene) -> None:
    """A reminder whose time has gone is dropped, and a red waits for the director again."""
    timer, present = deadlines.of(scene), deadlines.present(scene)
    if timer.remind_at is not None and timer.remind_at <= present:
        timer.remind_at = None
    for card in scene.game.held_cards:
        if card.due is not None and card.due <= present:
            card.due = present + timetable.HOUR

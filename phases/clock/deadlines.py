"""The open window's deadline: set, moved, paused, and mended after an outage (C7 to C9)."""

from phases.clock import timetable
from phases.commands import Outage
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.state import Clock, Game

LONGEST_EXTENSION = 30 * 24 * timetable.HOUR
_MOST_GIVEN_BACK_TO_A_DAY = 6 * timetable.HOUR
_MESSAGES_WAIT_FOR = 24 * timetable.HOUR


def of(scene: Scene) -> Clock:
    if scene.game.clock is None:
        raise Refusal("no-clock")
    return scene.game.clock


def present(scene: Scene) -> float:
    """The time on the game's clock, which stands still in a pause."""
    paused_at = of(scene).paused_at
    return scene.run.now if paused_at is None else paused_at


def next_due(game: Game) -> float | None:
    """When the game next needs a `Tick`."""
    clock = game.clock
    if clock is None or game.over or game.paused or clock.pace.untimed:
        return None
    cards = [card.due for card in game.held_cards]
    times = [clock.held_until or clock.deadline, clock.remind_at, *cards]
    return min(time for time in times if time is not None)


def open_phase(scene: Scene, *, is_nightfall: bool) -> None:
    """Time the phase that has just opened."""
    clock, phase, now = of(scene), scene.phase, scene.run.now
    pace = clock.pace
    if clock.paused_at is not None:
        clock.paused_at = now
    # A sweep comes a moment after the deadline, and must not push the hours along by that much,
    # unless the phase is so brief that it would miss that moment.
    brief = least_length(scene) < 5 * timetable.MINUTE
    if not (timetable.is_live(pace) or brief) and 0 <= now - clock.deadline < timetable.MINUTE:
        now = clock.deadline
    clock.opened, clock.held_until = now, None
    if is_nightfall:
        timetable.begin_night(clock, now)
    if phase.whole_day:
        clock.down, clock.missed_posts = 0, clock.blind
    if scene.at_night:
        set_deadline(scene, _end_by_night(scene))
    else:
        clock.shift, clock.countdown = 0, None
        clock.day_end = _end_by_day(scene)
        set_deadline(scene, clock.day_end)


def _end_by_day(scene: Scene) -> float:
    clock, lasts = of(scene), scene.phase.lasts
    if lasts is None:
        return planned_end(
            clock, delayed=False, accelerated=scene.phase.whole_day and clock.stage > 0
        )
    if lasts == "unit":
        return timetable.awake(clock.pace, timetable.unit_end(clock.pace, clock.opened, 1))
    return timetable.awake(clock.pace, clock.opened + least_length(scene))


def _end_by_night(scene: Scene) -> float:
    clock, game = of(scene), scene.game
    if scene.phase.lasts:
        return max(clock.opened, clock.nightfall) + least_length(scene)
    return timetable.night_close(clock, game.window, scene.book.night_windows(game.options))


def planned_end(clock: Clock, *, delayed: bool, accelerated: bool) -> float:
    pace = clock.pace
    units = timetable.units(pace, delayed=delayed, accelerated=accelerated)
    return timetable.awake(pace, timetable.unit_end(pace, clock.opened, units) + clock.shift)


def set_deadline(scene: Scene, deadline: float) -> None:
    clock, now = of(scene), present(scene)
    clock.deadline, clock.held_until = deadline, None
    remind_at = timetable.reminder(clock.opened, deadline)
    # A day cut short has only what is left to remind in.
    if remind_at <= now and not scene.at_night and clock.countdown is None:
        remind_at = timetable.reminder(now, deadline)
    clock.remind_at = remind_at if remind_at > now else None


def move_deadline(scene: Scene, deadline: float) -> None:
    """Move the open window's close, and with it whatever the day's motions would lead to."""
    clock = of(scene)
    if not scene.at_night:
        change = deadline - clock.deadline
        clock.shift += change
        if clock.countdown is not None:
            clock.countdown += change
        # If a countdown is stopped, the day falls back on an end that nobody chose (C1).
        later = timetable.awake(clock.pace, clock.day_end + change)
        clock.day_end = later if clock.day_end > clock.deadline else deadline
    set_deadline(scene, deadline)


def reschedule(scene: Scene, deadline: float) -> None:
    """The director's own choice, which may fall in sleeping hours."""
    if not 0 < deadline - present(scene) <= LONGEST_EXTENSION:
        raise Refusal("bad-deadline")
    move_deadline(scene, deadline)
    scene.announce("deadline-moved", at=float(deadline))


def extend(scene: Scene, seconds: float) -> None:
    deadline = max(of(scene).deadline, present(scene)) + seconds
    if not 0 < seconds <= LONGEST_EXTENSION:
        raise Refusal("bad-deadline")
    reschedule(scene, by_itself(scene, deadline))


def pause(scene: Scene, asked_at: float | None = None) -> None:
    clock = of(scene)
    if clock.paused_at is not None:
        raise Refusal("already-paused")
    clock.paused_at = min(scene.run.now, max(asked_at or scene.run.now, clock.opened))
    scene.announce("paused", left=float(max(0, clock.deadline - clock.paused_at)))


def resume(scene: Scene) -> None:
    clock = of(scene)
    if clock.paused_at is None:
        raise Refusal("not-paused")
    stood, held_until = scene.run.now - clock.paused_at, clock.held_until
    remind_at = clock.remind_at
    clock.paused_at = None
    for card in scene.game.held_cards:
        if card.due is not None:
            card.due += stood
    if held_until is not None:
        clock.held_until = held_until + stood
    else:
        move_deadline(scene, by_itself(scene, clock.deadline + stood))
        clock.remind_at = None if remind_at is None else remind_at + stood
    scene.announce("resumed", at=float(clock.held_until or clock.deadline))


def recover(scene: Scene, outage: Outage) -> None:
    """Give the open window back what an outage took from it (C9)."""
    clock, now = of(scene), present(scene)
    began = max(outage.since, clock.opened)
    if not scene.at_night:
        clock.down += max(0.0, outage.until - began)
    lost = min(outage.until, clock.held_until or clock.deadline, now) - began
    if lost <= 0 or outage.until - outage.since <= timetable.MINUTE or clock.pace.untimed:
        return
    _give_back(scene, lost)
    if outage.until - outage.since > _MESSAGES_WAIT_FOR:
        scene.announce("messages-lost")


def _give_back(scene: Scene, lost: float) -> None:
    clock, now = of(scene), present(scene)
    if clock.held_until is not None:
        again = by_itself(scene, now + min(lost, max(clock.pace.hold, clock.pace.night_hold)))
        clock.held_until = max(clock.held_until, again)
        scene.announce("held", at=float(clock.held_until))
        return
    most = least_length(scene) if scene.at_night else _MOST_GIVEN_BACK_TO_A_DAY
    owed = max(min(lost, most), timetable.grace(clock.pace))
    earliest = now + owed if scene.at_night else timetable.after_waking(clock.pace, now, owed)
    if earliest > clock.deadline:
        move_deadline(scene, earliest)
    if scene.game.paused:
        scene.announce("outage-in-pause")
    else:
        scene.announce("outage", at=float(clock.deadline))


def least_length(scene: Scene) -> float:
    """What the open phase is owed once people have been told of it."""
    pace, game, lasts = of(scene).pace, scene.game, scene.phase.lasts
    if isinstance(lasts, tuple):
        return lasts[timetable.is_live(pace)]
    if scene.at_night:
        return timetable.least_length(pace, game.window, scene.book.night_windows(game.options))
    return pace.unit if timetable.is_live(pace) else timetable.notice(pace)


def allow_for_late_panels(scene: Scene, since: float) -> None:
    clock, now = of(scene), present(scene)
    if not scene.at_night:
        # Until its opening post, a day is as good as an outage for the lurking rule.
        clock.down += max(0.0, now - max(since, clock.opened))
    earliest = now + least_length(scene)
    if earliest > clock.deadline:
        move_deadline(scene, by_itself(scene, earliest))


def by_itself(scene: Scene, deadline: float) -> float:
    """A day never closes by itself in sleeping hours (C1)."""
    return deadline if scene.at_night else timetable.awake(of(scene).pace, deadline)

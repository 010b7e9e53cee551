"""When windows close (C1, C4, C7): arithmetic on a pace, in the game's own time zone."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from phases.state import Clock, Pace, Window

MINUTE, HOUR = 60, 3600
WAKES, NOON, SLEEPS = 8 * 60, 12 * 60, 23 * 60

_LEAST = {Window.DUSK: 1800, Window.NIGHT: 5400, Window.LATE: 1800, Window.DAWN: 1800}
_LONG = 3 * HOUR
_LIVE = {Window.DUSK: 30, Window.NIGHT: 75, Window.LATE: 30, Window.DAWN: 30}


def is_live(pace: Pace) -> bool:
    return pace.name == "live"


def units(pace: Pace, *, delayed: bool, accelerated: bool) -> int:
    return max(1, (1 if pace.name == "daily" else 2) + delayed - accelerated)


def unit_end(pace: Pace, opened: float, unit: int) -> float:
    """The end of a day's first, second or third unit."""
    if is_live(pace):
        return opened + unit * pace.unit
    day = _date(pace, opened)
    on_the_hour = 0 <= opened - _at(pace, day, pace.opens) < MINUTE
    while not on_the_hour and _at(pace, day, pace.closes) - opened < 6 * HOUR:
        day += timedelta(days=1)
    return _at(pace, day + timedelta(days=unit - 1), pace.closes)


def is_sleeping(pace: Pace, moment: float) -> bool:
    return awake(pace, moment) != moment


def awake(pace: Pace, moment: float) -> float:
    """That moment, or the end of the sleeping hours that it falls in."""
    if is_live(pace):
        return moment
    day = _date(pace, moment)
    if moment > _at(pace, day, SLEEPS):
        return _at(pace, day + timedelta(days=1), WAKES)
    return max(moment, _at(pace, day, WAKES))


def after_waking(pace: Pace, moment: float, seconds: float) -> float:
    """So long after a moment, sleeping hours not counted."""
    start = awake(pace, moment)
    bedtime = _at(pace, _date(pace, start), SLEEPS)
    if is_live(pace) or start + seconds <= bedtime:
        return start + seconds
    return after_waking(pace, bedtime + MINUTE, seconds - (bedtime - start))


def is_short_night(pace: Pace, closed: float) -> bool:
    early = closed < _at(pace, _date(pace, closed), min(NOON, pace.closes))
    return is_live(pace) or early or is_sleeping(pace, closed)


def least_length(pace: Pace, window: Window, windows: tuple[Window, ...]) -> float:
    usual = _usual_length(pace, window, windows)
    return max(usual, _LONG) if has_long_nights(pace) else usual


def has_long_nights(pace: Pace) -> bool:
    return pace.long_nights and not is_live(pace)


def begin_night(clock: Clock, closed: float) -> None:
    clock.short_night = is_short_night(clock.pace, closed)
    clock.nightfall = awake(clock.pace, closed)


def night_close(clock: Clock, window: Window, windows: tuple[Window, ...]) -> float:
    """Of the night window that has just opened."""
    pace = clock.pace
    close = max(clock.opened, clock.nightfall) + least_length(pace, window, windows)
    if not clock.short_night:
        close = max(close, usual_close(pace, clock.nightfall, window, windows))
    if has_long_nights(pace):
        close = max(close, after_waking(pace, clock.opened, HOUR))
    return close


def usual_round(pace: Pace, opened: float, windows: tuple[Window, ...]) -> dict[Window, float]:
    """The closes of a day that opens then and of the night after it, if nothing moves them."""
    length = units(pace, delayed=False, accelerated=False)
    clock = Clock(pace, opened=awake(pace, unit_end(pace, opened, length)))
    begin_night(clock, clock.opened)
    closes = {Window.DAY: clock.opened}
    for window in windows:
        closes[window] = clock.opened = night_close(clock, window, windows)
    return closes


def _usual_length(pace: Pace, window: Window, windows: tuple[Window, ...]) -> float:
    """A night window also has the time of the dusk or late window that its rule set lacks."""
    if window in pace.lengths:
        return pace.lengths[window]
    usual = (_LIVE if is_live(pace) else _LEAST) | pace.lengths
    parts = [window]
    if window is Window.NIGHT:
        parts += [other for other in (Window.DUSK, Window.LATE) if other not in windows]
    return sum(usual[part] for part in parts)


def usual_close(pace: Pace, nightfall: float, window: Window, windows: tuple[Window, ...]) -> float:
    if window is Window.NIGHT and Window.LATE not in windows:
        window = Window.LATE
    next_opening = 24 * 60 + pace.opens
    minutes = {
        Window.DUSK: pace.closes + 60,
        Window.NIGHT: pace.closes + 180,
        Window.LATE: next_opening - 60,
        Window.DAWN: next_opening,
    }
    return _at(pace, _date(pace, nightfall), minutes[window])


def notice(pace: Pace) -> float:
    return 30 if is_live(pace) else HOUR


def countdown(pace: Pace) -> float:
    return 10 if is_live(pace) else MINUTE


def grace(pace: Pace) -> float:
    return 30 if is_live(pace) else 10 * MINUTE


def reminder(opened: float, deadline: float) -> float:
    """With a third of the window left, or two hours if that is less."""
    return deadline - min(2 * HOUR, (deadline - opened) / 3)


def _date(pace: Pace, moment: float) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(pace.zone)).date()


def _at(pace: Pace, day: date, minutes: int) -> float:
    return _moment(pace.zone, day, minutes)


@lru_cache(maxsize=1024)
def _moment(zone: str, day: date, minutes: int) -> float:
    # Added on the wall clock, so that 21:00 stays 21:00 when summer time begins.
    midnight = datetime.combine(day, time(), ZoneInfo(zone))
    return (midnight + timedelta(minutes=minutes)).timestamp()

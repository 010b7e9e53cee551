"""The pace, and the hours and lengths that go with it (C1)."""

import re
from collections.abc import Sequence
from typing import Any

from bot.core.settings_kinds import HOUSE_RULES_PAGE, MAIN_PAGE, Form, Setting, squeezed
from bot.core.settings_text import clock_text, option_value
from bot.store.matches import Settings
from bot.text.typed_times import length_in, moment_in
from phases import Refusal, Window
from phases.clock import timetable
from phases.clock.timetable import HOUR, MINUTE

_LONGEST = 24 * HOUR


class Pace(Setting):
    page, order = MAIN_PAGE, 1

    def __init__(self) -> None:
        super().__init__("pace", ("forum", "daily", "live"))

    def of(self, settings: Settings) -> str:
        return settings.pace.name

    def change(self, form: Form, value: Any) -> None:
        """Lengths that were chosen for a game of minutes do not suit a game of days."""
        pace, was_live = form.settings.pace, _is_live(form)
        pace.name = value
        if _is_live(form) != was_live:
            pace.lengths = {}
            pace.hold = _usual_hold(form) if pace.hold else 0

    def is_named_by(self, form: Form, typed: str) -> bool:
        return squeezed(typed) in self.spellings(form)

    def aliases(self, form: Form, value: str) -> str:
        return form.say.maybe(f"pace-{value}.aliases")

    def words(self, form: Form, value: str) -> str:
        return form.say(f"pace-{value}")


class Hour(Setting):
    """In minutes after midnight."""

    page = "pace"

    def __init__(self, name: str, *, earliest: int, offered: range) -> None:
        super().__init__(name, [hour * 60 for hour in offered])
        self._earliest = earliest * 60
        self.example = clock_text(self.values[3])

    def of(self, settings: Settings) -> Any:
        return getattr(settings.pace, self.name)

    def change(self, form: Form, value: int) -> None:
        setattr(form.settings.pace, self.name, value)

    def parse(self, form: Form, typed: str) -> int:
        time = f"{typed}:00" if typed.isdecimal() else typed
        moment, rest = moment_in(time, 0, "UTC") or (0, "?")
        minutes = int(moment // MINUTE) % (24 * 60)
        if rest or moment > _LONGEST or not self._earliest <= minutes <= timetable.SLEEPS:
            raise self.unusable(form, typed, f"{clock_text(self._earliest)} … 23:00")
        return minutes

    def spelling(self, value: int) -> str:
        return str(value // 60)

    def applies(self, form: Form) -> bool:
        return not _is_live(form)

    def words(self, form: Form, value: int) -> str:
        return clock_text(value)


class Length(Setting):
    """In seconds. Its button steps to the next longer one."""

    page, example = "pace", "90s"

    def parse(self, form: Form, typed: str) -> float:
        has_no_unit = re.fullmatch(r"[0-9.]+", typed)
        seconds = length_in(f"{typed}s" if has_no_unit else typed)
        if seconds is None or not 1 <= seconds <= _LONGEST:
            raise self.unusable(form, typed, "1s … 90s, 3m … 24h")
        return seconds

    def spelling(self, value: float) -> str:
        return f"{value:g}s"

    def next_value(self, form: Form) -> float:
        choices, value = self.choices(form), self.value(form)
        longer: list[float] = [one for one in choices if one > value] or list(choices)
        return longer[0]

    def words(self, form: Form, value: float) -> str:
        return form.say.duration(value)


class Unit(Length):
    example = "2m"

    def __init__(self) -> None:
        super().__init__("unit", (60, 90, 120, 180, 240, 300))

    def of(self, settings: Settings) -> float:
        return settings.pace.unit

    def change(self, form: Form, value: float) -> None:
        if not _is_live(form):
            raise Refusal("unit-needs-live")
        form.settings.pace.unit = value

    def applies(self, form: Form) -> bool:
        return _is_live(form)


class WindowLength(Length):
    def __init__(self, window: Window) -> None:
        super().__init__(window.value)
        self._window = window

    def value(self, form: Form) -> float:
        return timetable.least_length(form.settings.pace, self._window, _night_windows(form))

    def change(self, form: Form, value: float) -> None:
        form.settings.pace.lengths[self._window] = value

    def applies(self, form: Form) -> bool:
        return self._window in _night_windows(form)

    def choices(self, form: Form) -> Sequence[float]:
        if _is_live(form):
            return 15, 30, 45, 60, 75, 105, 135
        return [minutes * MINUTE for minutes in (30, 60, 90, 120, 150, 180, 240)]


class Nights(Setting):
    page = "pace"

    def __init__(self) -> None:
        super().__init__("nights", ("usual", "long"))

    def of(self, settings: Settings) -> str:
        return "long" if settings.pace.long_nights else "usual"

    def change(self, form: Form, value: str) -> None:
        if value == "long" and _is_live(form):
            raise Refusal("long-nights-live")
        form.settings.pace.long_nights = value == "long"

    def applies(self, form: Form) -> bool:
        return not _is_live(form)


class Hold(Length):
    """A switch, or how long to wait."""

    page, example = HOUSE_RULES_PAGE, "20m"

    def __init__(self) -> None:
        super().__init__("hold")

    def value(self, form: Form) -> float:
        return form.settings.pace.hold if form.has_director else 0

    def change(self, form: Form, value: float) -> None:
        form.settings.pace.hold = _usual_hold(form) if value is True else float(value)

    def parse(self, form: Form, typed: str) -> float:
        switched: bool | None = self.spellings(form).get(squeezed(typed))
        return super().parse(form, typed) if switched is None else switched

    def spelling(self, value: float) -> str:
        return "on" if value else "off"

    def applies(self, form: Form) -> bool:
        return form.has_director

    def next_value(self, form: Form) -> bool:
        return not self.is_on(form)

    def is_on(self, form: Form) -> bool:
        return bool(self.value(form))

    def words(self, form: Form, value: float) -> str:
        say = form.say
        if not form.has_director:
            return say("option-hold.unattended")
        if value is True or value == _usual_hold(form):
            return say("setting-on")
        return say.duration(value) if value else say("setting-off")


def _is_live(form: Form) -> bool:
    return timetable.is_live(form.settings.pace)


def _usual_hold(form: Form) -> float:
    return MINUTE if _is_live(form) else HOUR


def _night_windows(form: Form) -> tuple[Window, ...]:
    options = {name: option_value(form.settings, one) for name, one in form.book.options.items()}
    return form.book.night_windows(options)

"""The time at which a game begins by itself. It is 0 where the director begins it."""

from collections.abc import Sequence
from datetime import time

from bot.core.settings_kinds import MAIN_PAGE, Form, Setting, squeezed
from bot.core.settings_text import clock_text
from bot.text.typed_times import moment_in
from phases import Refusal
from phases.clock import timetable
from phases.clock.timetable import HOUR, MINUTE

_MOST_DAYS = 60
_QUARTER = 15 * MINUTE


class Starts(Setting):
    page, order, example = MAIN_PAGE, 3, "20:00"

    def __init__(self) -> None:
        super().__init__("starts", (0,))

    def change(self, form: Form, value: int) -> None:
        if value and value <= form.now:
            raise Refusal("starts-in-the-past")
        if value > form.now + _MOST_DAYS * 24 * HOUR:
            raise Refusal("starts-too-late", most=_MOST_DAYS)
        super().change(form, value)

    def parse(self, form: Form, typed: str) -> int:
        """A date alone means the hour at which its day opens."""
        pace = form.settings.pace
        if self.spellings(form).get(squeezed(typed)) == 0:
            return 0
        if typed.startswith("@") and typed[1:].isdecimal():
            return int(typed[1:12])
        opens = time(*divmod(pace.opens, 60))
        moment, rest = moment_in(typed, form.now, pace.zone, opens) or (0, "?")
        if rest:
            raise self.unusable(form, typed, form.say("option-starts.examples"))
        return int(moment)

    def spelling(self, value: int) -> str:
        return f"@{value}" if value else "off"

    def aliases(self, form: Form, value: int) -> str:
        return "" if value else "none," + super().aliases(form, False)

    def choices(self, form: Form) -> Sequence[int]:
        pace, now = form.settings.pace, form.now
        if timetable.is_live(pace):
            soonest = (now + 5 * MINUTE) // _QUARTER * _QUARTER + _QUARTER
            return [0, *(int(soonest + quarters * _QUARTER) for quarters in (0, 1, 2, 4))]
        moments: list[int] = []
        while len(moments) < 4:
            now, _ = moment_in(clock_text(pace.opens), now, pace.zone) or (now, "")
            moments.append(int(now))
        return [0, *moments]

    def words(self, form: Form, value: int) -> str:
        return form.say.moment(value) if value else form.say("option-starts.off")

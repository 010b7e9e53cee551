"""A time as people type it, in English or Chinese: `friday`, `1月8日 21:00`, `明晚9点`."""

import contextlib
import re
import unicodedata
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

END_OF_DAY = time(23, 59)

_DIGITS = "一二三四五六七八九"
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1, "今": 0, "明": 1, "后": 2, "後": 2}
_UNITS = {
    1: "seconds?|secs?|s|秒[钟鐘]?",
    60: "minutes?|mins?|m|分[钟鐘]?",
    3600: "hours?|hrs?|h|[个個]?小[时時]",
    24 * 3600: "days?|d|天",
    7 * 24 * 3600: "weeks?|w|[周週]|[个個]?(?:星期|礼拜|禮拜)",
}

_COUNT = r"(?:[0-9]{1,4}|[一二两兩三四五六七八九十]{1,3})"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_ORDINAL = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_WEEK = "(?:[周週]|星期|礼拜|禮拜)"
_WORD_ENDS = "(?![a-z0-9])"

_LEAD_IN = r"(?:(?:until|till|til|to|through|for|in|on|at)\b|直?到|至)?"
_CALENDAR_DATES = (
    r"(?:(?P<year>[0-9]{4})[-/.])?(?P<month>[0-9]{1,2})[-/.](?P<day>[0-9]{1,2})(?![0-9])[日号號]?",
    rf"(?:(?P<year>[0-9]{{4}})年)?(?P<month>{_COUNT}) ?月 ?(?P<day>{_COUNT}) ?[日号號]?",
    rf"{_MONTH} ?{_ORDINAL}{_WORD_ENDS}",
    rf"(?:the )?{_ORDINAL} ?(?:of )?{_MONTH}",
    rf"(?P<day>{_COUNT}) ?[日号號]",
    r"(?:the )?(?P<day>[0-9]{1,2})(?:st|nd|rd|th)\b",
)
_CLOCK = (
    rf"(?:at )?(?P<hour>{_COUNT})(?::(?P<minute>[0-9]{{2}})(?![0-9])(?: ?(?=[ap]m\b))?"
    rf"| ?[点點时時][钟鐘整]?(?:(?P<half>半)|(?P<minutes>{_COUNT})分?)?| ?(?=[ap]m\b))"
    r"(?P<noon>[ap]m\b)?"
)
_PART_OF_DAY = r"凌晨|早[上晨]?|上午|中午|下午|傍晚|晚上?|(?:morning|afternoon|evening|night)\b"
_AFTER_NOON = ("下午", "傍晚", "晚", "afternoon", "evening", "night", "tonight")


def moment_in(
    text: str, now: float, zone: str, usual_time: time = END_OF_DAY
) -> tuple[float, str] | None:
    """The moment that the text begins with, and the words after it. None if there is none.

    What is left out is filled in with the next that fits, and a bare date has `usual_time`.
    A date that is given in full may be past.
    """
    typed, local = _Typed(text), datetime.fromtimestamp(now, ZoneInfo(zone))
    typed.take(_LEAD_IN)
    if (seconds := _length(typed)) is not None:
        return now + seconds, typed.rest
    try:
        day = _date(typed, local.date())
        clock = _time_of_day(typed)
    except ValueError:
        return None
    if day is None and clock is None:
        return None
    moment = datetime.combine(day or local.date(), clock or usual_time, local.tzinfo)
    if day is None and moment <= local:
        moment += timedelta(days=1)
    return moment.timestamp(), typed.rest


def length_in(text: str) -> float | None:
    """In seconds, if the whole text is a length of time."""
    typed = _Typed(text)
    seconds = _length(typed)
    return None if typed.rest else seconds


class _Typed:
    """Text that is read from its start, piece by piece."""

    def __init__(self, text: str) -> None:
        self.rest = unicodedata.normalize("NFKC", text).strip()
        self.taken = ""

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest, re.IGNORECASE):
            self.taken += found[0].lower()
            self.rest = self.rest[found.end() :].lstrip(" ,;。、\n")
        return found


def _length(typed: _Typed) -> float | None:
    total = None
    for seconds, unit in reversed(_UNITS.items()):
        count = rf"([0-9]{{1,6}}(?:\.[0-9]+)?|{_COUNT}|an? |one )"
        if found := typed.take(rf"{count} ?(?:{unit})(?![a-z])(?:[之以]?[后後])?"):
            total = (total or 0) + seconds * number_in(found[1])
    return total


def _date(typed: _Typed, today: date) -> date | None:
    if found := typed.take(r"(today|tonight|tomorrow)\b|(大)?([今明后後])(?:[天日]|(?=[早晚]))"):
        return today + timedelta(_DAYS_AHEAD[(found[1] or found[3]).lower()] + bool(found[2]))
    if found := typed.take(rf"(下|这|這|本)?[个個]?{_WEEK}([一二三四五六日天末1-7])"):
        weekday = 6 if found[2] in "日天末" else int(number_in(found[2])) - 1
        ahead = weekday - today.weekday()
        return today + timedelta(ahead + 7 if found[1] == "下" else ahead % 7)
    names = rf"({'|'.join(_WEEKDAYS)})(?:day|s|sday|nesday|rs?|rsday|urday)?\b\.?"
    if found := typed.take(rf"(?:(next) |this )?{names}"):
        ahead = (_WEEKDAYS.index(found[2].lower()) - today.weekday()) % 7
        if found[1] and not ahead:
            ahead = 7
        return today + timedelta(ahead)
    for pattern in _CALENDAR_DATES:
        if found := typed.take(pattern):
            return _calendar_date(found.groupdict(), today)
    return None


def _calendar_date(parts: dict[str, str | None], today: date) -> date:
    day, name = int(number_in(parts["day"])), (parts.get("month") or "").lower()
    month = _MONTHS.index(name) + 1 if name in _MONTHS else int(number_in(name))
    if year := parts.get("year"):
        return date(int(year), month, day)
    for in_year in today.year, today.year + 1:
        for in_month in [month] if name else range(1, 13):
            with contextlib.suppress(ValueError):
                if (found := date(in_year, in_month, day)) >= today:
                    return found
    raise ValueError("No such date.")


def _time_of_day(typed: _Typed) -> time | None:
    typed.take(_PART_OF_DAY)
    if (found := typed.take(_CLOCK)) is None:
        return None
    hour = int(number_in(found["hour"]))
    minute = 30 if found["half"] else int(number_in(found["minute"] or found["minutes"]))
    noon = (found["noon"] or "").lower()
    in_the_evening = not noon and any(word in typed.taken for word in _AFTER_NOON)
    if (hour, minute) == (24, 0) or (in_the_evening and hour == 12 and "晚" in typed.taken):
        return END_OF_DAY
    if hour < 12 and (noon == "pm" or in_the_evening or ("中午" in typed.taken and hour < 3)):
        hour += 12
    elif hour == 12 and (noon == "am" or "凌晨" in typed.taken):
        hour = 0
    return time(hour, minute)


def number_in(typed: str | None) -> float:
    if not typed:
        return 0
    if typed.isascii():
        return float(typed) if typed[0].isdigit() else 1  # "a day"
    tens, ten, ones = re.sub("[两兩]", "二", typed).rpartition("十")
    value = _DIGITS.find(ones) + 1 if ones else 0
    return value + 10 * (_DIGITS.find(tens) + 1) if ten else value

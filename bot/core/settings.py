"""Reading a game's settings as they are typed: `m202 live language=en hunt_cost=total`."""

import difflib
import re
from functools import cache
from typing import Final
from zoneinfo import available_timezones

from bot.core.registry import Features
from bot.store.records import Settings
from bot.text.library import RuleLibrary
from bot.text.names import Glossary, fold
from locales import LANGUAGES, language_of
from phases import Option, Refusal, Window
from phases.clock import timetable
from phases.state import Pace, Value

PACES: Final = ("forum", "daily", "live")

_LENGTHS = ("dusk", "night", "late", "dawn")
_NAMES = ("ruleset", "pace", "language", "zone", "table", "opens", "closes", "unit", "hold")
_ON_OFF = {"on": True, "true": True, "开": True, "開": True}
_ON_OFF |= {"off": False, "false": False, "关": False, "關": False}
_SECONDS = {
    "": 1,
    "s": 1,
    "秒": 1,
    "m": 60,
    "min": 60,
    "分": 60,
    "h": 3600,
    "小时": 3600,
    "小時": 3600,
}
_LONGEST = 24 * 3600


def read(settings: Settings, library: RuleLibrary, features: Features, typed: str) -> None:
    """The rule set and the pace go first, since the rest depend on them."""
    words = re.sub(r"\s*([=:,])\s*", r"\1", fold(typed).replace("、", ",")).split()
    pairs = [word.partition("=")[::2] if "=" in word else _bare(library, word) for word in words]
    first = {"ruleset": 0, "pace": 1}
    for name, value in sorted(pairs, key=lambda pair: first.get(pair[0], 2)):
        change(settings, library, features, name.replace("-", "_"), value)
    if not settings.pace.opens < settings.pace.closes:
        raise Refusal("opens-after-closes")


def change(
    settings: Settings, library: RuleLibrary, features: Features, name: str, value: str
) -> None:
    pace, options = settings.pace, library.books[settings.ruleset].options
    if name == "ruleset":
        ruleset = ruleset_named(library, value)
        if ruleset is None:
            raise _bad(name, value, ", ".join(library.books))
        if ruleset != settings.ruleset:
            settings.ruleset, settings.options, settings.table = ruleset, {}, []
    elif name == "pace":
        _set_pace(pace, _pace_named(library, value) or value)
    elif name == "language":
        if not (language := language_of(value)):
            raise _bad(name, value, ", ".join(LANGUAGES))
        settings.language = language
    elif name == "zone":
        pace.zone = _zone(value)
    elif name == "table":
        settings.table = _table(library, settings.ruleset, value)
    elif name in ("opens", "closes"):
        setattr(pace, name, _hour(name, value))
    elif name == "unit":
        if not timetable.is_live(pace):
            raise Refusal("unit-needs-live")
        pace.unit = _length(name, value)
    elif name in _LENGTHS:
        pace.lengths[Window(name)] = _length(name, value)
    elif name == "hold":
        pace.hold = _usual_hold(pace) * _ON_OFF[value] if value in _ON_OFF else _length(name, value)
    elif setting := features.settings.get(name):
        setting.change(settings, _option(Option(name, setting.values), value))
    elif name in options:
        settings.options[name] = _option(options[name], value)
    else:
        known = [*_NAMES, *_LENGTHS, *features.settings, *options]
        close = difflib.get_close_matches(name, known, n=1)
        raise Refusal("unknown-setting", typed=name, literal=", ".join(close or known))


def ruleset_named(library: RuleLibrary, typed: str) -> str | None:
    def squeezed(text: str) -> str:
        return re.sub(r"[\s_-]", "", fold(text))

    for name in library.books:
        catalogs = [library.catalog(language, name) for language in LANGUAGES]
        keys = ("ruleset", "ruleset.aliases")
        spelt = ",".join(one.say(key, {}) for one in catalogs for key in keys if one.has(key))
        if squeezed(typed) in map(squeezed, [name, *spelt.split(",")]):
            return name
    return None


def _bare(library: RuleLibrary, word: str) -> tuple[str, str]:
    if _pace_named(library, word):
        return "pace", word
    if ruleset_named(library, word):
        return "ruleset", word
    if language_of(word):
        return "language", word
    raise Refusal("unknown-word", typed=word, literal=", ".join([*library.books, *PACES]))


def _pace_named(library: RuleLibrary, typed: str) -> str | None:
    return Glossary(library, "", "pace", PACES).find(typed)


def _set_pace(pace: Pace, name: str) -> None:
    known = next((one for one in PACES if one == name), None)
    if known is None:
        raise _bad("pace", name, ", ".join(PACES))
    was_live, pace.name = timetable.is_live(pace), known
    if timetable.is_live(pace) != was_live:
        pace.lengths, pace.hold = {}, _usual_hold(pace) * bool(pace.hold)


def _usual_hold(pace: Pace) -> float:
    return timetable.MINUTE if timetable.is_live(pace) else timetable.HOUR


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return {zone.rpartition("/")[2].lower(): zone for zone in names} | {z.lower(): z for z in names}


def _zone(typed: str) -> str:
    # The database counts these westwards: UTC+8 is Etc/GMT-8.
    if offset := re.fullmatch(r"(?:utc|gmt)([+-])0?(\d+)(?::00)?", typed.lower()):
        typed = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"
    if typed.lower() not in _zones():
        close = difflib.get_close_matches(typed.lower(), _zones(), n=1)
        raise _bad("zone", typed, _zones()[close[0]] if close else "Asia/Shanghai, Europe/Berlin")
    return _zones()[typed.lower()]


def _table(library: RuleLibrary, ruleset: str, typed: str) -> list[str]:
    book = library.books[ruleset]
    glossary, roles = Glossary(library, ruleset, "role", book.roles), []
    for part in filter(None, typed.split(",")):
        name, _, count = part.partition(":")
        if (role := glossary.find(name)) is None:
            close = glossary.suggest(name)
            raise _bad("table", name, close or ", ".join(book.roles))
        if not re.fullmatch(r"[0-9]{0,3}", count):
            raise _bad("table", part, f"{role}:2")
        roles += [role] * int(count or 1)
    if roles:
        book.check_table(roles)
    return roles


def _hour(name: str, typed: str) -> int:
    if found := re.fullmatch(r"([0-9]{1,2})(?::([0-5][0-9]))?", typed):
        minutes = int(found[1]) * 60 + int(found[2] or 0)
        if (timetable.WAKES if name == "closes" else 0) <= minutes <= timetable.SLEEPS:
            return minutes
    raise _bad(name, typed, "08:00 … 23:00" if name == "closes" else "00:00 … 22:59")


def seconds_in(typed: str) -> float | None:
    found = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]+)?)(\D*)", typed)
    return float(found[1]) * _SECONDS[found[2]] if found and found[2] in _SECONDS else None


def _length(name: str, typed: str) -> float:
    seconds = seconds_in(typed)
    if seconds is None or not 1 <= seconds <= _LONGEST:
        raise _bad(name, typed, "1s … 90s, 3m … 24h")
    return seconds


def _option(option: Option, typed: str) -> Value:
    words: dict[str, Value] = {**_ON_OFF, "none": None}
    value = int(typed) if re.fullmatch(r"[0-9]{1,4}", typed) else words.get(typed, typed)
    if not option.allows(value):
        raise _bad(option.name, typed, ", ".join(map(spelling, option.values)))
    return value


def spelling(value: Value) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value).lower()


def _bad(name: str, typed: str, fitting: str) -> Refusal:
    return Refusal("bad-setting", typed=f"{name}={typed}", literal=fitting)

"""A game's time zone, by its name, its offset or a city's name in any of our languages."""

import difflib
import re
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

from bot.core.settings_kinds import MAIN_PAGE, Form, Setting, squeezed
from bot.store.matches import Settings
from bot.text.translator import zone_message
from locales import LANGUAGES

_OFFERED = (
    *("Asia/Shanghai", "Asia/Taipei", "Asia/Hong_Kong", "Asia/Singapore", "Asia/Tokyo"),
    *("Australia/Sydney", "Europe/London", "Europe/Berlin"),
    *("America/New_York", "America/Chicago", "America/Los_Angeles", "UTC"),
)
_EXAMPLES = "Asia/Kolkata, Los Angeles, UTC+8"
_SUFFIX = re.compile(r" ?(?:time|时间|時間)$")


class Zone(Setting):
    page, order, example = MAIN_PAGE, 1, "Paris"

    def __init__(self) -> None:
        super().__init__("zone", _OFFERED)

    def of(self, settings: Settings) -> str:
        return settings.pace.zone

    def change(self, form: Form, value: str) -> None:
        form.settings.pace.zone = value

    def parse(self, form: Form, typed: str) -> str:
        key = squeezed(_SUFFIX.sub("", typed))
        # The database counts these westwards: UTC+8 is Etc/GMT-8.
        if offset := re.fullmatch(r"(?:utc|gmt)? ?([+-]) ?0?([0-9]{1,2})(?::?00)?", typed):
            name = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{offset[2]}"
            if name in _names():
                return name
        known = _zones() | self.spellings(form)
        if key in known:
            return str(known[key])
        # A slip in a city's name can be guessed at. An offset that is near is still wrong.
        cities = [name for name in known if not re.search("[0-9]", name)]
        close = difflib.get_close_matches(key, cities, n=1, cutoff=0.75)
        raise self.unusable(form, typed, known[close[0]] if close else _EXAMPLES)

    def is_named_by(self, form: Form, typed: str) -> bool:
        return squeezed(_SUFFIX.sub("", typed)) in self.spellings(form)

    def aliases(self, form: Form, value: str) -> str:
        return form.say.maybe(f"{zone_message(value)}.aliases")

    def words(self, form: Form, value: str) -> str:
        if offset := re.fullmatch(r"Etc/GMT([+-])([0-9]+)", value):
            return f"UTC{'-' if offset[1] == '+' else '+'}{offset[2]}"
        city = form.say.maybe(zone_message(value))
        return city or _cities(form.say.language).get(value, value)

    def shown(self, form: Form) -> str:
        zone = self.of(form.settings)
        city = self.words(form, zone)
        is_a_city = city != zone and not zone.startswith("Etc/")
        return form.say("option-zone.city", city=city, zone=zone) if is_a_city else city


@cache
def _names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


@cache
def _zones() -> dict[str, str]:
    """Offsets are left out, since the sign in their names is the opposite of what people mean."""
    names = [zone for zone in _names() if not re.search(r"GMT[+-]", zone)]
    found = {squeezed(zone.rpartition("/")[2]): zone for zone in names}
    for language in LANGUAGES:
        cities = _cities(language)
        found |= {squeezed(cities[zone]): zone for zone in names if zone in cities}
    return found | {squeezed(zone): zone for zone in _names()}


@cache
def _cities(language: str) -> dict[str, str]:
    zones = Locale.parse(language, sep="-").time_zones
    return {zone: names["city"] for zone, names in zones.items() if "city" in names}

"""A game's settings in words, for the lobby and for `/rules`."""

from collections import Counter
from collections.abc import Sequence

from bot.core.read_only_room import ReadOnlyRoom
from bot.store.records import Settings
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from bot.text.translator import Translator
from phases import Option
from phases.clock import timetable
from phases.rulebook import Rulebook
from phases.state import Value


def option_value(settings: Settings, option: Option) -> Value:
    if option.name in settings.options:
        return settings.options[option.name]
    # C12: five posts a day is no rule for a day of six minutes.
    return False if option.name == "lurking" and settings.pace.name == "live" else option.default


def switches(room: ReadOnlyRoom) -> dict[str, Value]:
    """Everything on the lobby's page of house rules, with its value."""
    settings = room.match.settings
    values = {name: option_value(settings, option) for name, option in room.book.options.items()}
    values["hold"] = bool(settings.pace.hold)
    return values | {name: one.of(settings) for name, one in room.features.settings.items()}


def switch_line(say: Translator, name: str, value: Value) -> str:
    if isinstance(value, str):
        shown = say(f"option-{name}.{value}")
    elif isinstance(value, bool):
        shown = say("setting-on") if value else say("setting-off")
    else:
        shown = say("setting-no-limit") if value is None else str(value)
    return say("setting", name=say(f"option-{name}"), value=shown)


def explained(say: Translator, name: str, value: Value) -> str:
    return lines(bold(switch_line(say, name, value)), say.maybe(f"option-{name}.about"))


def house_rules(room: ReadOnlyRoom) -> str:
    return paragraphs(*(explained(room.say, *switch) for switch in switches(room).items()))


def changed_rules(room: ReadOnlyRoom) -> list[str]:
    """Only what differs from the usual."""
    settings = room.match.settings
    usual = Settings(settings.ruleset, settings.language)
    usual.pace.name = settings.pace.name
    defaults = {name: option_value(usual, option) for name, option in room.book.options.items()}
    defaults |= {name: one.of(usual) for name, one in room.features.settings.items()}
    return [
        switch_line(room.say, name, value)
        for name, value in switches(room).items()
        if value != defaults.get(name, False)
    ]


def pace_line(room: ReadOnlyRoom) -> str:
    say, pace = room.say, room.match.settings.pace
    if timetable.is_live(pace):
        windows = room.book.windows
        night = sum(timetable.least_length(pace, window, windows) for window in windows)
        return say("pace-live.about", day=say.duration(2 * pace.unit), night=say.duration(night))
    opens, closes = (f"{hour // 60:02}:{hour % 60:02}" for hour in (pace.opens, pace.closes))
    return say(f"pace-{pace.name}.about", opens=opens, closes=closes, zone=pace.zone)


def roles_by_camp(say: Translator, book: Rulebook, roles: Sequence[str]) -> list[str]:
    counts = Counter(roles)
    rows = []
    for camp in book.ruleset.camps:
        own = [name for name in counts if book.roles[name].camp == camp]
        named = [say.role(name) + f" ×{counts[name]}" * (counts[name] > 1) for name in own]
        if own:
            seats = sum(counts[name] for name in own)
            rows.append(
                say("table-camp", camp=say.word(camp), count=seats, roles=say.listed(named))
            )
    return rows

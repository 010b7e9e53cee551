"""A game's settings in words, for the lobby and for `/rules`."""

from collections import Counter
from collections.abc import Sequence

from bot.screens.view import View, lines, paragraphs
from bot.store.records import Settings
from bot.words.markup import bold
from bot.words.voice import Voice
from phases import Option
from phases.clock import timetable
from phases.rulebook import Rulebook
from phases.state import Value

SWITCHES = ("mute", "quiet_nights", "masked", "secret_ballots")


def option_value(settings: Settings, option: Option) -> Value:
    if option.name in settings.options:
        return settings.options[option.name]
    # C12: five posts a day is no rule for a day of six minutes.
    return False if option.name == "lurking" and settings.pace.name == "live" else option.default


def switches(view: View) -> dict[str, Value]:
    """Everything on the lobby's page of house rules, with its value."""
    settings = view.match.settings
    values = {name: option_value(settings, option) for name, option in view.book.options.items()}
    values["hold"] = bool(settings.pace.hold)
    return values | {name: getattr(settings, name) for name in SWITCHES}


def switch_line(say: Voice, name: str, value: Value) -> str:
    if isinstance(value, str):
        shown = say(f"option-{name}.{value}")
    elif isinstance(value, bool):
        shown = say("setting-on") if value else say("setting-off")
    else:
        shown = say("setting-no-limit") if value is None else str(value)
    return say("setting", name=say(f"option-{name}"), value=shown)


def explained(say: Voice, name: str, value: Value) -> str:
    return lines(bold(switch_line(say, name, value)), say.maybe(f"option-{name}.about"))


def house_rules(view: View) -> str:
    return paragraphs(*(explained(view.say, *switch) for switch in switches(view).items()))


def changed_rules(view: View) -> list[str]:
    """Only what differs from the usual."""
    settings = view.match.settings
    usual = Settings(settings.ruleset, settings.language)
    usual.pace.name = settings.pace.name
    defaults = {name: option_value(usual, option) for name, option in view.book.options.items()}
    return [
        switch_line(view.say, name, value)
        for name, value in switches(view).items()
        if value != defaults.get(name, getattr(usual, name, False))
    ]


def pace_line(view: View) -> str:
    say, pace = view.say, view.match.settings.pace
    if timetable.is_live(pace):
        windows = view.book.windows
        night = sum(timetable.least_length(pace, window, windows) for window in windows)
        return say("pace-live.about", day=say.duration(2 * pace.unit), night=say.duration(night))
    opens, closes = (f"{hour // 60:02}:{hour % 60:02}" for hour in (pace.opens, pace.closes))
    return say(f"pace-{pace.name}.about", opens=opens, closes=closes, zone=pace.zone)


def roles_by_camp(say: Voice, book: Rulebook, roles: Sequence[str]) -> list[str]:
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

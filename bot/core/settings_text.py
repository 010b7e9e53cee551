"""A game's settings in words, for the lobby and for `/rules`."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.settings_kinds import HOUSE_RULES_PAGE, Form, HouseRule, Setting, value_words
from bot.store.matches import Settings
from bot.text.layout import counted, lines, paragraphs
from bot.text.markup import bold
from bot.text.translator import Translator
from phases import Option, Window
from phases.clock import timetable
from phases.rulebook import Rulebook
from phases.state import Value


def option_value(settings: Settings, option: Option) -> Value:
    return HouseRule(option).of(settings)


def option_values(room: ReadOnlyRoom) -> dict[str, Value]:
    options = room.book.options
    return {name: option_value(room.match.settings, option) for name, option in options.items()}


def switch_line(say: Translator, name: str, value: Value) -> str:
    return say("setting", name=say(f"option-{name}"), value=value_words(say, name, value))


def setting_line(form: Form, setting: Setting) -> str:
    say = form.say
    return say("setting", name=say(f"option-{setting.name}"), value=setting.shown(form))


def explained(form: Form, setting: Setting) -> str:
    return lines(bold(setting_line(form, setting)), form.say.maybe(f"option-{setting.name}.about"))


def on_page(form: Form, page: str) -> list[Setting]:
    return [one for one in form.all().values() if one.page == page and one.applies(form)]


def house_rules(room: ReadOnlyRoom) -> str:
    form = Form.of(room)
    return paragraphs(*(explained(form, one) for one in on_page(form, HOUSE_RULES_PAGE)))


def changed_rules(room: ReadOnlyRoom) -> list[str]:
    """Only what differs from the usual, which a set-up's own house rules do too."""
    form = Form.of(room)
    plain = Form(
        Settings(form.settings.ruleset, "", pace=form.settings.pace), room.library, room.features
    )
    usual = {name: setting.usual(plain) for name, setting in plain.all().items()}
    return [
        setting_line(form, setting)
        for setting in on_page(form, HOUSE_RULES_PAGE)
        if setting.value(form) != usual[setting.name]
    ]


def timetable_lines(room: ReadOnlyRoom) -> list[str]:
    say, pace = room.say, room.match.settings.pace
    windows = room.book.night_windows(option_values(room))
    if timetable.is_live(pace):
        night = sum(timetable.least_length(pace, window, windows) for window in windows)
        return [say("pace-live.about", day=say.duration(2 * pace.unit), night=say.duration(night))]
    zone = ZoneInfo(pace.zone)
    today = datetime.fromtimestamp(room.now, zone).date()
    opens = datetime.combine(today, time(*divmod(pace.opens, 60)), zone).timestamp()
    closes = timetable.usual_round(pace, opens, windows)
    clocks = {window: f"{datetime.fromtimestamp(at, zone):%H:%M}" for window, at in closes.items()}
    form = Form.of(room)
    return [
        say(f"pace-{pace.name}.about", opens=clock_text(pace.opens), closes=clocks[Window.DAY]),
        say("timetable-night"),
        *(say("timetable-part", window=say.word(one), closes=clocks[one]) for one in windows),
        setting_line(form, form.features.settings["zone"]),
    ]


def clock_text(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def roles_by_camp(say: Translator, book: Rulebook, roles: Sequence[str]) -> list[str]:
    counts = Counter(roles)
    rows = []
    for camp in book.ruleset.camps:
        own = [name for name in counts if book.roles[name].camp == camp]
        named = [counted(say.role(name), counts[name]) for name in own]
        if own:
            seats = sum(counts[name] for name in own)
            rows.append(
                say("table-camp", camp=say.word(camp), count=seats, roles=say.listed(named))
            )
    return rows

"""Settings as people type them, read with no bot."""

import random

import pytest

from bot.core import settings as reading
from bot.core.settings_kinds import Form
from bot.features import load_features
from bot.features.lobby.settings.rules import shipped
from bot.store.matches import Settings
from bot.text.markup import to_plain
from locales import LANGUAGES
from phases import Refusal
from tests.world import MONDAY_AT_NINE

HOUR = 3600


@pytest.fixture
def read(library):
    def read(*messages, language="en"):
        form = Form(Settings("three-body", language), library, load_features(), MONDAY_AT_NINE)
        for typed in messages:
            try:
                reading.read(form.settings, library, form.features, typed, now=form.now)
            except Refusal as refusal:
                return to_plain(form.say.refusal(refusal))
        return form.settings

    return read


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("language=chinese", "language=zh-Hans"),
        ("language = Traditional Chinese live", "language=zh-TW pace=live"),
        ("繁體中文", "language=zh-Hant"),
        ("zone=Beijing", "zone=Asia/Shanghai"),
        ("zone=Tokyo 北京时间", "zone=Asia/Shanghai"),
        ("zone=New York daily", "zone=America/New_York pace=daily"),
        ("Time zone: Los Angeles", "zone=America/Los_Angeles"),
        ("时区=巴黎", "zone=Europe/Paris"),
        ("zone=UTC+8", "zone=Etc/GMT-8"),
        ("节奏：实时，半个白天＝2分钟", "live unit=120"),
        (
            "sheriff off tie none self_save always masked on mute off posts 3 classic",
            "classic sheriff=off tie=none self_save=always masked=on mute=off posts=3",
        ),
        ("Secret ballots", "secret_ballots=on"),
        ("暗票 开 出局禁言 关", "secret_ballots=on mute=off"),
        ("masked=yes, reveal=no", "masked=on reveal=off"),
        ("opens=10点 closes=10pm night=1h 30m", "opens=10 closes=22:00 night=90m"),
        ("hunt_cost=total m202", "m202 hunt_cost=total"),
        ("ruleset=m202 Conversion limit=1", "m202 max_conversions=1"),
        ("狼人杀 A tied exile = Nobody is exiled", "classic tie=none"),
        ("werewolf last_words=off posts=7", "classic last_words=0 posts=7"),
        ("live 预女猎白", "standard pace=live"),
        ("Wolf King and Guard live", "wolf-king live"),
        ("table=3 civilian, killer x2", "table=civilian:3,killer:2"),
        ("table=平民×3、普杀 live", "table=civilian:3,killer live"),
        (
            "table=fox spirit, demon hunter,seer,crow, sorcerer m202",
            "m202 table=fox-spirit,demon-hunter,seer,crow,sorcerer",
        ),
        (
            "classic table=white wolf king,werewolf,seer,villager:4,wolf king",
            "classic table=white-wolf-king,werewolf,seer,villager:4,wolf-king",
        ),
        ("starts=今晚8点半", "starts=2027-01-04 20:30"),
        ("starts=tomorrow 9am zone=Berlin live", "live zone=Berlin starts=1-5 09:00"),
        ("starts=20:00 live 开场=关", "live starts=off"),
        ("zone=Tokyo zone=中国", "zone=Asia/Shanghai"),
        ("starts=in 2h", "starts=11:00"),
    ],
)
def test_what_people_type_is_the_plain_form(read, typed, plain):
    assert isinstance(read(plain), Settings), read(plain)
    assert read(typed) == read(plain)
    assert read(typed) != read() or "Shanghai" in plain


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("zone=Berln", "Europe/Berlin"),
        ("language=klingon", "English"),
        ("revael=off", "Try: reveal"),
        ("unit=2m", "live pace"),
        ("live unit=0", "1s"),
        ("live nights=long", "forum and daily"),
        ("opens=22", "at an earlier hour"),
        ("closes=7:00", "08:00 … 23:00"),
        ("masked=maybe", "off, on"),
        ("warewolf", "Try: Classic"),
        ("狼人杀 9人", "no need to give a number"),
        ("zone=GMT+5:30", "Asia/Kolkata"),
        ("open", "/setups"),
        ("table=killer,fox spirit", "“fox spirit” is a role of M202"),
        ("m202 table=seer,fox spirt", "Try: Fox Spirit"),
        ("m202 table=seer,medium,whisperer,crow", "only one of"),
        ("starts=2027-01-03 20:00", "has gone by"),
        ("starts=2028-01-03", "60 days"),
        ("starts=soon", "tomorrow 9am"),
        ("live " * 300, "too much"),
        ("zone tokyo " * 95, "too much"),
    ],
)
def test_a_refusal_gives_the_true_reason(read, typed, answer):
    assert answer in read(typed)


def test_a_start_time_is_in_the_games_zone(read):
    assert read("starts=20:00").extras["starts"] == MONDAY_AT_NINE + 11 * HOUR
    assert read("starts=20:00 zone=London").extras["starts"] == MONDAY_AT_NINE + 19 * HOUR


def test_another_rule_set_takes_what_fits_and_keeps_the_rest_for_a_return(read):
    first = "table=killer,civilian:3 missed_skill=skip posts=9"
    away = read(first, "m202")
    assert (away.table, away.options) == ([], {"posts": 9})
    back = read(first, "m202 hunt_cost=total", "nine", "three-body")
    assert (back.table, back.options) == (read(first).table, read(first).options)


def test_whatever_a_button_says_can_be_typed(library):
    """The name of every setting with each value that it offers, under each rule set."""
    features = load_features()
    for rules in (*((name, "") for name in library.books), shipped(library)["mafia"][:2]):
        for language in LANGUAGES:
            form = Form(Settings(rules[0], language, rules[1]), library, features, MONDAY_AT_NINE)
            for name, setting in form.all().items():
                is_repeat = name in features.settings and rules[0] != "m202"
                for value in () if is_repeat or name == "unit" else setting.choices(form):
                    typed = f"{form.say(f'option-{name}')}={setting.words(form, value)}"
                    by_words = form.settings.copy()
                    reading.read(by_words, library, features, typed, now=form.now)
                    expected = Form(form.settings.copy(), library, features, form.now)
                    setting.change(expected, value)
                    assert by_words == expected.settings, typed


def test_a_suggestion_is_in_the_games_language(read):
    assert read("m202 table=seer,fox spirt", language="zh-Hans").endswith("可以试试：妖狐")


def test_any_jumble_of_words_is_read_or_refused(read):
    words = [
        *("=", "=", "=", ",", ":", "live", "m202", "狼人杀", "mafia", "table", "zone", "starts"),
        *("opens", "night", "hold", "posts", "ruleset", "on", "0", "999999w", "9999-12-31", "²"),
        *("0001-01-01", "@99999999999", "24:00", "1e9", ".", "seer", "thief:3", "+99", "٣", "🐺"),
    ]
    draw = random.Random(1)
    outcomes = {type(read(" ".join(draw.choices(words, k=draw.randint(1, 6))))) for _ in range(80)}
    names = load_features().settings
    outcomes |= {type(read(f"{name}={word}")) for name in names for word in words[-14:]}
    assert outcomes == {Settings, str}

"""Each check finds the fault that it is there for."""

import shutil

import pytest

from locales import LANGUAGES
from tests.locales.calls import ENGINE, SAYINGS, gaps, uses_in
from tests.locales.texts import LOCALES, Texts


@pytest.fixture
def texts(tmp_path):
    for language in LANGUAGES:
        shutil.copytree(LOCALES / language / "rulesets", tmp_path / language / "rulesets")
        shutil.copy(LOCALES / language / "game.ftl", tmp_path / language)
    return Texts(tmp_path)


def plant(texts, name, old, new):
    path = texts.root / name
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("event-out =", "# event-out =", "event-out is in one language only"),
        ("    .hint = 把票", "    .aliases = 把票", "move-vote.hint is in one language only"),
        ("{ $number }号", "{ $place }号", "seat differs in ['number', 'place']"),
    ],
)
def test_a_difference_between_languages(texts, old, new, found):
    plant(texts, "zh-Hans/game.ftl", old, new)
    assert texts.differences("zh-Hans") == [f"game.ftl: {found}"]


def test_a_second_definition_in_a_file_that_one_language_has(texts):
    (texts.root / "en" / "more.ftl").write_text("event-out = Gone\n", encoding="utf-8")
    assert texts.duplicates("en") == ["event-out"]
    assert texts.differences("zh-Hant") == ["more.ftl is in one language only"]


def test_an_alias_with_two_meanings(texts):
    plant(texts, "zh-Hans/rulesets/m202.ftl", ".aliases = 保护,", ".aliases = 救, 保护,")
    assert texts.ambiguities("m202", "move") == ["救: ['protect', 'save']"]


@pytest.mark.parametrize(("old", "new"), [("遺", "遗"), ("只能", "隻能")])
def test_a_wrong_character_in_traditional_text(texts, old, new):
    plant(texts, "zh-Hant/game.ftl", old, new)
    (found,) = texts.simplified_in_traditional()
    assert found.endswith(f"has {new}")


@pytest.mark.parametrize(
    ("source", "callees", "found"),
    [
        ("act.tell(seat, 'haunted')", ENGINE, "no event-haunted in en"),
        ("act.announce('out' if x else 'gone', seat=s)", ENGINE, "no event-gone in en"),
        ("act.announce('will', seat=s)", ENGINE, "event-will in en needs ['text']"),
        ("act.strike(seat, CURSE)", ENGINE, "no blow-curse in en"),
        ("attempt.void('asleep')", ENGINE, "no word-asleep in en"),
        ("raise Refusal('target-out')", ENGINE, "refusal-target-out in en needs ['seat']"),
        ("view.say('seat', number=1)", SAYINGS, "seat in en needs ['name']"),
        ("say('seat', **{'name': n})", SAYINGS, "seat in en needs ['number']"),
        ("say('seat.short')", SAYINGS, "no seat.short in en"),
    ],
)
def test_a_call_that_the_text_does_not_fit(texts, source, callees, found):
    uses = list(uses_in(source, "new.py", callees, {"CURSE": "curse"}))
    assert [gap for gap in gaps(uses, texts, [""]) if " in en" in gap] == [f"new.py:1: {found}"]

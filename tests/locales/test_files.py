"""The Fluent files agree with each other, and with what the rule sets declare."""

import re

import pytest

from bot.text.library import RuleLibrary, required_messages
from bot.text.names import Glossary
from locales import LANGUAGES
from phases import Choice, Timing
from tests.locales.texts import Texts, patterns, wording

LIBRARY = RuleLibrary()
TEXTS = Texts()
RULESETS = [name.removeprefix("rulesets/")[:-4] for name in TEXTS.files("en") if "/" in name]

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_languages_have_the_same_files_messages_and_variables(language):
    assert TEXTS.differences(language) == []


@each_language
def test_no_message_is_defined_twice(language):
    assert TEXTS.duplicates(language) == []


def test_traditional_text_has_no_simplified_characters():
    assert TEXTS.simplified_in_traditional() == []


@each_language
@each_ruleset
def test_a_rule_set_has_its_required_messages(language, ruleset):
    catalog = LIBRARY.catalog(language, ruleset)
    assert [key for key in required_messages(LIBRARY.bases[ruleset]) if not catalog.has(key)] == []


@each_ruleset
def test_a_rule_set_has_the_messages_that_a_plugin_may_leave_out(ruleset):
    book = LIBRARY.bases[ruleset]
    keys = [f"role-{role}.trap" for role in book.roles]
    keys += [f"option-{option}.about" for option in book.options]
    keys += [f"word-{window}.about" for window in ("day", *book.windows)]
    keys += [f"mark-{mark.name}.sign" for mark in book.marks.values() if mark.public]
    for move in book.moves.values():
        keys += [f"move-{move.name}.lead"] * move.has_lead
        keys += [f"move-{move.name}.confirm"] * (move.timing is Timing.INSTANT)
        for param in move.params:
            if isinstance(param, Choice) and isinstance(param.of, tuple):
                keys += [f"word-{word}" for word in param.of]
    assert [key for key in keys if not LIBRARY.catalog("en", ruleset).has(key)] == []


@each_language
@each_ruleset
def test_an_override_loses_no_attribute(language, ruleset):
    assert TEXTS.messages(language).keys() - TEXTS.messages(language, ruleset).keys() == set()


@each_ruleset
@pytest.mark.parametrize("kind", ["role", "move", "word"])
def test_no_spelling_names_two_things(ruleset, kind):
    assert TEXTS.ambiguities(ruleset, kind) == []


@pytest.mark.parametrize(
    ("ruleset", "kind", "typed", "meant"),
    [
        ("three-body", "move", "刀", "kill"),
        ("three-body", "move", "驗證", "check"),
        ("three-body", "move", "救", "protect"),
        ("three-body", "role", "蝴蝶", "butterfly"),
        ("m202", "move", "救", "save"),
        ("m202", "move", "扎", "protect"),
        ("m202", "role", "Tai Chi", "taichi"),
    ],
)
def test_what_players_type_is_understood(ruleset, kind, typed, meant):
    book = LIBRARY.bases[ruleset]
    names = book.roles if kind == "role" else [move.name for move in book.moves.values()]
    assert Glossary(LIBRARY, ruleset, kind, names).find(typed) == meant


@each_language
def test_aliases_are_parted_by_plain_commas(language):
    wrong = [
        key
        for name in TEXTS.files(language)
        for key, pattern in patterns(TEXTS.root / language / name)
        if key.endswith(".aliases") and re.search("[，、]", wording(pattern))
    ]
    assert wrong == []


@each_language
def test_the_shared_game_text_names_no_role(language):
    shared = [wording(pattern) for _, pattern in patterns(TEXTS.root / language / "game.ftl")]
    names = [
        LIBRARY.catalog(language, ruleset).say(f"role-{role}", {})
        for ruleset in RULESETS
        for role in LIBRARY.bases[ruleset].roles
    ]
    assert [name for name in names if any(name in text for text in shared)] == []

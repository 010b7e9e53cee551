"""Roles added to a rule set that is already there. The first is the manual's, as printed."""

import importlib
import re
from pathlib import Path

import pytest

from bot.text.library import RuleLibrary
from bot.text.translator import Translator
from phases import Lots
from tests.phases.contract import check_role
from tests.phases.table import Table
from tests.plugins.installing import Plugin, example, installed

MANUAL = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text(encoding="utf-8")


def printed(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


WATCHMAN = Plugin(
    "three-body",
    "bansha_watchman",
    {"watchman.py": printed("python"), "locales/en.ftl": printed("ftl")},
)
ARCHER = Plugin(
    "m202",
    "bansha_archer",
    {
        "archer.py": """
from phases import ANOTHER, Role
from roles.m202.rules import CONVERTIBLE, VILLAGE, Step

archer = Role("archer", camp=VILLAGE, traits={CONVERTIBLE})

@archer.move("loose", ANOTHER, step=Step.AGENT + 0.5, uses=1)
def loose(act, target):
    act.strike(target, "arrow")
""",
        "locales/zh-Hans.ftl": """
role-archer = 弓手
    .skill = 全场一箭。
move-loose = 放箭
    .hint = 射杀一名玩家。
blow-arrow = 弓手的箭
""",
    },
)
# Its entry point sorts before the example's, which it has to wait for.
LYCAN = Plugin(
    "werewolf",
    "a_lycan",
    {
        "lycan.py": """
from phases import Looked, Role

lycan = Role("lycan", camp="village")

@lycan.on(Looked)
def seem_a_wolf(look, seat):
    look.camp = "wolves"
""",
        "locales/en.ftl": "role-lycan = Lycan\n    .skill = The Seer takes you for a Wolf.\n",
    },
)


@pytest.fixture
def library():
    with installed(WATCHMAN, ARCHER, LYCAN, example()):
        library = RuleLibrary()
        assert library.broken == {}
        yield library


@pytest.mark.parametrize(("ruleset", "role"), [("three-body", "watchman"), ("m202", "archer")])
def test_it_keeps_the_contract_and_joins_one_rule_set_only(library, ruleset, role):
    check_role(library.books[ruleset], role)
    assert [name for name, book in library.books.items() if role in book.roles] == [ruleset]


@pytest.mark.parametrize(("hugged", "told"), [(5, ["Bo has a knife."]), (1, [])])
def test_the_watchman_is_told_of_a_knife_unless_he_is_hugged(library, hugged, told):
    roles = "watchman killer butterfly civilian civilian"
    table = Table("three-body", roles=roles, books=library.books)
    table.send("watchman", "watch", "killer")
    table.send("butterfly", "hug", hugged)
    voice = Translator(library.catalog("en", "three-body"), table.book, ["Ann", "Bo"])
    events = table.until("day").events
    assert [voice.event(event) for event in events if event.kind == "watched"] == told


@pytest.mark.parametrize(
    ("frozen", "target", "out"),
    [("crow", "general", ["general"]), ("archer", "general", []), ("crow", "fox-spirit", [])],
)
def test_the_archer_meets_freeze_and_immunity_without_naming_them(library, frozen, target, out):
    table = Table(roles="sorcerer archer penguin fox-spirit crow general", books=library.books)
    table.send("archer", "loose", target)
    table.send("penguin", "freeze", frozen)
    assert table.until("day").out == out


def test_a_village_role_joins_the_pool_of_m202(library):
    dealt = ["archer" in library.books["m202"].line_up(13, Lots(seed)) for seed in range(20)]
    assert any(dealt) and not all(dealt)


def test_a_role_can_be_added_to_another_plugins_rule_set(library):
    table = Table("werewolf", roles="werewolf seer lycan villager", books=library.books)
    table.send("seer", "check", "lycan")
    assert table.until("day").heard("seer", "checked") == [{"seat": [3], "result": "wolves"}]


def test_a_language_that_a_plugin_lacks_falls_back_on_one_that_it_has(library):
    assert library.catalog("en", "m202").say("role-archer", {}) == "弓手"
    assert library.catalog("zh-Hant", "three-body").say("role-watchman", {}) == "Watchman"


def test_the_names_that_the_manual_makes_public_exist():
    rows = re.findall(r"^\| `(roles\.[\w.]+)` \| (.*) \|$", MANUAL, re.MULTILINE)
    assert rows
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= vars(importlib.import_module(module)).keys()

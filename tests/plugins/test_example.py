"""The Werewolf example, installed as a plugin."""

import ast
import logging
import sys
from collections import Counter

import pytest

import phases
from bot.text.library import RuleLibrary, required_messages
from bot.text.translator import Translator
from locales import LANGUAGES, parse
from phases import Lots, engine
from roles.discovery import discover
from tests.phases.contract import check_role
from tests.phases.properties import play_checked
from tests.phases.random_play import RandomPlay
from tests.phases.table import BOOKS, Table
from tests.plugins.installing import EXAMPLE, example, installed

ROLES = "werewolf werewolf seer witch hunter guard villager villager villager"


@pytest.fixture
def library():
    with installed(example()):
        yield RuleLibrary()


@pytest.fixture
def table(library):
    return Table("werewolf", roles=ROLES, books=library.books)


def test_it_is_found_only_while_it_is_installed():
    with installed(example()):
        library = RuleLibrary()
    assert (set(library.books), library.broken) == ({*BOOKS, "werewolf"}, {})
    assert "werewolf" not in discover().books
    assert "bansha_werewolf" not in sys.modules


def test_it_uses_only_the_public_names():
    imports = [
        node
        for name, text in example().files.items()
        if name.endswith(".py")
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert all(isinstance(node, ast.ImportFrom) for node in imports)
    outside = {node.module for node in imports if not node.module.startswith("bansha_werewolf.")}
    assert outside == {"collections.abc", "enum", "phases"}
    used = {alias.name for node in imports if node.module == "phases" for alias in node.names}
    assert used <= set(phases.__all__)


def test_each_language_has_text_of_its_own(library):
    def keys(language):
        body = parse(EXAMPLE / "bansha_werewolf" / "locales" / f"{language}.ftl").body
        messages = [entry for entry in body if hasattr(entry, "attributes")]
        return {one.id.name for one in messages} | {
            f"{one.id.name}.{part.id.name}"
            for one in messages
            for part in one.attributes
            if part.id.name != "aliases"
        }

    assert keys("zh-Hans") == keys("zh-Hant") == keys("en")
    shared = {key for key in required_messages(BOOKS["m202"]) if library.catalog("en").has(key)}
    assert set(required_messages(library.books["werewolf"])) - keys("en") <= shared


@pytest.mark.parametrize("size", range(6, 13))
def test_default_tables(library, size):
    book = library.books["werewolf"]
    game, _ = engine.deal(book, book.line_up(size, Lots(0)), seed=0)
    assert len(game.seats) == size
    assert sum(seat.camp == "wolves" for seat in game.seats) == size // 3


@pytest.mark.parametrize("role", sorted(set(ROLES.split())))
def test_its_roles_keep_the_contract(library, role):
    check_role(library.books["werewolf"], role)


def test_random_games_end_and_every_event_has_words(library, caplog):
    book, winners = library.books["werewolf"], Counter()
    names = [f"P{number}" for number in range(1, 13)]
    voices = [
        Translator(library.catalog(language, "werewolf"), book, names) for language in LANGUAGES
    ]
    for seed in range(16):
        play = RandomPlay(book, seed, timed=seed % 2, overrides=seed % 4 == 3)
        play_checked(play)
        winners[play.game.winner] += 1
        for voice in voices:
            assert all(voice.event(event) for event in play.events)
    assert winners.keys() == {"village", "wolves"}
    assert [one.getMessage() for one in caplog.records if one.levelno >= logging.ERROR] == []


def test_the_seer_learns_a_camp(table):
    table.send("seer", "check", 2)
    assert table.until("day").heard("seer", "checked") == [{"seat": [2], "result": "wolves"}]


def test_the_guard_stops_the_bite_but_not_the_poison_nor_twice_running(table):
    table.send("guard", "protect", "seer")
    table.send("werewolf", "kill", "seer")
    assert table.until("day").out == []
    assert table.refusal(table.move("guard", "protect", "seer")) == "same-as-last-night"
    table.send("guard", "protect", "villager")
    table.send("witch", "poison", "villager")
    assert table.until("day").out == ["villager"]


def test_the_witch_is_told_of_the_bite_until_her_antidote_is_spent(table):
    table.send("werewolf", "kill", "seer")
    assert table.until("late").refusal(table.move("witch", "save", "guard")) == "bad-target"
    table.send("witch", "save", "seer")
    assert table.until("day").out == []
    table.send("werewolf", "kill", "guard")
    assert table.until("day").out == ["guard"]
    assert table.heard("witch", "attacked") == [{"seat": [3]}]


@pytest.mark.parametrize(
    ("who", "move", "out"),
    [("werewolf", "kill", ["werewolf", "hunter"]), ("witch", "poison", ["hunter"])],
)
def test_the_hunter_shoots_unless_poisoned(table, who, move, out):
    table.send(who, move, "hunter")
    table.until("dawn").send("hunter", "shoot", 1)
    assert table.until("day").out == out


def test_the_village_wins_by_the_vote_and_an_exiled_hunters_shot(table):
    assert table.vote(1).until("day").out == []
    table.vote(1).until("day").vote("hunter").until("dusk").send("hunter", "shoot", 2)
    table.close()
    assert table.game.winner == "village"


@pytest.mark.parametrize(
    ("need", "roles", "winner"),
    [
        ("parity", "werewolf seer villager villager", None),
        ("one-side", "werewolf seer villager villager", "wolves"),
        ("parity", "werewolf seer werewolf witch villager", "wolves"),
        ("one-side", "werewolf seer werewolf witch villager", None),
    ],
)
def test_what_the_wolves_need(library, need, roles, winner):
    table = Table("werewolf", roles=roles, books=library.books, options={"wolves_need": need})
    table.send("werewolf", "kill", "seer")
    assert table.until("day").game.winner == winner

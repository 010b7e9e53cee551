"""`bansha simulate`, and the default tables."""

import json
from collections import Counter

import pytest

from bot.cli import main
from bot.features.computers import trials
from bot.features.computers.trials import wilson
from bot.tools.simulate import command
from phases import Lots, engine
from tests.phases.table import BOOKS, LINE_UPS


@pytest.fixture
def simulate(capsys, monkeypatch):
    monkeypatch.setenv("BANSHA_LANGUAGE", "en")

    def run(line, cores=1):
        monkeypatch.setattr(command, "available_cores", lambda: cores)
        status = main(["simulate", *line.split()])
        return status, *capsys.readouterr()

    return run


def figures(simulate, line, **how):
    status, out, err = simulate(f"{line} --json", **how)
    assert (status, err) == (0, "")
    found = json.loads(out)
    assert found.pop("seconds") > 0
    return found


def test_a_seed_gives_the_same_figures_on_any_number_of_cores(simulate):
    line = "m202 --seats 7 --games 25 --seed"
    alone = figures(simulate, f"{line} 5")
    assert alone == figures(simulate, f"{line} 5", cores=2)
    assert alone["commands"] != figures(simulate, f"{line} 6")["commands"]
    assert alone["games"] == sum(alone["wins"].values()) == sum(alone["lengths"].values()) == 25
    assert sum(role["dealt"] for role in alone["roles"].values()) == 25 * 7


def test_a_table_and_house_rules_are_played(simulate):
    line = "m202 table=whisperer,crow,doctor,knight,taichi,seer {} --games 30 --seed 1"
    usual = figures(simulate, line.format(""))
    hobbled = figures(simulate, line.format("max_conversions=0"))
    assert set(usual["roles"]) == {"whisperer", "crow", "doctor", "knight", "taichi", "seer"}
    assert usual["wins"]["spirit"] == 0
    assert hobbled["wins"]["village"] > usual["wins"]["village"]


def test_games_that_do_not_end_are_counted_apart(simulate, monkeypatch):
    monkeypatch.setattr(trials, "MOST_DAYS", 1)
    found = figures(simulate, "three-body --games 3 --seed 1")
    assert (found["games"], found["cut_off"], sum(found["wins"].values())) == (3, 3, 0)
    assert "left out of the shares: 3" in simulate("three-body --games 3")[1]


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ["95% interval", "Police", "Nights", "not people"]), ("zh-Hant", ["信賴區間", "警察"])],
)
def test_the_report(simulate, language, words):
    status, out, err = simulate(f"three-body language={language} --seats 6 --games 5")
    assert (status, err) == (0, "")
    assert [word for word in words if word not in out] == []


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("chess", "m202, three-body"),
        ("chess.yaml", "chess.yaml: "),
        ("nine --seats 8", ": 9."),
        ("m202 --seats 30", "7 to 16"),
        ("nine --plain elves", "village, wolves"),
        ("m202 --games 0", "at least 1"),
        ("m202 hunt_cots=total", "hunt_cost"),
        ("m202 language=xx", "English"),
        ("m202 table=seer,crow,doctor,knight", "leader"),
        ("three-body table=killer,civilian:5 --seats 8", "6 seats"),
    ],
)
def test_a_bad_request_gets_one_line(simulate, line, complaint):
    status, out, err = simulate(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


@pytest.mark.parametrize("name", ["nine", "预女猎", "預女獵"])
def test_a_shipped_set_up_is_played_by_any_of_its_names(simulate, name):
    found = figures(simulate, f"{name} --games 2 --seed 1")
    assert (found["ruleset"], found["seats"], found["roles"]["witch"]["dealt"]) == ("classic", 9, 2)


def test_a_file_is_played_and_its_mistakes_are_given_with_their_lines(simulate, tmp_path):
    text = """title: Feud
camps: {town: outlast, mob: parity, guests: bystanders}
roles:
  citizen: {camp: town}
  guest: {camp: guests, wins: town}
  thug: {camp: mob, abilities: [kill]}
table: {citizen: 5, guest: 1, thug: 1}
"""
    (path := tmp_path / "feud.yaml").write_text(text)
    found = figures(simulate, f"{path} vote=either --games 20 --seed 1")
    assert found["shared_wins"] == {"guests": found["wins"]["town"]} != {"guests": 0}
    path.write_text(text.replace("[kill]", "[kil]"))
    status, _, err = simulate(str(path))
    assert (status, err.startswith(f"{path}:6: ")) == (2, True)


def test_a_camp_that_is_plain_wins_less(simulate):
    line = "nine --games 25 --seed 1 --plain"
    village, wolves = (figures(simulate, f"{line} {camp}") for camp in ("好人", "wolves"))
    assert village["plain"] == "village"
    assert village["wins"]["village"] + 5 < wolves["wins"]["village"]


def test_wilson_intervals():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_size_has_a_lawful_table(book):
    for size in book.ruleset.default_sizes:
        for seed in range(20):
            game, _ = engine.deal(book, book.line_up(size, Lots(seed)), seed=seed)
            assert len(game.seats) == size


def test_three_body_s_tables_take_no_lots_and_keep_the_post_s():
    book = BOOKS["three-body"]
    for size in book.ruleset.default_sizes:
        assert book.line_up(size, Lots(1)) == book.line_up(size, Lots(2))
    assert Counter(book.line_up(18, Lots(0))) == Counter(LINE_UPS["three-body"].split())


def test_m202_s_table_at_13_is_the_post_s():
    tables = [set(BOOKS["m202"].line_up(13, Lots(seed))) for seed in range(60)]
    assert set().union(*tables) == set(BOOKS["m202"].roles)
    for table in tables:
        assert "fox-spirit" in table
        assert len(table & {"medium", "fox", "seer"}) == 1
        assert ("witch" in table) == ("whisperer" in table) != ("sorcerer" in table)

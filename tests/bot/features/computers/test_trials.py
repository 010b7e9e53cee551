"""Whole games among computers."""

import pytest

from bot.features.computers.trials import Trial, play_many, try_out
from bot.text.library import RuleLibrary
from bot.text.setup_reader import SetupReader
from roles.setups.shipped import shipped_files
from tests.plugins.installing import example, installed

READER = SetupReader(RuleLibrary())


@pytest.mark.parametrize("name", shipped_files())
def test_every_shipped_set_up_is_played_until_only_a_director_could_end_it(name):
    setup = READER.shipped(name)
    totals = try_out(READER.book(setup), games=1)
    assert totals.cut_off == ("manual" in setup.camps.values())
    assert totals.commands > 10


def test_they_play_a_plugin_s_rule_set():
    with installed(example()):
        totals = play_many(RuleLibrary().books["werewolf"], Trial(12, seed=1), range(15))
    assert (set(totals.wins), totals.cut_off) == ({"village", "wolves"}, 0)


def test_a_role_whose_move_never_comes_is_named():
    book = READER.book(
        READER.read("""
title: Short
camps: {town: outlast, mob: parity}
settings: {first: day}
roles:
  citizen: {camp: town}
  sleeper: {camp: town, abilities: [{do: inspect, nights: later}]}
  thug: {camp: mob, abilities: [{do: kill, at: day}]}
table: {citizen: 1, sleeper: 1, thug: 1}
""")
    )
    totals = try_out(book, games=5)
    assert totals.never_able(book) == ["sleeper"]
    assert sum(one.wins for one in totals.shares(book).values()) == 5


def test_no_game_is_begun_once_the_time_is_up():
    assert try_out(READER.book(READER.shipped("six")), games=1000, seconds=0).games == 1

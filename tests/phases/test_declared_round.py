"""A round that a rule set declares: its order, added phases, and days that end early."""

from dataclasses import replace

import pytest

from phases import DAWN, NIGHT, Poll, Round, engine
from phases import commands as do
from phases.declare.checks import DeclarationError
from phases.rulebook import Rulebook
from tests.phases.toy import BOOK, DAY, TOY, toy

paces = pytest.mark.parametrize("pace", ["forum", "live", None])


def phases_of(table, count):
    names = []
    for _ in range(count):
        names.append(table.game.phase)
        table.close()
    return " ".join(names)


def until(table, name):
    while table.game.phase != name:
        table.close()
    return table


def tied(pace="forum"):
    table = until(toy(pace=pace), "day").vote(7, [1, 2]).vote(8, [3, 4])
    return table, table.close()


@paces
@pytest.mark.parametrize(
    ("options", "order"),
    [
        ({}, "dusk night small-hours dawn day dusk night"),
        ({"first": "day"}, "day dusk night small-hours dawn day dusk"),
        ({"meeting": True}, "dusk night small-hours meeting dawn day dusk night small-hours dawn"),
    ],
)
def test_phases_come_as_declared_under_the_house_rules(pace, options, order):
    assert phases_of(toy(pace=pace, **options), len(order.split())) == order


@pytest.mark.parametrize(("first", "numbers"), [("night", (1, 2)), ("day", (1, 1))])
def test_the_first_day_is_day_one(first, numbers):
    scene = until(toy(first=first), "day").scene
    assert (scene.today, scene.tonight) == numbers


def test_a_phase_has_the_length_that_it_declares():
    table, closes = toy(meeting=True), []
    for _ in range(5):
        closes.append(table.closes)
        table.close()
    assert closes == ["Mon 22:00", "Tue 08:00", "Tue 08:10", "Tue 21:00", "Tue 21:30"]


@paces
def test_a_tie_adds_a_runoff_with_its_own_voters_and_candidates(pace):
    table, events = tied(pace)
    assert (table.game.phase, table.heard("all", "nobody-exiled", events)) == ("runoff", [])
    assert table.refusal(do.Cast(7, 8)) == table.refusal(do.Cast(7, None)) == "not-a-voter"
    assert table.refusal(do.Cast(1, 2)) == "no-candidate"
    assert phases_of(table.vote(8, [1]), 2) == "runoff dusk"
    assert table.living == [1, 2, 3, 4, 5, 6, 7]


def test_a_runoff_has_its_hour_and_no_motions_and_takes_no_ballot_meant_for_the_day():
    table, _ = tied()
    assert (table.left, table.motions) == (3600, [])
    assert table.refusal(do.Request(1, "delay")) == "fixed-length"
    assert table.refusal(do.Cast(1, 8), sent=table.now - 5) == "late"


def test_lurking_cards_wait_for_the_runoff_and_go_by_the_day():
    table = until(toy(lurking=True), "day").talk().vote(7, [1, 2]).vote(8, [3, 4])
    table.vote(None, [5, 7, 8]).close()
    assert not table.heard("all", "lurked")
    assert table.named("lurked", table.close()) == ["friend"]


@paces
def test_a_vote_that_is_settled_closes_at_once(pace):
    table = until(toy(pace=pace, majority=True), "day").vote(8, [1, 2, 3, 4])
    assert table.game.phase == "day"
    assert (table.vote(8, [5]).game.phase, table.out) == ("dusk", ["plain"])


def test_a_settled_vote_waits_for_the_end_of_a_pause():
    table = until(toy(majority=True), "day")
    table.do(do.Pause())
    assert table.vote(8, [1, 2, 3, 4, 5]).game.phase == "day"
    table.do(do.Resume())
    assert table.game.phase == "dusk"


@paces
def test_a_move_can_end_the_day_with_no_exile(pace):
    table = until(toy(pace=pace), "day").vote(8)
    table.send(1, "boom")
    assert (table.game.phase, table.game.day, table.out) == ("dusk", 2, ["thug"])


@paces
def test_the_dying_live_through_a_vote_before_their_dawn(pace):
    table = until(toy(pace=pace, meeting=True), "night")
    table.send(1, "kill", 8)
    preview = engine.preview(BOOK, table.game, table.now)
    assert table.named("out", preview) == ["plain"]
    assert (until(table, "meeting").out, table.heard(8, "you-are-out")) == ([], [])
    assert until(table, "day").named("out") == ["plain"]
    assert table.seat(8).out.at_night


@paces
def test_a_day_ended_before_dawn_takes_the_nights_outs_with_it(pace):
    table = toy(pace=pace, meeting=True)
    table.send("friend", "pair", 4, 8)
    until(table, "night").send(1, "kill", 8)
    events = until(table, "meeting").send(2, "boom")
    assert [said["seat"] for said in table.heard("all", "out", events)] == [[2], [4], [8]]
    assert [table.seat(number).out.at_night for number in (2, 4, 8)] == [False, True, True]
    assert (table.game.phase, table.game.day, table.game.blows) == ("dusk", 2, [])


def test_a_phase_of_its_own_takes_its_own_moves_and_their_drafts():
    table = until(toy(), "night")
    assert table.heard("spy", "draft-taken", table.send("spy", "enlist", 7))
    until(table, "small-hours")
    assert table.refusal(table.move(1, "kill", 8)) == "wrong-window"
    assert until(table, "dawn").seat(7).teams == ["gang"]


def test_a_game_keeps_the_data_of_its_rulebook():
    assert toy().game.copy().setup == "data"


@pytest.mark.parametrize(
    ("round_", "complaint"),
    [
        (Round([DAY, NIGHT, DAWN]), "must be in order"),
        (Round([NIGHT, DAWN, DAY], added=[Poll("day")]), "declared twice"),
        (Round([NIGHT, DAWN, DAY.when(moon="full")]), "unknown house rule"),
    ],
)
def test_a_round_that_cannot_be_played_is_refused_at_load(round_, complaint):
    with pytest.raises(DeclarationError, match=complaint):
        Rulebook(replace(TOY, round=round_), [])

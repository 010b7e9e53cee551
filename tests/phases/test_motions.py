"""Acceleration and delay (C3 to C6)."""

import pytest

from phases import Window
from phases import commands as do
from tests.phases.table import HOUR, Table, first_day

both = pytest.mark.parametrize("ruleset", ["m202", "three-body"])
paces = pytest.mark.parametrize("pace", ["forum", "daily", "live"])


def passed(table):
    return [said["motion"] for said in table.heard("all", "motion-passed")]


def request(table, motion, seats):
    for number in seats:
        table.do(do.Request(number, motion))


def thin_out(table, living):
    """Leave so many alive, and nobody the winner."""
    spare = {
        "m202": range(13, 3, -1),
        "three-body": [18, 17, 16, 15, 14, 12, 11, 10, 9, 6, 5, 4, 3, 2],
    }[table.book.name]
    for number in [number for number in spare if number in table.living]:
        if len(table.living) > living:
            table.do(do.PutOut(number, quiet=True))


@pytest.mark.parametrize(("ruleset", "living", "half"), [("m202", 13, 7), ("three-body", 12, 6)])
def test_a_motion_needs_half_the_living(ruleset, living, half):
    table = Table(ruleset)
    thin_out(table, living)
    request(table, "delay", table.living[: half - 1])
    assert passed(table) == []
    request(table, "delay", [table.living[-1]])
    assert passed(table) == ["delay"]


def test_one_request_at_a_time_and_it_can_be_withdrawn():
    table = Table()
    request(table, "delay", range(1, 7))
    request(table, "stage1", [1])
    request(table, None, [2])
    request(table, "delay", [7, 7, 8])
    assert passed(table) == []
    assert table.refusal(do.Request(2, None)) == "nothing-to-withdraw"
    request(table, "delay", [9])
    assert passed(table) == ["delay"]


@pytest.mark.parametrize(("goes", "result"), [(13, ["stage1"]), (6, [])])
def test_requests_are_counted_again_when_a_seat_goes_out(goes, result):
    table = Table()
    request(table, "stage1", range(1, 7))
    table.do(do.GiveCard(goes, "red"))
    assert passed(table) == result
    assert table.refusal(do.Request(goes, "delay")) == "you-are-out"


def test_a_request_for_stage_2_counts_for_stage_1():
    table = Table()
    request(table, "stage2", range(1, 7))
    request(table, "stage1", [7])
    assert (passed(table), table.vote(None).closes) == (["stage1"], "Mon 21:00")


def test_a_passed_motion_stays_passed_for_that_day_only():
    table = Table().carry("stage1")
    request(table, None, range(1, 8))
    request(table, "delay", range(1, 7))
    assert table.closes == "Mon 21:00"
    assert table.until("dusk").refusal(do.Request(7, "delay")) == "no-motion-at-night"
    request(table.until("day"), "delay", [7])
    assert (passed(table), table.closes) == (["stage1"], "Wed 21:00")


@both
@pytest.mark.parametrize(
    ("pace", "when", "before", "offered"),
    [
        ("forum", "Mon 10:00", [], ["stage1", "stage2", "delay"]),
        ("live", "Mon 09:01", [], ["stage1", "stage2", "delay"]),
        ("daily", "Mon 10:00", [], ["stage2", "delay"]),
        ("daily", "Mon 10:00", ["delay"], ["stage1", "stage2"]),
        ("forum", "Mon 10:00", ["stage1"], ["stage2", "delay"]),
        ("forum", "Mon 10:00", ["stage2"], ["delay"]),
        ("forum", "Mon 10:00", ["stage1", "delay"], []),
        ("forum", "Tue 10:00", [], ["stage2", "delay"]),
        ("live", "Mon 09:04", [], ["stage2", "delay"]),
    ],
)
def test_a_motion_that_could_change_nothing_is_not_offered(ruleset, pace, when, before, offered):
    table = Table(ruleset, pace).at(when)
    for motion in before:
        table.carry(motion)
    assert table.motions == offered
    for motion in {"stage1", "stage2", "delay"} - set(offered):
        assert table.refusal(do.Request(1, motion)) == "idle-motion"


@both
@pytest.mark.parametrize(
    ("pace", "order", "closes"),
    [
        ("forum", "stage1 delay", "Tue 21:00"),
        ("forum", "delay stage1", "Tue 21:00"),
        ("forum", "stage2 delay", "Tue 21:00"),
        ("forum", "delay stage2", "Tue 21:00"),
        ("forum", "stage1 stage2", "Mon 21:00"),
        ("forum", "stage1 stage2 delay", "Tue 21:00"),
        ("daily", "delay", "Tue 21:00"),
        ("daily", "stage2", "Mon 21:00"),
        ("daily", "delay stage1", "Mon 21:00"),
        ("daily", "delay stage2", "Mon 21:00"),
        ("daily", "stage2 delay", "Mon 21:00"),
        ("live", "stage1", "Mon 09:03"),
        ("live", "delay", "Mon 09:09"),
        ("live", "stage1 delay", "Mon 09:06"),
        ("live", "delay stage1", "Mon 09:06"),
    ],
)
def test_length_of_a_day_in_whatever_order(ruleset, pace, order, closes):
    table = Table(ruleset, pace)
    for motion in order.split():
        table.wait(20).carry(motion)
    assert (passed(table), table.closes) == (order.split(), closes)


def test_a_motion_gives_notice():
    assert Table(pace="live").at("Mon 09:02:50").carry("stage1").left == 30
    assert Table().carry("delay").at("Tue 20:59").carry("stage1").left == HOUR
    late_evening = Table(closes=22 * 60 + 30).at("Mon 22:15")
    assert late_evening.carry("stage1").closes == "Tue 08:00"


def test_a_delay_after_a_late_stage_1_restores_the_usual_close():
    table = Table().at("Mon 20:40").carry("stage1").at("Mon 21:30").carry("delay")
    assert table.closes == "Tue 21:00"


def test_stage_2_does_not_move_the_close_into_the_past():
    assert Table().at("Tue 10:00").carry("stage2").closes == "Tue 21:00"


@both
@pytest.mark.parametrize(("pace", "countdown"), [("forum", 60), ("daily", 60), ("live", 10)])
def test_the_last_ballot_starts_a_countdown_in_which_ballots_may_change(ruleset, pace, countdown):
    table = first_day(ruleset, pace).carry("stage2")
    table.vote(13, table.living[:-1])
    assert table.left > countdown
    assert table.vote(None, table.living[-1:]).left == countdown
    assert table.wait(countdown - 1).vote(12).left == 1
    table.wait(1)
    assert table.out == [table.roles[11]]


def test_stage_1_does_not_close_on_the_last_ballot():
    assert Table().carry("stage1").vote(None).closes == "Mon 21:00"


def test_a_countdown_does_not_lengthen_the_day():
    assert Table().carry("stage2").at("Mon 20:59:30").vote(None).closes == "Mon 21:00"


def test_a_dropped_ballot_stops_the_countdown():
    table = first_day().carry("stage2").vote("crow")
    table.do(do.GiveCard(table.number("crow"), "red"))
    assert table.closes == "Wed 21:00"
    assert table.wait(HOUR).vote(None).left == 60


def test_stage_2_closes_a_day_without_a_vote():
    table = first_day().until("dusk")
    table.send("whisperer", "convert", "crow")
    table.until("day").carry("stage2").send("knight", "duel", "crow")
    assert table.left == 60


@paces
@pytest.mark.parametrize("order", [("stage2", "delay"), ("delay", "stage2")])
def test_a_delay_switches_the_early_close_off(pace, order):
    table = Table(pace=pace)
    usual = table.closes
    table.vote(None).carry(order[0]).carry(order[1])
    assert table.closes == usual
    assert table.refusal(do.Request(1, "delay")) == "idle-motion"


@pytest.mark.parametrize(
    ("ruleset", "living", "units", "closes_early"),
    [
        ("m202", 7, 2, False),
        ("m202", 6, 1, False),
        ("m202", 4, 1, False),
        ("m202", 3, 1, True),
        ("three-body", 10, 2, False),
        ("three-body", 9, 1, False),
        ("three-body", 5, 1, False),
        ("three-body", 4, 1, True),
    ],
)
@pytest.mark.parametrize(("pace", "lengths"), [("forum", (12, 36)), ("live", (0.05, 0.1))])
def test_automatic_stages(ruleset, living, units, closes_early, pace, lengths):
    table = Table(ruleset, pace, options={"lurking": False})
    thin_out(table, living)
    assert table.left == lengths[1] * HOUR, "a stage begins only with the next day"
    assert table.until("day").left == lengths[units - 1] * HOUR
    assert (table.vote(None).left <= 60) == closes_early


def test_an_automatic_stage_and_a_voted_one_do_not_add_up():
    table = Table(options={"lurking": False})
    thin_out(table, 6)
    table.until("day").carry("delay")
    assert (table.closes, table.motions) == ("Thu 21:00", [])
    assert table.until("day").carry("stage2").closes == "Fri 21:00"


def test_the_director_grants_and_vetoes():
    table = Table()
    table.do(do.RuleOnMotion("stage2", grant=True))
    assert table.vote(None).left == 60
    table.do(do.RuleOnMotion("stage2", grant=False))
    assert table.closes == "Mon 21:00"
    table.do(do.RuleOnMotion("stage1", grant=False))
    assert table.closes == "Tue 21:00"
    assert table.refusal(do.Request(1, "stage1")) == "vetoed"
    assert "stage1" in table.until("day").motions


def test_vetoing_a_delay_gives_notice():
    table = Table().carry("delay").at("Wed 10:00")
    table.do(do.RuleOnMotion("delay", grant=False))
    assert table.closes == "Wed 11:00"
    assert table.at("Wed 10:59").game.window is Window.DAY


def test_the_receipt_of_a_request_says_which_one_it_replaced():
    table = Table()
    for motion in "stage1", "stage1", "delay":
        table.do(do.Request(1, motion))
    replaced = [said.get("replaced") for said in table.heard(1, "request-taken")]
    assert replaced == [None, None, "stage1"]

"""Pauses, outages, lateness, extensions and the hold (C8, C9)."""

import pytest

from phases import Window
from phases import commands as do
from phases.clock import deadlines
from tests.phases.table import HOUR, MINUTE, Table, first_day

both = pytest.mark.parametrize("ruleset", ["m202", "three-body"])
paces = pytest.mark.parametrize("pace", ["forum", "daily", "live"])


def pause_for(table, seconds):
    table.do(do.Pause())
    table.wait(seconds).do(do.Resume())
    return table


def go_down_for(table, seconds):
    table.now += seconds
    events = table.do(do.Outage(table.now - seconds, table.now))
    table.wait(0)
    return events


@both
@paces
@pytest.mark.parametrize("window", ["day", "night", "dawn"])
def test_a_pause_keeps_the_time_that_was_left(ruleset, pace, window):
    table = Table(ruleset, pace).until(window).wait(10)
    left, turn = table.left, table.game.turn
    table.do(do.Pause())
    table.game = table.game.copy()
    table.now += 48 * HOUR + 7 * MINUTE
    assert deadlines.next_due(table.game) is None
    assert table.do(do.Tick()) == []
    table.do(do.Resume())
    assert (table.left, table.game.turn) == (left, turn)


def test_pause_and_resume_come_in_turn():
    table = Table()
    assert table.refusal(do.Resume()) == "not-paused"
    table.do(do.Pause())
    assert table.refusal(do.Pause()) == "already-paused"


def test_a_pause_takes_ballots_and_night_moves_but_no_instant_move():
    table = first_day("three-body")
    table.do(do.Pause())
    table.wait(72 * HOUR).vote("sapper")
    assert table.refusal(table.move("mine", "detonate", 13)) == "paused"
    table.do(do.Close())
    table.wait(72 * HOUR).send("killer", "kill", "sniper")
    table.do(do.Resume())
    assert table.until("day").out == ["sniper", "sapper"]


def test_a_window_opened_in_a_pause_has_its_whole_length():
    table = Table(pace="live")
    table.do(do.Pause())
    table.wait(HOUR).do(do.Close())
    table.wait(HOUR).do(do.Resume())
    assert (table.game.window, table.left) == (Window.DUSK, 30)


def test_a_pause_does_not_push_the_close_into_sleeping_hours():
    assert pause_for(Table(), 3 * HOUR).closes == "Wed 08:00"


def test_nor_does_a_pause_in_a_countdown_that_is_then_stopped():
    table = pause_for(Table().carry("stage2").vote(None), 3 * HOUR)
    assert table.left == 60
    table.do(do.ClearBallot(1))
    assert table.closes == "Tue 08:00"


def test_a_motion_keeps_the_time_that_a_pause_added():
    assert pause_for(Table(), HOUR).carry("stage1").closes == "Mon 22:00"
    assert pause_for(Table(), HOUR).carry("delay").closes == "Wed 22:00"


@both
@paces
def test_a_typed_move_goes_by_its_date_and_a_press_by_its_arrival(ruleset, pace):
    table = Table(ruleset, pace).until("night")
    deadline = table.game.clock.deadline
    table.now = deadline + 5
    kill = table.move(1, "kill", 13)
    assert table.refusal(kill) == "late"
    assert table.refusal(kill, sent=deadline + 1) == "late"
    table.do(kill, sent=deadline - 1)
    assert table.until("day").out == [table.roles[12]]


@pytest.mark.parametrize("command", [do.Cast(1, None), do.Request(1, "delay"), do.Post(1)])
def test_the_day_takes_nothing_after_its_deadline(command):
    table = Table()
    table.now = table.game.clock.deadline + 1
    assert table.refusal(command) == "late"


@both
@pytest.mark.parametrize(("pace", "grace"), [("forum", 600), ("daily", 600), ("live", 30)])
@pytest.mark.parametrize("window", ["day", "night", "dawn"])
def test_a_deadline_missed_in_an_outage_gets_a_grace(ruleset, pace, grace, window):
    table = Table(ruleset, pace).until(window)
    turn = table.game.turn
    events = go_down_for(table.wait(table.left - 5), 61)
    assert table.heard("all", "outage", events) == [{"at": table.now + grace}]
    assert table.wait(grace - 1).game.turn == turn
    assert table.wait(1).game.turn == turn + 1


def test_presses_are_taken_again_in_the_grace():
    table = first_day()
    go_down_for(table.at("Thu 20:00"), 2 * HOUR)
    table.wait(MINUTE).vote("crow").close()
    assert table.out == ["crow"]


@pytest.mark.parametrize(("hours", "told"), [(24, []), (25, [{}])])
def test_an_outage_of_over_a_day_is_said_to_lose_messages_too(hours, told):
    table = Table()
    assert table.heard("all", "messages-lost", go_down_for(table, hours * HOUR)) == told


def test_a_minute_down_is_no_outage():
    table = Table().at("Tue 20:59:30")
    assert go_down_for(table, 60) == []
    assert table.game.window is Window.DUSK


def test_an_outage_that_leaves_time_enough_is_told_and_moves_nothing():
    table = Table()
    assert [event.kind for event in go_down_for(table, 5 * HOUR)] == ["outage"]
    assert table.closes == "Tue 21:00"


@pytest.mark.parametrize(
    ("down", "back", "closes"),
    [
        ("Tue 20:00", "Tue 20:02", "Tue 21:00"),
        ("Tue 20:55", "Tue 20:57", "Tue 21:07"),
        ("Tue 19:58", "Tue 20:58", "Tue 21:58"),
        ("Tue 17:58", "Tue 20:58", "Wed 08:58"),
        ("Tue 20:00", "Wed 02:00", "Wed 09:00"),
        ("Mon 10:00", "Tue 16:00", "Tue 22:00"),
    ],
)
def test_a_day_has_what_an_outage_took_up_to_six_waking_hours(down, back, closes):
    table = Table().at(down)
    go_down_for(table, table.moment(back) - table.now)
    assert table.closes == closes


def test_a_night_has_what_an_outage_took_up_to_its_least_length():
    table = Table("three-body").until("night")
    go_down_for(table, table.left - 20)
    assert table.left == 150 * MINUTE


def test_an_outage_gives_the_director_his_look_at_a_held_result_again():
    table = Table(hold=HOUR).at("Tue 21:10")
    go_down_for(table, 55 * MINUTE)
    assert table.reading(table.game.clock.held_until) == "Tue 22:55"


@both
@paces
def test_a_long_silence_never_runs_through_several_windows(ruleset, pace):
    table = Table(ruleset, pace)
    for turn in range(2, 8):
        table.now += 100 * HOUR
        assert table.wait(0).game.turn == turn
        assert table.left >= 30


@pytest.mark.parametrize(
    ("ruleset", "pace", "late_by", "least"),
    [
        ("m202", "live", 20, 75),
        ("three-body", "live", 20, 135),
        ("m202", "forum", 100 * MINUTE, 90 * MINUTE),
        ("three-body", "daily", 10 * HOUR, 150 * MINUTE),
    ],
)
def test_a_window_whose_panels_went_out_late_gets_its_least_length(ruleset, pace, late_by, least):
    table = Table(ruleset, pace).until("night").wait(late_by)
    table.do(do.PanelsLate(table.game.turn))
    assert table.left == least
    assert table.refusal(do.PanelsLate(table.game.turn - 1)) == "window-closed"


def test_late_panels_do_not_move_a_window_that_has_time_enough():
    table = Table().until("night").wait(MINUTE)
    table.do(do.PanelsLate(table.game.turn))
    assert table.closes == "Wed 00:00"


def test_an_extension_respects_sleeping_hours_and_a_set_time_need_not():
    table = Table()
    table.do(do.Extend(HOUR))
    assert table.closes == "Tue 22:00"
    table.do(do.Extend(2 * HOUR))
    assert table.closes == "Wed 08:00"
    table.do(do.SetDeadline(table.moment("Wed 01:00")))
    assert table.closes == "Wed 01:00"
    assert table.refusal(do.SetDeadline(table.now)) == "bad-deadline"


@pytest.mark.parametrize("seconds", [0, -60, 400 * 24 * HOUR, 1e18, float("inf"), float("nan")])
def test_a_senseless_extension_is_refused(seconds):
    assert Table().refusal(do.Extend(seconds)) == "bad-deadline"


def test_a_held_result_waits_for_the_director_and_takes_only_his_changes():
    table = first_day(hold=600).vote("crow")
    table.wait(table.left + 599)
    assert (table.game.window, table.out) == (Window.DAY, [])
    assert table.refusal(do.Cast(1, None)) == "late"
    for voter in range(1, 10):
        table.do(do.Cast(voter, table.number("taichi"), proxy=True))
    assert table.wait(1).out == ["taichi"]


def test_the_director_lets_a_held_result_out_early():
    table = Table(hold=600).at("Tue 21:02")
    assert table.heard("all", "held") == [{"at": table.moment("Tue 21:10")}]
    table.do(do.Close())
    assert (table.game.window, table.closes) == (Window.DUSK, "Tue 22:00")


def test_a_pause_stops_the_hold_and_does_not_reopen_the_window():
    table = pause_for(Table(hold=600).at("Tue 21:02"), HOUR)
    assert table.refusal(do.Cast(1, None)) == "late"
    assert table.at("Tue 22:09").game.window is Window.DAY
    assert table.at("Tue 22:10").game.window is Window.DUSK


def test_an_extension_reopens_a_held_window():
    table = first_day(hold=600).at("Thu 21:05")
    table.do(do.Extend(30 * MINUTE))
    assert table.vote("crow").closes == "Thu 21:35"
    assert table.at("Thu 21:44").out == []
    assert table.at("Thu 21:45").out == ["crow"]


@pytest.mark.parametrize("command", [do.Tick(), do.Pause(), do.Extend(60), do.Request(1, "delay")])
def test_a_script_has_no_clock(command):
    assert Table(pace=None).refusal(command) == "no-clock"

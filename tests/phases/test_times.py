"""The table of times, and when days and night windows close (C1, C2, C7)."""

from datetime import UTC, date, datetime

import pytest

from phases import Window
from phases import commands as do
from tests.phases.table import HOUR, MINUTE, Table

both = pytest.mark.parametrize("ruleset", ["m202", "three-body"])


def usual(evening, morning):
    return [f"{evening} 22:00", f"{morning} 00:00", f"{morning} 08:00", f"{morning} 09:00"]


def windows_of(ruleset, hours):
    """Three-Body's night takes the place of the first three windows."""
    return hours if ruleset == "m202" else hours[2:]


ROWS = {
    "nothing passes": ("Mon 09:00", [], False, "Tue 21:00", usual("Tue", "Wed")),
    "stage 1": ("Mon 14:00", ["stage1"], False, "Mon 21:00", usual("Mon", "Tue")),
    "late stage 1": (
        "Mon 20:40",
        ["stage1"],
        False,
        "Mon 21:40",
        ["Mon 22:10", "Tue 00:00", "Tue 08:00", "Tue 09:00"],
    ),
    "delay": ("Mon 14:00", ["delay"], False, "Wed 21:00", usual("Wed", "Thu")),
    "delay, stage 1": ("Mon 14:00", ["delay", "stage1"], False, "Tue 21:00", usual("Tue", "Wed")),
    "stage 2 in the morning": (
        "Mon 10:00",
        ["stage2"],
        True,
        "Mon 10:01",
        ["Mon 10:31", "Mon 12:01", "Mon 12:31", "Mon 13:01"],
    ),
    "stage 2 in the afternoon": ("Mon 16:00", ["stage2"], True, "Mon 16:01", usual("Mon", "Tue")),
    "stage 2 in sleeping hours": (
        "Tue 02:00",
        ["stage2"],
        True,
        "Tue 08:00",
        ["Tue 08:30", "Tue 10:00", "Tue 10:30", "Tue 11:00"],
    ),
}


@both
@pytest.mark.parametrize(
    ("when", "passed", "ballots", "closes", "night"), ROWS.values(), ids=list(ROWS)
)
def test_table_of_times(ruleset, when, passed, ballots, closes, night):
    table = Table(ruleset).at(when)
    for motion in passed:
        table.carry(motion)
    if ballots:
        table.vote(None)
    assert table.closes == closes
    assert table.night_hours() == windows_of(ruleset, night)
    assert (table.game.day, table.reading(table.now)) == (1, night[-1])


@both
def test_day_after_a_short_night_runs_to_the_next_evening(ruleset):
    table = Table(ruleset).at("Mon 10:00").carry("stage2").vote(None).until("day")
    assert (table.reading(table.now), table.closes) == ("Mon 13:01", "Tue 21:00")


@both
def test_daily_pace(ruleset):
    table = Table(ruleset, "daily")
    assert table.closes == "Mon 21:00"
    assert table.night_hours() == windows_of(ruleset, usual("Mon", "Tue"))
    assert table.closes == "Tue 21:00"


@pytest.mark.parametrize(
    ("ruleset", "lengths"), [("m202", [360, 30, 75, 30, 30]), ("three-body", [360, 135, 30])]
)
@pytest.mark.parametrize("begin", ["Mon 09:00", "Mon 22:58", "Tue 03:00"])
def test_live_pace_knows_no_hours(ruleset, lengths, begin):
    table = Table(ruleset, "live", begin=begin)
    for length in lengths * 2:
        assert table.left == length
        table.close()


def test_hours_are_shanghais_by_default():
    closes = datetime.fromtimestamp(Table().game.clock.deadline, UTC)
    assert closes == datetime(2027, 1, 5, 13, tzinfo=UTC)


@both
def test_nine_in_the_evening_stays_so_when_summer_time_begins(ruleset):
    table = Table(ruleset, zone="Europe/Berlin", monday=date(2027, 3, 22), begin="Sat 09:00")
    assert table.game.clock.deadline == datetime(2027, 3, 28, 19, tzinfo=UTC).timestamp()
    assert (table.closes, table.left) == ("Sun 21:00", 35 * HOUR)


@pytest.mark.parametrize(("monday", "hours"), [(date(2027, 3, 22), 11), (date(2027, 10, 25), 13)])
def test_the_night_in_which_the_clocks_change_keeps_its_hours(monday, hours):
    table = Table("m202", "daily", zone="Europe/Berlin", monday=monday, begin="Sat 09:00")
    assert table.night_hours() == usual("Sat", "Sun")
    assert table.now - table.moment("Sat 21:00") == hours * HOUR


def test_hours_and_lengths_are_settings():
    table = Table("m202", "daily", opens=10 * 60, closes=20 * 60, begin="Mon 10:00")
    assert table.closes == "Mon 20:00"
    assert table.night_hours()[-1] == "Tue 10:00"
    table = Table("m202", "live", unit=60, lengths={Window.DUSK: 5})
    assert table.left == 120
    assert table.until("dusk").left == 5


@pytest.mark.parametrize(
    ("begin", "daily", "forum"),
    [
        ("Mon 03:00", "Mon 21:00", "Tue 21:00"),
        ("Mon 15:00", "Mon 21:00", "Tue 21:00"),
        ("Mon 15:00:01", "Tue 21:00", "Wed 21:00"),
        ("Mon 21:00", "Tue 21:00", "Wed 21:00"),
        ("Mon 23:30", "Tue 21:00", "Wed 21:00"),
    ],
)
def test_a_day_that_opens_off_the_hour_has_six_hours_at_least(begin, daily, forum):
    assert Table(pace="daily", begin=begin).closes == daily
    assert Table(pace="forum", begin=begin).closes == forum


@pytest.mark.parametrize(
    ("last_ballot", "closes"),
    [("Mon 22:58", "Mon 22:59"), ("Mon 23:00", "Tue 08:00"), ("Tue 07:59:30", "Tue 08:00:30")],
)
def test_a_day_waits_out_the_sleeping_hours(last_ballot, closes):
    assert Table().at(last_ballot).carry("stage2").vote(None).closes == closes


@both
@pytest.mark.parametrize(
    ("closed", "night"),
    [
        ("Tue 08:00", ["Tue 08:30", "Tue 10:00", "Tue 10:30", "Tue 11:00"]),
        ("Mon 11:59", ["Mon 12:29", "Mon 13:59", "Mon 14:29", "Mon 14:59"]),
        ("Mon 12:00", usual("Mon", "Tue")),
        ("Mon 22:50", ["Mon 23:20", "Tue 00:50", "Tue 08:00", "Tue 09:00"]),
        ("Mon 23:30", ["Tue 08:30", "Tue 10:00", "Tue 10:30", "Tue 11:00"]),
        ("Tue 03:00", ["Tue 08:30", "Tue 10:00", "Tue 10:30", "Tue 11:00"]),
    ],
)
def test_night_after_the_director_closes_the_day(ruleset, closed, night):
    table = Table(ruleset).at(closed)
    table.do(do.Close())
    assert [table.closes, *table.night_hours()] == windows_of(ruleset, night)


def test_next_closes_one_window_and_the_rest_keep_their_hours():
    table = Table().at("Tue 21:10")
    table.do(do.Close())
    assert (table.game.window, table.closes) == (Window.NIGHT, "Wed 00:00")


def test_next_pressed_twice_closes_one_window():
    table = Table()
    press = do.Close(table.game.turn)
    table.do(press)
    assert table.refusal(press) == "window-closed"


def test_a_sweep_a_few_seconds_late_does_not_push_the_hours_along():
    table = Table().at("Mon 10:00").carry("stage2").vote(None)
    for closes in "Mon 10:31", "Mon 12:01", "Mon 12:31", "Mon 13:01", "Tue 21:00":
        table.now = table.game.clock.deadline + 5
        table.do(do.Tick())
        assert table.closes == closes


def test_a_late_sweep_does_not_use_up_a_brief_window():
    table = Table(lengths={Window.DUSK: 30}).at("Mon 10:00").carry("stage2").vote(None)
    table.now += MINUTE + 45
    table.do(do.Tick())
    assert (table.game.window, table.left) == (Window.DUSK, 30)


def test_windows_run_in_full_when_nobody_needs_them():
    table = Table(roles="sorcerer general tea-master agent")
    assert table.night_hours() == usual("Tue", "Wed")


def test_a_window_stays_open_when_every_move_is_in():
    table = Table("three-body", roles="killer police civilian civilian").until("night")
    table.send("killer", "kill", 3)
    table.send("police", "check", 3)
    table.at("Wed 07:59")
    table.send("police", "check", "killer")
    assert table.game.window is Window.NIGHT
    assert not table.heard("police", "checked")
    table.at("Wed 08:00")
    assert table.heard("police", "checked") == [{"seat": [1], "result": "killer"}]

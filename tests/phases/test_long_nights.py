"""Under long nights no window is brief, and none can be slept through."""

import pytest

from phases import Window
from phases import commands as do
from phases.clock import timetable
from tests.phases.table import BOOKS, HOUR, Table

QUIET = {"lurking": False}


def test_the_usual_hours():
    table = Table(options=QUIET, long_nights=True)
    assert table.night_hours() == ["Wed 00:00", "Wed 09:00", "Wed 12:00", "Wed 15:00"]
    assert table.closes == "Thu 21:00"


@pytest.mark.parametrize("ruleset", ["m202", "three-body"])
@pytest.mark.parametrize("hours", range(1, 25))
def test_whenever_the_day_closes(ruleset, hours):
    table = Table(ruleset, options=QUIET, long_nights=True).wait(hours * HOUR)
    table.do(do.Close())
    while table.game.window is not Window.DAY:
        clock = table.game.clock
        assert table.left >= 3 * HOUR
        assert timetable.after_waking(clock.pace, table.now, HOUR) <= clock.deadline
        table.close()


def test_a_live_game_is_not_slowed():
    assert Table(pace="live", long_nights=True).until("night").left == 75


@pytest.mark.parametrize("long_nights", [False, True])
@pytest.mark.parametrize("pace", ["forum", "daily", "live"])
def test_the_timetable_gives_the_hours_that_a_game_then_keeps(pace, long_nights):
    table = Table(pace=pace, options=QUIET, long_nights=long_nights)
    planned = timetable.usual_round(table.game.clock.pace, table.now, BOOKS["m202"].windows)
    assert [*map(table.reading, planned.values())] == [table.closes, *table.night_hours()]

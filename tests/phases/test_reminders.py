"""Who is reminded, of what, and how often."""

import pytest

from phases import commands as do
from tests.phases.table import HOUR, Table

paces = pytest.mark.parametrize("pace", ["forum", "daily", "live"])


def reminded(events, kind):
    return [number for event in events if event.kind == kind for number in event.seats]


@paces
@pytest.mark.parametrize("ruleset", ["m202", "three-body"])
def test_seats_without_a_ballot_are_reminded_once_and_in_time(ruleset, pace):
    table = Table(ruleset, pace, options={"lurking": False})
    table.vote(None, table.living[2:])
    assert reminded(table.wait(table.left / 2).events, "remind-ballot") == []
    assert reminded(table.wait(table.left - 30).events, "remind-ballot") == [1, 2]
    assert reminded(table.close(), "remind-ballot") == []


def test_a_seat_short_of_posts_is_warned_before_it_is_carded():
    table = Table().talk(but=[3]).vote(None)
    table.do(do.Post(3))
    assert reminded(table.at("Tue 20:00").events, "remind-posts") == [3]
    assert table.heard(3, "remind-posts")[0]["posts"] == 1


def test_a_day_cut_short_still_has_its_reminder():
    table = Table().at("Mon 20:40").carry("stage1")
    assert reminded(table.close(), "remind-ballot") == table.living


@paces
def test_a_team_is_reminded_until_any_member_has_moved(pace):
    table = Table("three-body", pace).until("night")
    table.send(2, "kill", 13)
    table.send("doctor", "protect", 13)
    roles = [table.seat(number).role for number in reminded(table.close(), "remind-move")]
    assert roles == ["police", "police", "butterfly", "sapper"]


@paces
def test_a_reminder_survives_a_pause(pace):
    table = Table("m202", pace).until("night").wait(10)
    table.do(do.Pause())
    table.wait(48 * HOUR).do(do.Resume())
    assert reminded(table.close(), "remind-move").count(table.number("seer")) == 1


def test_a_pause_does_not_repeat_a_reminder():
    table = Table(options={"lurking": False}).at("Tue 20:00")
    table.do(do.Pause())
    table.wait(HOUR).do(do.Resume())
    table.close()
    assert reminded(table.events, "remind-ballot") == table.living

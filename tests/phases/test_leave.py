"""A player on leave gets no lurking cards (C12)."""

import pytest

from phases import commands as do
from phases.view import view
from tests.phases.table import HOUR, Table

AWAY = 13


def silent_day(table):
    """All but one seat do what the day asks of them. Gives that seat's yellow cards."""
    others = [number for number in table.living if number != AWAY]
    table.talk(but=[AWAY]).vote(None, others).until("day")
    return table.seat(AWAY).cards.yellow


def test_leave_covers_each_day_that_it_touches_and_no_later_one():
    table = Table()
    table.do(do.TakeLeave(AWAY, table.moment("Wed 10:00")))
    assert view(table.book, table.game).seat(AWAY).away_until == table.moment("Wed 10:00")
    assert [silent_day(table) for _ in range(3)] == [0, 0, 2]


def test_he_is_not_reminded_while_away():
    table = Table()
    table.do(do.TakeLeave(AWAY, table.moment("Wed 10:00")))
    table.close()
    assert table.heard(12, "remind-posts")
    assert not table.heard(AWAY, "remind-posts") + table.heard(AWAY, "remind-ballot")


@pytest.mark.parametrize(("ending", "cards"), [(do.EndLeave, [0, 2]), (do.RefuseLeave, [2])])
def test_coming_back_still_excuses_that_day_and_a_refusal_does_not(ending, cards):
    table = Table()
    table.do(do.TakeLeave(AWAY, table.moment("Sun 10:00")))
    table.wait(HOUR).do(ending(AWAY))
    assert table.refusal(do.EndLeave(AWAY)) == "not-on-leave"
    assert [silent_day(table) for _ in cards] == cards


@pytest.mark.parametrize("hours", [-1, 0, 15 * 24])
def test_leave_ends_in_the_future_and_within_its_limit(hours):
    table = Table()
    assert table.refusal(do.TakeLeave(AWAY, table.now + hours * HOUR)) == "bad-leave"


def test_a_seat_that_fell_tonight_is_answered_as_a_living_one():
    table = Table(options={"lurking": False}).until("night")
    table.send("whisperer", "kill", "general")
    table.until("dawn").do(do.TakeLeave(table.number("general"), table.now + HOUR))
    assert table.out == table.named("on-leave") == ["general"]

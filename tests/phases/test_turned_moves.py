"""Swaps, redirects and visits."""

import pytest

from tests.phases.toy import toy


def night():
    return toy(pace=None).until("night")


@pytest.mark.parametrize(
    ("swap", "turn", "falls"),
    [((7, 8), None, 7), ((5, 7), None, 8), (None, (1, 6), 6), ((6, 7), (1, 6), 7)],
)
def test_a_move_acts_on_the_seat_that_it_is_turned_to(swap, turn, falls):
    table = night()
    table.send(1, "kill", 8)
    for name, seats in ("swap", swap), ("turn", turn):
        if seats:
            table.send("juggler", name, *seats)
    assert set(range(1, 9)) - set(table.until("day").living) == {falls}


def test_a_swap_is_for_one_night():
    table = night()
    table.send("juggler", "swap", 7, 8)
    table.until("day").until("night").send(1, "kill", 8)
    assert not table.until("day").seat(8).alive


def test_visits_of_any_step_go_to_the_seat_acted_on_and_a_result_names_the_seat_named():
    table = night()
    table.send("juggler", "swap", 7, 8)
    table.send("spy", "watch", 8)
    table.send(2, "kill", 8)
    assert table.heard("spy", "watched", table.close()) == [{"seat": [8], "seats": [2, 3, 4]}]


def test_an_unseen_move_makes_no_visit():
    table = night()
    table.send("juggler", "gag", 8)
    table.send("spy", "watch", 8)
    assert table.heard("spy", "watched", table.close())[0]["seats"] == [4]

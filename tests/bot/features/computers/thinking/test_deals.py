"""Sets of deals, held against plain counting."""

import random
from itertools import combinations

import pytest

from bot.features.computers.thinking.deals import MOST_DEALS, Deals


def test_the_chances_are_those_of_weighing_each_deal_by_itself():
    rng, deals = random.Random(1), Deals(8, {8: True}, [3])
    doubts = {frozenset({8, *seats}): 0 for seats in combinations(range(1, 8), 2)}
    for _ in range(9):
        (one, other), points = rng.sample(range(1, 9), 2), rng.randint(1, 4)
        deals.doubt(deals.outsider(one) & deals.of_crowd(other), points)
        for deal in doubts:
            doubts[deal] += points * (one in deal and other not in deal)
    weights = {deal: 0.5 ** (doubt / 2) for deal, doubt in doubts.items() if 1 not in deal}
    for seat, chance in deals.chances(deals.of_crowd(1)).items():
        weight = sum(weight for deal, weight in weights.items() if seat in deal)
        assert chance == pytest.approx(weight / sum(weights.values()), abs=0.01)


def test_counting_the_crowd_among_some_seats():
    deals = Deals(5, {}, [2])
    assert deals.more_of_crowd_than(1, [1, 2]) == deals.of_crowd(1) & deals.of_crowd(2)
    assert deals.more_of_crowd_than(0, [1, 2, 3]) == deals.all


def test_a_table_of_thirty_has_a_bounded_number_of_deals():
    deals = Deals(30, {}, range(6, 11))
    assert deals.all.bit_count() <= MOST_DEALS
    assert sum(deals.chances(deals.all).values()) == pytest.approx(8)

"""The search for a fair fight, on made-up win rates."""

from collections import Counter
from random import Random

import pytest

from game.lab.fair.search import Search, Trial


def searched(rates, seed=1, sides=2):
    """A rate of None is a value at which nobody ever wins."""
    search, rng = Search([Trial(value, sides) for value in rates]), Random(seed)
    while search.games < 1000 and (batch := search.next_games()):
        for trial in batch:
            search.add(trial, None if rates[trial.value] is None else rng.random() < rates[trial.value])
    return search


SLOPE = dict(enumerate((0.98, 0.96, 0.94, 0.9, 0.85, 0.75, 0.5, 0.25, 0.1, 0.05)))


@pytest.mark.parametrize("rates", [SLOPE, {value: 1 - rate for value, rate in SLOPE.items()}])
def test_it_halves_its_way_to_the_even_value_whichever_way_the_setting_pushes(rates):
    search = searched(rates)
    assert (search.result, search.fair.value, [each.value for each in search.tried]) == ("fair", 6, [0, 4, 6, 9])


def test_values_with_no_order_are_all_tried():
    search = searched({"a": 0.9, "b": 0.5, "c": 0.9})
    assert (search.fair.value, len(search.tried), search.makes_no_difference) == ("b", 3, False)


@pytest.mark.parametrize(
    ("rates", "alike"),
    [((0.95, 0.9, 0.85, 0.1, 0.05), False), ((1, 0.9, 0.8, 0.7), False), ((0.95, 0.95, 0.95, 0.95), True)],
    ids=["a jump", "too weak", "no effect"],
)
def test_it_says_when_no_value_is_fair_and_whether_the_setting_matters(rates, alike):
    search = searched(dict(enumerate(rates)))
    assert (search.result, search.makes_no_difference) == ("none", alike)


def test_a_value_that_nobody_wins_at_is_not_a_fair_fight():
    assert searched({1: None, 2: 0.05, 3: 0.5, 4: 0.95}).fair.value == 3
    assert searched({1: None, 2: None, 3: None}).result == "none"


def test_with_four_sides_a_quarter_is_fair():
    assert searched({"a": 0.55, "b": 0.25}, sides=4).fair.value == "b"


@pytest.mark.soak
@pytest.mark.parametrize(
    ("rates", "wrong"), [((0.9, 0.65, 0.65, 0.35, 0.35, 0.1), "fair"), ((0.9, 0.8, 0.55, 0.2, 0.1), "none")]
)
def test_it_is_wrong_no_more_often_than_it_says_even_at_the_edges(rates, wrong):
    results = Counter(searched(dict(enumerate(rates)), seed).result for seed in range(200))
    assert results[wrong] <= 10

"""Where a boat goes when it is pointed somewhere."""

from random import Random

import pytest

from game.core.space import flat_distance
from game.rules.common.piloting import THERE
from tests.drivers.classic.riverside import Riverside, boat, hand, onlookers, spider, thrown
from tests.drivers.pointing import promised, routed


def under_control(x, y, *others):
    river = Riverside(*boat(x, y, hand("Ann", s=5), hand("Bea", s=5)), *others, *onlookers())
    river.do("row", "boat", dice=thrown("misfire"))
    return river, river.option("steer", "boat")


def test_it_is_rowed_round_the_pier():
    river, steer = under_control(20, 22)
    assert river.game.preview(steer.plan([(28.0, 23.0, 0.0)])).notes
    voyage = river.game.preview(routed(steer, 28, 23))
    assert (voyage.notes, voyage.path[-1]) == ((), (28, 23, 0))


def test_it_gives_a_spider_a_wide_berth():
    river, steer = under_control(5, 24, spider(9.5, 26.2))
    assert river.game.preview(steer.plan([(14.0, 24.0, 0.0)])).pins
    voyage = river.game.preview(routed(steer, 14, 24))
    assert (voyage.pins, voyage.path[-1]) == ((), (14, 24, 0))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 20))])
def test_every_point_of_its_area_is_reached(seed):
    rng = Random(seed)
    river, steer = under_control(rng.uniform(15, 20), rng.uniform(20.2, 27.8))
    points = promised(steer.bands()[0], river["boat"].pos, rng, 20)
    assert points
    for point in points:
        assert flat_distance(river.game.preview(routed(steer, *point)).path[-1], point) <= THERE, point

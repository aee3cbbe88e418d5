"""The shares of scatter directions, against trying every face of the die."""

from collections import Counter
from fractions import Fraction

import pytest

from game.core.space import ahead, flat_distance
from game.table.scatter import share_covering, shares, ways_within

START = (10.0, 10.0, 0.0)


@pytest.mark.parametrize("base", [(10.0, 10.0), (11.3, 10.2), (7.1, 12.9), (10.2, 4.4), (30.0, 10.0)])
@pytest.mark.parametrize(("distance", "radius"), [(0, 2), (2, 2), (4, 2), (6, 1.5), (1, 0.25)])
def test_the_closed_form_agrees_with_every_direction(base, distance, radius):
    covering = {way for way in range(360) if flat_distance(ahead(START, way, distance), base) < radius + 0.5}
    assert share_covering(START, distance, radius, base) == pytest.approx(len(covering) / 360, abs=1 / 360)
    assert {way % 360 for way in ways_within(START, distance, radius + 0.5, base)} == covering


@pytest.mark.parametrize("ways", [range(360), range(-20, 95), range(5, 6), range(0)])
def test_shares_find_each_boundary_to_the_degree(ways):
    def outcome(way):
        return "wall" if 33 <= way < 71 else "roof" if 71 <= way < 74 else "open"

    counts = Counter(map(outcome, ways))
    assert shares(outcome, ways) == {found: Fraction(count, 360) for found, count in counts.items()}

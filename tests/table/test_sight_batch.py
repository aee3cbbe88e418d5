"""Sight to many places at once agrees with sight to one."""

from random import Random

import numpy as np

from game import folders
from game.table.sight import Body, sightlines
from game.table.sight_batch import SightBatch
from game.table.terrain import BASE_RADIUS, HEADROOM, Table
from game.table.tiled import load_table


def standing(pos):
    return Body("", pos, BASE_RADIUS, HEADROOM)


def test_it_hides_the_same_points_as_single_lines_of_sight():
    table, rng = load_table(folders.ROOT / "maps/underhive.tmx"), Random(1)
    places = [(rng.uniform(0, 48), rng.uniform(0, 48), rng.choice((0.0, 0.0, 3.0, 6.0))) for _ in range(300)]
    sight_batch, seen = SightBatch(table, np.array(places[15:])), set()
    for viewer in map(standing, places[:15]):
        expected = [sightlines(table).hidden_points(viewer, standing(place)) for place in places[15:]]
        assert sight_batch.hidden_points(viewer.eye).tolist() == expected
        seen.update(expected)
    assert seen == set(range(10))


def test_nothing_is_hidden_on_a_bare_table():
    sight_batch = SightBatch(Table("Bare", (12.0, 12.0)), np.array([(1.0, 1.0, 0.0), (9.0, 9.0, 0.0)]))
    assert sight_batch.hidden_points((1.0, 1.0, 1.0)).tolist() == [0, 0]

"""Lines of sight to nine points."""

import math
from random import Random

import numpy as np
import pytest
import shapely

from game.table.sight import Body, Sightlines
from game.table.terrain import Piece, Table
from tests.drivers.arena import box

ELL = Piece(0, "ell", "wall", ((10, 10), (20, 10), (20, 11), (11, 11), (11, 20), (10, 20)), tall=3)


def man(x, y, z=0.0, height=1.25):
    return Body("someone", (x, y, z), 0.5, height)


def lines(*pieces):
    return Sightlines(Table("Test", (48.0, 48.0), pieces))


@pytest.mark.parametrize(("tall", "hidden"), [(0.1, 0), (0.5, 3), (0.9, 6), (1.2, 9)])
def test_a_wall_at_the_target_hides_it_row_by_row(tall, hidden):
    assert lines(box("wall", 19.3, 0, 19.5, 30, tall=tall)).hidden_points(man(5, 15), man(20, 15)) == hidden


@pytest.mark.parametrize(("ends", "hidden"), [(14.5, 0), (14.8, 3), (15.2, 6), (15.5, 9)])
def test_a_corner_hides_it_column_by_column(ends, hidden):
    assert lines(box("wall", 19.3, 0, 19.5, ends, tall=3)).hidden_points(man(5, 15), man(20, 15)) == hidden


def test_a_floor_blocks_sight_through_it_but_not_under_or_along_it():
    sight = lines(box("floor", 10, 10, 30, 20, base=3))
    assert sight.hidden_points(man(15, 15), man(20, 15, 3)) == 9
    assert sight.hidden_points(man(15, 15, 3), man(15, 15)) == 9
    assert sight.hidden_points(man(5, 15), man(35, 15)) == 0
    assert sight.hidden_points(man(11, 15, 3), man(29, 15, 3)) == 0


def test_sight_can_be_one_way_and_names_the_obstruction():
    sight = lines(box("wall", 19.3, 0, 19.5, 30, base=0.9, tall=2, name="duct"))
    assert sight.hidden_points(man(5, 15), man(20, 15)) == 3
    assert sight.hidden_points(man(20, 15), man(5, 15)) == 9
    assert sight.obstruction(man(20, 15), man(5, 15)).name == "duct"


@pytest.mark.parametrize(
    ("other", "hidden"), [(man(19, 15), 9), (man(19, 15, height=0.4), 3), (man(19, 16), 0), (man(21, 15), 0)]
)
def test_models_block_sight(other, hidden):
    assert lines().hidden_points(man(5, 15), man(20, 15), [other]) == hidden


def test_a_ramp_hides_only_what_is_behind_its_high_end():
    sight = lines(box("ramp", 10, 14, 20, 16, tall=3, uphill=(1.0, 0.0)))
    assert sight.hidden_points(man(10.2, 5), man(10.2, 17)) == 0
    assert sight.hidden_points(man(19, 5), man(19, 17)) == 9
    assert sight.hidden_points(man(5, 15), man(15, 15, 1.5)) == 0


def test_a_concave_wall_is_not_its_hull():
    assert lines(ELL).hidden_points(man(12, 17), man(17, 12)) == 0
    assert lines(ELL).hidden_points(man(13, 13), man(8, 8)) == 9


def sampled(pieces, viewer, target, margin):
    """Step along each of the nine lines, with every solid grown by a margin."""
    eye = np.array([*viewer.pos[:2], viewer.pos[2] + viewer.height * 0.9])
    angle = math.atan2(target.pos[1] - eye[1], target.pos[0] - eye[0])
    offsets = [
        (-math.sin(angle) * side, math.cos(angle) * side, target.height * row / 6)
        for side in (-0.35, 0, 0.35)
        for row in (1, 3, 5)
    ]
    steps = np.linspace(0, 1, 1200)[:, None, None]
    x, y, z = (eye + (np.add(target.pos, offsets) - eye) * steps).T
    blocked = np.zeros(x.shape, dtype=bool)
    for piece in pieces:
        x0, _, x1, _ = piece.bounds
        top = piece.tall * (x - x0) / (x1 - x0) if piece.kind == "ramp" else piece.top
        base = piece.base - 0.1 * (piece.kind == "floor")
        inside = shapely.contains_xy(shapely.Polygon(piece.outline).buffer(margin), x, y)
        blocked |= inside & (base - margin < z) & (z < top + margin)
    return int(blocked.any(axis=1).sum())


@pytest.mark.parametrize("seed", range(4))
def test_sight_agrees_with_stepping_along_each_line(seed):
    rng = Random(seed)
    pieces = [ELL]
    for kind in ("wall", "wall", "wall", "building", "floor", "ramp"):
        x, y = rng.uniform(2, 22), rng.uniform(2, 22)
        shape = {"base": 3} if kind == "floor" else {"tall": rng.uniform(0.5, 3), "uphill": (1.0, 0.0)}
        pieces.append(box(kind, x, y, x + rng.uniform(3, 7), y + rng.uniform(0.3, 7), **shape))
    sight = lines(*pieces)
    for _ in range(30):
        a, b = (man(rng.uniform(1, 28), rng.uniform(1, 28), rng.choice([0, 3]), rng.choice([0.4, 1.25])) for _ in "ab")
        assert sampled(pieces, a, b, 0) <= sight.hidden_points(a, b) <= sampled(pieces, a, b, 0.04)

"""Lanes of fire: how far each of the spot map's spots is from an eye, and how well covered."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import get_args

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from game.bots.rookie.spot_map import spot_map
from game.core.space import Pos
from game.rules.classic.movement.pace import RUN_STOPS_AT
from game.rules.common.cover import Cover
from game.table.graph import Indices
from game.table.ground import ground
from game.table.sight import Body
from game.table.sight_batch import SightBatch
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, HEADROOM, Table

COVERS: tuple[Cover, ...] = get_args(Cover)
BAND = 2  # inches; weapons' ranges are multiples of it
BANDS = 40
_COVER_BY_POINTS_HIDDEN = np.array([0, 1, 1, 1, 1, 2, 2, 2, 2, 3])
_BESIDE_COVER = 1.0

# A lane is one number, the band of its length times the number of covers plus its cover. So a gun is a short table.
Lane = NDArray[np.uint8]


class Lanes:
    def __init__(self, table: Table) -> None:
        self.spot_map, self._table = spot_map(table), table
        self._vista = SightBatch(table, self.spot_map.points)
        self._tree = KDTree(self.spot_map.points)
        self.from_pos = lru_cache(maxsize=4096)(self._find)

    def from_spots(self, spots: Iterable[int]) -> Lane:
        """A row for each."""
        return np.array([self.from_pos(self.spot_map.spots[spot]) for spot in spots])

    def within(self, pos: Pos, inches: float) -> Indices:
        """The spots that are no further than this on foot. There is always one."""
        return (self.spot_map.distances([pos]) <= inches).nonzero()[0]

    def nearest(self, points: Floats) -> Indices:
        """The spot on the ground that is nearest to each (x, y) row."""
        found: Indices = self._tree.query(np.pad(points, ((0, 0), (0, 1))))[1]
        return found

    def gaps(self, pos: Pos) -> Floats:
        """From base to base."""
        offsets = self.spot_map.points - pos
        across = np.maximum(0.0, np.hypot(offsets[:, 0], offsets[:, 1]) - 2 * BASE_RADIUS)
        gaps: Floats = np.hypot(across, offsets[:, 2]).round(3)
        return gaps

    @cached_property
    def beside_cover(self) -> NDArray[np.bool_]:
        return np.array([ground(self._table).beside_cover(spot, _BESIDE_COVER) for spot in self.spot_map.spots])

    def _find(self, pos: Pos) -> Lane:
        hidden = self._vista.hidden_points(Body("", pos, BASE_RADIUS, HEADROOM).eye)
        bands = np.clip(np.ceil(self.gaps(pos) / BAND), 1, BANDS - 1)
        found: Lane = (bands * len(COVERS) + _COVER_BY_POINTS_HIDDEN[hidden]).astype(np.uint8)
        return found


def lane_of(inches: float, cover: Cover) -> int:
    return min(max(1, math.ceil(inches / BAND)), BANDS - 1) * len(COVERS) + COVERS.index(cover)


def is_open(lane: Lane) -> NDArray[np.bool_]:
    found: NDArray[np.bool_] = lane % len(COVERS) == COVERS.index("open")
    return found


def is_unseen(lane: Lane) -> NDArray[np.bool_]:
    found: NDArray[np.bool_] = lane % len(COVERS) == COVERS.index("unseen")
    return found


def stops_a_run(to_enemies: Lane) -> NDArray[np.bool_]:
    """For each column: whether any of the enemies, who have a row each, is in sight nearby."""
    return np.asarray(((to_enemies < lane_of(RUN_STOPS_AT, "open")) & ~is_unseen(to_enemies)).any(axis=0))


@lru_cache(maxsize=4)
def lanes(table: Table) -> Lanes:
    return Lanes(table)

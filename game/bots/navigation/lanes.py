"""Lanes of fire: how far each of the spot map's spots is from an eye, and how well covered."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.bots.navigation.spot_map import spot_map
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle
from game.rules.common.cover import Cover, cover_of
from game.table.bases import BASE_WIDTH, gap
from game.table.graph import Indices
from game.table.sight import POINTS, Body, sightlines
from game.table.sight_batch import SightBatch
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, HEADROOM, Table

COVERS: tuple[Cover, ...] = ("unseen", "full", "partial", "open")
UNSEEN, FULL, PARTIAL, OPEN = range(len(COVERS))
BAND = 2  # inches; weapons' ranges are multiples of it
BANDS = 32
_COVER_BY_POINTS_HIDDEN = np.array([COVERS.index(cover_of(hidden)) for hidden in range(POINTS + 1)])
_ASKED_NEXT = 11.0  # inches round the spots that are asked about: tracing costs little more for a few more
_MOST_LANES = 16_000_000  # remembered at once, however large the table

# A lane is one number: the band of its length times the number of covers, plus its cover. So a gun is a short table.
Lane = NDArray[np.uint8]
Mask = NDArray[np.bool_]


class Lanes:
    """Each is traced when it is first asked for. Until then it is 0."""

    def __init__(self, table: Table) -> None:
        self.spot_map = spots = spot_map(table)
        self._sight, self._lines = SightBatch(table, spots.points), sightlines(table)
        kept = lru_cache(maxsize=min(4096, _MOST_LANES // max(1, len(spots.spots))))
        self._known = kept(lambda _: np.zeros(len(spots.spots), dtype=np.uint8))
        self.from_pos = kept(lambda pos: self.toward(pos, np.arange(len(spots.spots))))

    def toward(self, pos: Pos, spots: Indices) -> Lane:
        known, points = self._known(pos), self.spot_map.points
        if not known[spots].all():
            low, high = points[spots].min(axis=0), points[spots].max(axis=0)
            margin = np.maximum(0.0, _ASKED_NEXT - (high - low) / 2)
            (new,) = ((known == 0) & ((points >= low - margin) & (points <= high + margin)).all(axis=1)).nonzero()
            hidden = self._sight.at(points[new]).hidden_points(Body("", pos, BASE_RADIUS, HEADROOM).eye)
            bands = np.clip(np.ceil(gaps(pos, points[new]) / BAND), 1, BANDS - 1)
            known[new] = bands * len(COVERS) + _COVER_BY_POINTS_HIDDEN[hidden]
        found: Lane = known[spots]
        return found

    def between(self, eye: Pos, pos: Pos) -> int:
        """To somewhere that is no spot."""
        viewer, target = (Body("", each, BASE_RADIUS, HEADROOM) for each in (eye, pos))
        return lane_of(gap(eye, pos), cover_of(self._lines.hidden_points(viewer, target)))

    def from_spots(self, spots: Iterable[int]) -> Lane:
        """A row for each."""
        return np.array([self.from_pos(self.spot_map.spots[spot]) for spot in spots])


def gaps(pos: Pos | Floats, points: Floats) -> Floats:
    """From base to base."""
    offsets = points - pos
    across = np.maximum(0.0, np.hypot(offsets[..., 0], offsets[..., 1]) - BASE_WIDTH)
    found: Floats = np.hypot(across, offsets[..., 2]).round(3)
    return found


def degrees_off(facing: float | Floats, offsets: Floats) -> Floats:
    """Between a facing and the bearing of each offset."""
    bearings = np.degrees(np.arctan2(offsets[..., 1], offsets[..., 0])).round(1)
    return np.abs((bearings - facing + 180) % 360 - 180)


def lane_of(inches: float, cover: Cover) -> int:
    return min(max(1, math.ceil(inches / BAND)), BANDS - 1) * len(COVERS) + COVERS.index(cover)


def covers(lanes: Lane) -> Lane:
    return lanes & np.uint8(len(COVERS) - 1)


def lanes_in(battle: ClassicBattle) -> Lanes:
    """On the table as drawn, unless a floor has moved. Hulls move too often, so only the rules allow for them."""
    moved = not battle.tanks and any(piece.kind == "floor" for piece in battle.rearrangement.added)
    return _lanes(battle.terrain if moved else battle.table)


_lanes = lru_cache(maxsize=4)(Lanes)

"""In what share of directions a scattered marker lands on something.

The die for a direction has a face for each whole degree. The closed forms are within one face of it.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

import numpy as np

from game.core.space import Point, Pos, flat_distance
from game.table.ground import ground
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, Table

T = TypeVar("T", bound=Hashable)

FACES = 360
EVERY_WAY = range(FACES)
_ANGLES = np.radians(np.arange(FACES))
_COS, _SIN = np.cos(_ANGLES), np.sin(_ANGLES)


def share_within(apart: float, distance: float, reach: float) -> float:
    """Of the points at `distance` from a start, the share closer than `reach` to a spot that is `apart` from it."""
    if apart + distance < reach:
        return 1.0
    if abs(apart - distance) >= reach:
        return 0.0
    return math.acos(max(-1.0, (apart**2 + distance**2 - reach**2) / (2 * apart * distance))) / math.pi


def share_covering(start: Pos | Point, distance: float, radius: float, base: Pos | Point) -> float:
    """On open ground, the share of directions in which the marker touches a fighter's base."""
    return share_within(flat_distance(start, base), distance, radius + BASE_RADIUS)


def ways_within(start: Pos | Point, distance: float, reach: float, spot: Pos | Point) -> range:
    """The whole degrees that `share_within` counts. They may run below 0."""
    half = share_within(flat_distance(start, spot), distance, reach) * FACES / 2
    if half in (0, FACES / 2):
        return EVERY_WAY if half else range(0)
    middle = math.degrees(math.atan2(spot[1] - start[1], spot[0] - start[0]))
    return range(math.ceil(middle - half), math.floor(middle + half) + 1)


@lru_cache(maxsize=512)
def landings(table: Table, start: Pos, distance: float) -> Floats:
    """A row for each whole degree: where a marker that flies over walls comes down, on a floor, a ramp or a roof."""
    xs, ys = start[0] + distance * _COS, start[1] + distance * _SIN
    return np.column_stack([xs, ys, ground(table).heights_pointed_at(xs, ys, start[2] + 0.5)]).round(3)


def shares(outcome: Callable[[int], T], ways: range = EVERY_WAY, stride: int = 10) -> dict[T, Fraction]:
    """Each outcome's share of all directions, among these `ways`: for when walls or floors have a say.

    It asks every `stride` degrees, and halves any gap whose ends differ. So it is exact unless an outcome comes and
    goes within one stride.
    """
    if not ways:
        return {}

    def between(low: int, first: T, high: int, last: T) -> Iterable[tuple[T, int]]:
        """Counts from `low` up to but not including `high`."""
        if first == last or high - low == 1:
            return [(first, high - low)]
        middle = (low + high) // 2
        found = outcome(middle)
        return [*between(low, first, middle, found), *between(middle, found, high, last)]

    asked = [(way, outcome(way)) for way in (*ways[:-1:stride], ways[-1])]
    counts = Counter([asked[-1][1]])
    for before, after in pairwise(asked):
        for found, count in between(*before, *after):
            counts[found] += count
    return {found: Fraction(count, FACES) for found, count in counts.items()}

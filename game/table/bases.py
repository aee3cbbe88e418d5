"""Measuring between fighters' bases."""

import math

from game.core.space import Pos, flat_distance
from game.table.terrain import BASE_RADIUS, HEADROOM

BASE_WIDTH = 2 * BASE_RADIUS
TOUCHING = 0.1  # bases this near are in contact


def gap(a: Pos, b: Pos) -> float:
    """From base edge to base edge."""
    across = math.hypot(a[0] - b[0], a[1] - b[1]) - BASE_WIDTH
    return round(math.hypot(across if across > 0 else 0.0, a[2] - b[2]), 3)


def overlaps(a: Pos, b: Pos, margin: float = 0.0) -> bool:
    apart = BASE_WIDTH - 0.002 + margin
    return -apart < a[0] - b[0] < apart and abs(a[2] - b[2]) < HEADROOM and flat_distance(a, b) < apart


def touches(a: Pos, b: Pos) -> bool:
    """Base to base, on a slope too."""
    return overlaps(a, b, TOUCHING)

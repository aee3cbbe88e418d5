"""Measuring between fighters' bases."""

import math

from game.core.space import Pos
from game.table.terrain import BASE_RADIUS


def gap(a: Pos, b: Pos) -> float:
    """From base edge to base edge."""
    across = math.hypot(a[0] - b[0], a[1] - b[1]) - 2 * BASE_RADIUS
    return round(math.hypot(across if across > 0 else 0.0, a[2] - b[2]), 3)

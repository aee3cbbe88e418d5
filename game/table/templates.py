"""The shapes of a blast marker and a flamer's teardrop."""

from functools import cache
from typing import Any

import shapely

from game.core.space import Outline, Pos


def blast_outline(centre: Pos, radius: float) -> Outline:
    return tuple(shapely.Point(centre[:2]).buffer(radius, quad_segs=12).exterior.coords)


@cache
def teardrop(length: float, width: float) -> Any:
    """Its point is at the origin, and it lies along x."""
    head = shapely.Point(length - width / 2, 0).buffer(width / 2, quad_segs=16)
    return shapely.union(head, shapely.Point(0, 0)).convex_hull

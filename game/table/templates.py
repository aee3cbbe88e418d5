"""The shapes of a blast marker, a field of fire and a flamer's teardrop."""

from functools import cache, lru_cache
from typing import Any

import shapely

from game.core.space import Outline, Pos, ahead


@lru_cache(maxsize=256)
def blast_outline(centre: Pos, radius: float) -> Outline:
    return tuple(shapely.Point(centre[:2]).buffer(radius, quad_segs=12).exterior.coords)


def arc_outline(origin: Pos, facing: float, degrees: float, radius: float) -> Outline:
    rim = tuple(ahead(origin, facing + degrees * (step / 48 - 0.5), radius)[:2] for step in range(49))
    return rim if degrees >= 360 else (origin[:2], *rim)


@cache
def teardrop(length: float, width: float) -> Any:
    """Its point is at the origin, and it lies along x."""
    head = shapely.Point(length - width / 2, 0).buffer(width / 2, quad_segs=16)
    return shapely.union(head, shapely.Point(0, 0)).convex_hull

"""Room to stand in a deployment zone."""

from functools import lru_cache

import numpy as np
import shapely

from game.core.space import Point, Pos, flat_distance, rounded
from game.table.ground import ground
from game.table.terrain import BASE_RADIUS, Table, Zone


def centre(zone: Zone) -> Point:
    centre = shapely.Polygon(zone.outline).centroid
    return (centre.x, centre.y)


@lru_cache(maxsize=32)
def inside(zone: Zone) -> shapely.Polygon:
    """Where the centre of a base that is wholly in the zone can be."""
    return shapely.Polygon(zone.outline).buffer(-BASE_RADIUS + 0.002, join_style="mitre")


@lru_cache(maxsize=32)
def starting_spots(table: Table, zone: Zone) -> list[Pos]:
    """Room in the zone on every storey, best first: forward, central, and with cover toward the enemy."""
    terrain, middle = ground(table), (table.size[0] / 2, table.size[1] / 2)
    x0, y0, x1, y1 = np.clip(shapely.Polygon(zone.outline).bounds, 0, table.size * 2)
    xs, ys = (axis.ravel() for axis in np.meshgrid(np.arange(x0, x1, 0.5), np.arange(y0, y1, 0.5)))
    forward = np.subtract(middle, centre(zone)) / max(0.1, flat_distance(middle, centre(zone)))
    scored = []
    for level in terrain.levels:
        fits = shapely.intersects_xy(inside(zone), xs, ys) & shapely.intersects_xy(level.room, xs, ys)
        spots = np.column_stack([xs[fits], ys[fits]])
        covered = shapely.dwithin(level.cover, shapely.points(spots + forward), 0.3)
        scores = np.hypot(*(spots - middle).T) * 0.6 - spots @ forward * 0.3 - covered * 2.5 + level.low * 0.1
        scored += [(round(score, 3), rounded(x, y, level.low)) for score, (x, y) in zip(scores, spots, strict=True)]
    return [spot for _, spot in sorted(scored)]

"""Room to stand in a deployment zone."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.errors import BadInput
from game.core.space import Point, Pos, bearing, flat_distance, rounded
from game.table.districts import districts
from game.table.ground import ground
from game.table.predicates import dwithin, intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, Table, Zone

_SPOTS_A_BASE = 13  # the most that one base rules out: they are half an inch apart
_MORE_THAN_A_CRANNY = 4
_AMPLE = 15 * _SPOTS_A_BASE


def centre(zone: Zone) -> Point:
    centre = shapely.Polygon(zone.outline).centroid
    return (centre.x, centre.y)


def inward(table: Table, zone: Zone) -> float:
    return bearing(centre(zone), table.middle)


@lru_cache(maxsize=32)
def inside(zone: Zone) -> shapely.Polygon:
    """Where the centre of a base that is wholly in the zone can be."""
    return shapely.Polygon(zone.outline).buffer(-BASE_RADIUS + 0.002, join_style="mitre")


@lru_cache(maxsize=32)
def starting_spots(table: Table, zone: Zone) -> list[Pos]:
    """Room in the zone that leads to the enemy, on every storey, best first: forward, central, and in cover."""
    spots = standing_room(table, zone)
    return [rounded(*spot) for spot in spots[leads_out(table, zone, spots)].tolist()]


@lru_cache(maxsize=32)
def home_districts(table: Table, zone: Zone) -> tuple[int, ...]:
    """Those that a gang lines up in. Only a cramped zone uses roofs that must be jumped from."""
    known = districts(table)
    found = known.at(standing_room(table, zone))
    if (on_foot := found == known.main).all() or on_foot.sum() >= _AMPLE:
        return (known.main,)
    if np.isin(found, known.with_a_way_out).any():
        return tuple(known.with_a_way_out.tolist())
    # A table cut in two, as by a chasm, is fought across.
    return (int(found[known.areas[found].argmax()]),)


def perches(table: Table, zone: Zone) -> list[Pos]:
    """The rest of the zone's room that has a way out: by a jump."""
    known, spots = districts(table), standing_room(table, zone)
    spots = spots[~leads_out(table, zone, spots)]
    return [rounded(*spot) for spot in spots[np.isin(known.at(spots), known.with_a_way_out)].tolist()]


def spots_outward(table: Table, start: Pos) -> list[Pos]:
    """The whole table's starting spots, nearest first."""
    width, depth = table.size
    whole = Zone("table", ((0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth)))
    return sorted(starting_spots(table, whole), key=lambda spot: math.dist(spot, start))


def leads_out(table: Table, zone: Zone, spots: Sequence[Pos] | Floats) -> NDArray[np.bool_]:
    """For each spot, whether it is on the ground that a gang from this zone would use."""
    return np.isin(districts(table).at(spots), home_districts(table, zone))


def has_room(table: Table, zone: Zone, fighters: int) -> bool:
    """However they are placed."""
    return len(starting_spots(table, zone)) > _SPOTS_A_BASE * (fighters - 1)


def require_room(table: Table, zone: Zone, fighters: int) -> None:
    if not has_room(table, zone, fighters):
        sealed = ", outside the places that nobody could leave" if sealed_places(table, zone) else ""
        raise BadInput(
            f'{table.source or table.title}: zone "{zone.name}" has no room for a gang of {fighters}{sealed}.'
        )


def is_cut_off(table: Table, zone: Zone) -> bool:
    """Whether it has room, but no way from there to any other zone, even by jumping."""
    others = [spot for other in table.zones if other != zone for spot in starting_spots(table, other)]
    return bool(starting_spots(table, zone) and others) and not leads_out(table, zone, others).any()


def sealed_places(table: Table, zone: Zone) -> list[Pos]:
    """A spot near the middle of each part of the zone that nobody could walk or jump out of."""
    known, spots = districts(table), standing_room(table, zone)
    found, places = known.at(spots), []
    for district in np.setdiff1d(found, (*home_districts(table, zone), *known.with_a_way_out)):
        if len(there := spots[found == district]) >= _MORE_THAN_A_CRANNY:
            places.append(rounded(*there[np.linalg.norm(there - there.mean(axis=0), axis=1).argmin()].tolist()))
    return places


@lru_cache(maxsize=32)
def standing_room(table: Table, zone: Zone) -> Floats:
    terrain, middle = ground(table), table.middle
    x0, y0, x1, y1 = np.clip(shapely.Polygon(zone.outline).bounds, 0, table.size * 2)
    xs, ys = (axis.ravel() for axis in np.meshgrid(np.arange(x0, x1, 0.5), np.arange(y0, y1, 0.5)))
    within = intersects_xy(inside(zone), xs, ys)
    xs, ys = xs[within], ys[within]
    forward = np.subtract(middle, centre(zone)) / max(0.1, flat_distance(middle, centre(zone)))
    scored = []
    for level in terrain.levels:
        fits = intersects_xy(level.room, xs, ys)
        spots = np.column_stack([xs[fits], ys[fits]])
        covered = dwithin(level.cover, shapely.points(spots + forward), 0.3)
        scores = np.hypot(*(spots - middle).T) * 0.6 - spots @ forward * 0.3 - covered * 2.5 + level.low * 0.1
        scored.append(np.column_stack([scores.round(3), spots, np.full(len(spots), level.low)]))
    rows = np.concatenate(scored)
    return rows[np.lexsort(rows.T[::-1]), 1:]

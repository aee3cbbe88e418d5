"""Legs and ladders for a floor or a roof."""

from collections.abc import Iterator
from itertools import pairwise

import shapely

from game.core.space import Point, ahead, bearing, flat_distance
from game.table.plan.plan import Plan
from game.table.plan.props import Prop, prop
from game.table.terrain import STOREY
from game.table.tiled import Placed
from game.table.tiled.outlines import Frame

_LADDER, _LEG = "underhive/ladder", "underhive/pillar"
_NARROW = 2.5  # a floor that is no wider has a leg in the middle of each end
_LEVEL = 0.05
_SNAP = 3.0


def add_structure(plan: Plan, added: Prop, centre: Point, turn: float = 0, base: float = 0) -> tuple[Plan, int]:
    """A prop as a player wants it, standing on the ground or the floor at `base`; and its id.

    A floor is raised a storey on legs. It, or a building, gets a ladder on the first side that has room for one. A
    ladder hangs itself on the nearest edge above, if there is one within a few inches.
    """
    if added.kind == "ladder" and (floor := _nearest_above(plan, centre, base)):
        return add_ladder(plan, floor, centre, base)
    plan, number = plan.add(added, centre, turn, base + STOREY * (added.kind == "floor"))
    if added.kind == "floor":
        plan = add_legs(plan, number, base)
    if added.kind in ("floor", "building"):
        spots = (spot for spot, _ in ladder_spots(plan.placed(number)) if _has_footing(plan, spot, base, number))
        if spot := next(spots, None):
            plan, _ = add_ladder(plan, number, spot, base)
    return plan, number


def add_legs(plan: Plan, floor: int, base: float = 0) -> Plan:
    """Under a floor's corners, down to `base`."""
    placed, leg = plan.placed(floor), prop(_LEG)
    across, down = ((side - leg.size[0]) / 2 if side > _NARROW else 0 for side in placed.size)
    corners = dict.fromkeys((x * across + 0.0, y * down + 0.0) for x in (-1, 1) for y in (-1, 1))
    tall = placed.base - base
    for at in Frame(*placed.centre, placed.rotation).place(corners):
        plan, _ = plan.add(leg, at, placed.rotation, base, properties={} if tall == leg.tall else {"tall": tall})
    return plan


def add_ladder(plan: Plan, floor: int, near: Point, base: float = 0) -> tuple[Plan, int]:
    """From `base` up to a floor or a roof, hung on its edge where that is nearest to a point; and its id."""
    placed, ladder = plan.placed(floor), prop(_LADDER)
    point = shapely.Point(near)
    start, end = min(_edges(placed), key=lambda edge: shapely.LineString(edge).distance(point))
    along = min(max(shapely.LineString((start, end)).project(point), 0.5), flat_distance(start, end) - 0.5)
    centre, turn = _hung(start, end, along if flat_distance(start, end) > 1 else flat_distance(start, end) / 2)
    tall = round(placed.base + placed.tall - base, 3)
    return plan.add(ladder, centre, turn, base, properties={} if tall == ladder.tall else {"tall": tall})


def ladder_spots(placed: Placed) -> list[tuple[Point, float]]:
    """The centre and turn of a ladder at the middle of each side, those that face the viewer first."""
    spots = [_hung(start, end, flat_distance(start, end) / 2) for start, end in _edges(placed)]
    return sorted(spots, key=lambda each: -each[0][1] - each[0][0] / 2)


def _nearest_above(plan: Plan, spot: Point, base: float) -> int | None:
    gaps = [
        (shapely.LinearRing(outline).distance(shapely.Point(spot)), each.base + each.tall, each.id)
        for each in plan.objects.values()
        if each.kind in ("floor", "building") and each.base + each.tall > base + _LEVEL
        for outline in each.outlines
    ]
    return min(gaps)[2] if gaps and min(gaps)[0] <= _SNAP else None


def _edges(placed: Placed) -> Iterator[tuple[Point, Point]]:
    return (edge for outline in placed.outlines for edge in pairwise((*outline, outline[0])))


def _hung(start: Point, end: Point, along: float) -> tuple[Point, float]:
    """An outline runs clockwise, so outward is to the left."""
    way = bearing(start, end)
    x, y, _ = ahead(ahead((*start, 0), way, along), way - 90, prop(_LADDER).size[1] / 2)
    return (x, y), round(way + 180, 3) % 360


def _has_footing(plan: Plan, spot: Point, base: float, served: int) -> bool:
    if not all(0.5 <= at <= side - 0.5 for at, side in zip(spot, plan.size, strict=True)):
        return False
    point, is_held = shapely.Point(spot), not base
    for each in plan.objects.values():
        if each.id != served and each.kind in ("wall", "building", "ramp", "floor", "ladder", "impassable"):
            gap = min(shapely.Polygon(outline).distance(point) for outline in each.outlines)
            top = each.base + each.tall
            if each.kind in ("floor", "building") and abs(top - base) < _LEVEL:
                is_held |= not gap
            elif gap < 0.5 and top > base - _LEVEL and each.base < base + STOREY + _LEVEL:
                return False
    return is_held

"""What is under the pointer on a plan, and where there is room. It works while the plan cannot be played."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import shapely

from game.core.space import Point, Pos, flat_distance
from game.table.plan import Plan
from game.table.predicates import intersects_xy
from game.table.terrain import BASE_RADIUS, Marker, Table, Zone
from game.table.tiled import Placed

STOOD_ON = ("floor", "building")
_SOLID = ("wall", "building", "impassable", "ramp")
_LEVEL = 0.05
_APART = 1.6  # inches between fighters who are set down together
_GRIP = 0.3  # inches beside a thin thing that still pick it
_POINT = 0.6


def top_of(placed: Placed) -> float:
    return placed.base + placed.tall * (placed.kind != "floor")


def footprints(placed: Placed) -> Sequence[Sequence[Point]]:
    """A small square for what is only a point."""
    x, y = placed.centre
    square = [(x + across * _POINT, y + down * _POINT) for across, down in ((-1, 0), (0, -1), (1, 0), (0, 1))]
    return placed.outlines or [square]


def silhouette(placed: Placed, lean: Point) -> shapely.Geometry:
    """What it covers in the picture."""
    return _swept(tuple(map(tuple, footprints(placed))), (placed.base, top_of(placed)), lean)


@lru_cache(maxsize=1024)
def _swept(outlines: tuple[tuple[Point, ...], ...], heights: Point, lean: Point) -> shapely.Geometry:
    hulls = (
        shapely.multipoints([(x + lean[0] * z, y + lean[1] * z) for z in heights for x, y in each]) for each in outlines
    )
    return shapely.union_all([each.convex_hull for each in hulls])


def landmarks(plan: Plan) -> Table:
    """Its size, zones and markers, which are all that areas and posts are laid out by."""
    things = plan.objects.values()
    zones = tuple(Zone(each.name, each.outline) for each in things if each.kind == "zone" and each.outline)
    marks = (Marker(each.name, (*each.centre, each.base), each.rotation) for each in things if each.kind == "marker")
    return Table(plan.title, plan.size, zones=zones, markers=tuple(marks))


class Shapes:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._solids = [
            (each, shapely.Polygon(outline))
            for each in plan.objects.values()
            if each.kind in (*_SOLID, "floor")
            for outline in each.outlines
        ]
        self._floors = sorted((each for each in self._solids if each[0].kind in STOOD_ON), key=lambda e: -top_of(e[0]))

    def surface_at(self, point: Point, lean: Point, but: Collection[int] = (), ceiling: float = math.inf) -> Pos:
        """The point of a floor, a roof or the ground that is drawn at a place in the picture."""
        for placed, shape in self._floors:
            z = top_of(placed)
            x, y = point[0] - lean[0] * z, point[1] - lean[1] * z
            if z <= ceiling + _LEVEL and placed.id not in but and intersects_xy(shape, x, y):
                return (x, y, z)
        return (*point, 0.0)

    def thing_at(self, point: Point, lean: Point, ceiling: float = math.inf) -> int | None:
        """The highest, and of those the smallest. What is only painted on comes after whatever stands there."""
        spot, found = shapely.Point(point), []
        for placed in self._plan.objects.values():
            reach = math.hypot(*placed.size) + abs(lean[1]) * 1.1 * top_of(placed) + 1
            if placed.kind != "zone" and placed.base <= ceiling and flat_distance(placed.centre, point) < reach:
                shape = silhouette(placed, lean)
                is_small = shape.area < 2
                if shape.dwithin(spot, _GRIP * is_small):
                    height = top_of(placed) + 0.5 * (placed.kind in ("ladder", "marker", "lamp"))
                    found.append((placed.kind != "decal" or placed.base > 0, height, -shape.area, placed.id))
        return max(found)[-1] if found else None

    def has_room(self, pos: Pos) -> bool:
        """For a base."""
        x, y, z = pos
        if not all(BASE_RADIUS <= at <= side - BASE_RADIUS for at, side in zip((x, y), self._plan.size, strict=True)):
            return False
        spot = shapely.Point(x, y)
        near = [(each, shape) for each, shape in self._solids if shape.dwithin(spot, BASE_RADIUS + _LEVEL)]
        if any(
            each.kind in _SOLID and each.base <= z + _LEVEL < top_of(each) + 0.1 * (not each.tall) for each, _ in near
        ):
            return False
        floors = (shape for each, shape in near if each.kind in STOOD_ON and abs(top_of(each) - z) < _LEVEL)
        return not z or any(shape.buffer(-0.3).contains(spot) for shape in floors)

    def spots_near(self, pos: Pos, taken: Sequence[Pos], count: int) -> list[Pos]:
        """On the same level, if there is room there."""
        found: list[Pos] = []
        for spot in _rings(pos):
            if len(found) == count:
                break
            if all(math.dist(spot, other) > _APART - 0.3 for other in (*taken, *found)) and self.has_room(spot):
                found.append(spot)
        return found + [pos] * (count - len(found))


def _rings(pos: Pos) -> Iterator[Pos]:
    for z in dict.fromkeys((pos[2], 0.0)):
        for ring in range(5 if z else 9):
            for step in range(max(1, 6 * ring)):
                angle = math.tau * step / max(1, 6 * ring)
                x, y = pos[0] + ring * _APART * math.cos(angle), pos[1] + ring * _APART * math.sin(angle)
                yield (round(x, 1), round(y, 1), z)


@lru_cache(maxsize=2)
def shapes_of(plan: Plan) -> Shapes:
    return Shapes(plan)

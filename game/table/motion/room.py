"""The room that a hull needs: the gaps between things, the lane that it sweeps, and a fan of straight runs."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.core.space import Outline, Point, Pos, flat_distance
from game.table.motion.clearance import Hazard
from game.table.motion.course import Course
from game.table.motion.hull import Hull
from game.table.motion.pose import Pose
from game.table.motion.shapes import disc_of
from game.table.surfaces import Floats

_NARROWEST, _WIDEST = 0.6, 1.6  # times the hull's width: any other gap speaks for itself
_A_SWING = 15.0  # degrees between the hulls that outline a pivot
_TOUCHING = 0.02


class Opening(NamedTuple):
    a: Point
    b: Point
    fits: bool
    toll: float  # the least that it costs to get through: 0 if it is free, and infinite if there is no way

    @property
    def middle(self) -> Point:
        return ((self.a[0] + self.b[0]) / 2, (self.a[1] + self.b[1]) / 2)


def beam(hull: Hull) -> float:
    return max(y for _, y in hull.outline) - min(y for _, y in hull.outline)


def openings(hull: Hull, hazards: Sequence[Hazard], start: Point, reach: float) -> list[Opening]:
    """The gaps of about the hull's width, nearest first. Bases are not counted, as they move."""
    near = [
        (shapely.Polygon(thing.outline), hazard)
        for hazard in hazards
        for thing in hazard.things
        if thing.outline and flat_distance(disc_of(thing)[:2], start) <= reach + disc_of(thing).radius
    ]
    posts = [(shape, hazard.toll) for shape, hazard in near if not hazard.underfoot]
    if len(posts) < 2:
        return []
    shapes, width = np.array([shape for shape, _ in posts]), beam(hull)
    tree = shapely.STRtree(shapes)
    pairs = tree.query(shapes, "dwithin", distance=width * _WIDEST)
    first, second = pairs[:, pairs[0] < pairs[1]]
    lines = shapely.shortest_line(shapes[first], shapes[second])
    lengths, ends = shapely.length(lines), shapely.get_coordinates(lines).reshape(-1, 2, 2)
    found: list[Opening] = []
    for n in lengths.argsort(kind="stable"):
        (ax, ay), (bx, by) = ends[n].tolist()
        gap = Opening((ax, ay), (bx, by), bool(lengths[n] > width + _TOUCHING), 0.0)
        if lengths[n] < width * _NARROWEST or flat_distance(gap.middle, start) > reach:
            continue
        if any(flat_distance(gap.middle, other.middle) < width for other in found):
            continue
        middle = shapely.Point(gap.middle)
        inner = shapely.LineString(ends[n] + (ends[n][::-1] - ends[n]) * 0.05)
        if len(tree.query(inner, "intersects")) or len(tree.query(middle, "dwithin", distance=lengths[n] * 0.45)):
            continue
        ground = max((hazard.toll for shape, hazard in near if hazard.underfoot and shape.covers(middle)), default=0.0)
        found.append(gap._replace(toll=max(ground, 0.0 if gap.fits else min(posts[first[n]][1], posts[second[n]][1]))))
    return sorted(found, key=lambda gap: flat_distance(gap.middle, start))


def lane(hull: Hull, course: Course, *, pivots: bool) -> Outline:
    """All the ground that the hull passes over, in its `pivots` too if those count."""
    poses: list[Pose] = []
    for leg in (each for each in course.legs if pivots or each.length):
        steps = max(1, math.ceil(abs(leg.turn) / _A_SWING))
        poses += (leg.exact(share / steps) for n in range(steps) for share in (n, n + 1))
    if not poses:
        return ()
    xs, ys, facings = np.array(poses).T[:, :, None]
    corners = xs + 1j * ys + np.exp(1j * np.radians(facings)) * (np.array(hull.outline) @ (1, 1j))
    pairs = np.stack([corners.real, corners.imag], -1).reshape(len(poses) // 2, -1, 2)
    swept = shapely.union_all(shapely.convex_hull(shapely.linestrings(pairs))).simplify(0.03)
    return tuple(swept.exterior.coords[:-1]) if isinstance(swept, shapely.Polygon) else ()


class Fan:
    """Where straight runs lead, up to `widest` degrees either side of `middle`. `run` gives the points of one."""

    def __init__(self, start: Pos, middle: float, widest: float, step: float, run: Callable[[float], Sequence[Pos]]):
        self._start, self._middle, self._widest, self._step, self._run = start, middle, widest, step, run
        self._runs: dict[int, tuple[list[float], list[float]]] = {}

    def rays(self) -> range:
        return range(-round(self._widest / self._step), round(self._widest / self._step) + 1)

    def profile(self, ray: int) -> tuple[list[float], list[float]]:
        """The distances along a ray, and the height at each."""
        if ray not in self._runs:
            points = self._run(self._middle + ray * self._step) or [self._start]
            self._runs[ray] = ([flat_distance(self._start, pos) for pos in points], [pos[2] for pos in points])
        return self._runs[ray]

    def costs(self, points: Floats) -> Floats:
        """A point between two rays is in it only if both get that far."""
        dx, dy = points[:, 0] - self._start[0], points[:, 1] - self._start[1]
        apart, off = np.hypot(dx, dy), (np.degrees(np.arctan2(dy, dx)) - self._middle + 180) % 360 - 180
        reached = abs(off) <= self._widest
        for rays in (np.floor(off / self._step), np.ceil(off / self._step)):
            for ray in np.unique(rays[reached]):
                (distances, heights), on = self.profile(int(ray)), rays == ray
                level = abs(np.interp(apart[on], distances, heights) - points[on, 2]) < 0.5
                reached[on] &= level & (apart[on] <= distances[-1] + 0.002)
        return np.where(reached, apart, np.inf)

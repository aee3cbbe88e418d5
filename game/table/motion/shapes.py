"""Things as pymunk shapes, and the one query that the rest is built on: the gap between two convex shapes."""

import math
from functools import lru_cache
from typing import NamedTuple

import pymunk
import shapely
from msgspec import Struct

from game.core.space import Outline, Point
from game.table.motion.pose import Pose

# pymunk measures polygons only when they collide. Padded by more than any table, they always do.
PADDING = 1000.0
# pymunk finds no overlap between polygons whose centres coincide, so a probe stands a hair off its pose.
HAIR = (1.3e-10, 0.7e-10)


class Thing(Struct, frozen=True, cache_hash=True):
    """Something to run into: a simple polygon if it has an `outline`, or else a circle."""

    id: str
    outline: Outline = ()
    centre: Point = (0.0, 0.0)
    radius: float = 0.0


class Disc(NamedTuple):
    x: float
    y: float
    radius: float


class Part(NamedTuple):
    """A convex part of a thing. Its shape is shared through a cache, and so is never moved."""

    outline: Outline  # empty for a circle
    disc: Disc  # holds it; a circle is its own
    shape: pymunk.Shape


class Gap(NamedTuple):
    width: float  # negative for the depth of an overlap
    normal: Point  # from the probe toward the part
    point: Point  # on the part


def disc_around(outline: Outline) -> Disc:
    xs, ys = zip(*outline, strict=True)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return Disc(x, y, max(math.hypot(px - x, py - y) for px, py in outline))


@lru_cache(maxsize=4096)
def disc_of(thing: Thing) -> Disc:
    return disc_around(thing.outline) if thing.outline else Disc(thing.centre[0], thing.centre[1], thing.radius)


@lru_cache(maxsize=1024)
def parts_of(thing: Thing) -> tuple[Part, ...]:
    if thing.outline:
        parts = [Part(each, disc_around(each), pymunk.Poly(None, each)) for each in _convex(thing.outline)]
    else:
        disc = disc_of(thing)
        parts = [Part((), disc, pymunk.Circle(None, disc.radius, (disc.x, disc.y)))]
    for part in parts:
        part.shape.update(pymunk.Transform.identity())
    return tuple(parts)


def _convex(outline: Outline) -> list[Outline]:
    """pymunk would silently fill a concave polygon in, so it gets triangles."""
    polygon = shapely.Polygon(outline)
    if polygon.convex_hull.area - polygon.area < 1e-9:
        return [outline]
    triangles = shapely.constrained_delaunay_triangles(polygon).geoms
    return sorted(tuple(triangle.exterior.coords[:-1]) for triangle in triangles)


class Probe:
    """A convex outline, or else a circle, that is put in one pose after another and measured against parts."""

    def __init__(self, outline: Outline, circle: Disc | None = None) -> None:
        self._circle = circle or Disc(0.0, 0.0, 0.0)
        self._poly = pymunk.Poly(None, outline, radius=PADDING) if outline else None

    def gap(self, pose: Pose, part: Part) -> Gap:
        if self._poly is None:
            found = part.shape.point_query(pose.to_table((self._circle.x, self._circle.y)))
            (nx, ny), (x, y) = found.gradient, found.point
            return Gap(found.distance - self._circle.radius, (-nx, -ny), (x, y))
        angle = math.radians(pose.facing)
        cos, sin = math.cos(angle), math.sin(angle)
        self._poly.update(pymunk.Transform(cos, sin, -sin, cos, pose.x + HAIR[0], pose.y + HAIR[1]))
        if not part.outline:
            x, y, radius = part.disc
            found = self._poly.point_query((x, y))
            nx, ny = found.gradient
            return Gap(found.distance + PADDING - radius, (nx, ny), (x - nx * radius, y - ny * radius))
        touch = self._poly.shapes_collide(part.shape)
        nx, ny = touch.normal
        first, last = touch.points[0], touch.points[-1]
        if abs(first.distance - last.distance) < 1e-4:  # flat against flat: the middle of what they share
            x, y = (first.point_b + last.point_b) / 2
        else:
            x, y = (first if first.distance < last.distance else last).point_b
        return Gap(min(first.distance, last.distance) + PADDING, (nx, ny), (x, y))

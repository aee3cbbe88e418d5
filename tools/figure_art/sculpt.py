"""Solids seen from above, as height fields. Lengths are in hundredths of an inch; a figure faces +x."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.core.space import Point
from tools.figure_art.paints import Paint

Field = NDArray[np.float64]
# Given x and y: how far inside the outline each point is (negative outside), and how high above the solid's floor.
Form = Callable[[Field, Field], tuple[Field, Field]]


@dataclass(frozen=True)
class Solid:
    form: Form
    bounds: tuple[float, float, float, float]
    floor: float
    paint: Paint
    decal: bool = False


def _bounds(points: Sequence[Point], margin: float) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return (min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def _to_segment(x: Field, y: Field, a: Point, b: Point) -> tuple[Field, Field]:
    """Each point's distance from a segment, and how far along it the nearest point is."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = np.clip(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy or 1), 0, 1)
    return np.hypot(x - a[0] - along * dx, y - a[1] - along * dy), along


def _rounded(inside: Field, radius: float | Field) -> Field:
    depth = np.clip(inside, 0, radius)
    return np.sqrt(np.maximum(depth * (2 * radius - depth), 0))


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    return (centre[0] + radius * math.cos(math.radians(degrees)), centre[1] + radius * math.sin(math.radians(degrees)))


def ball(x: float, y: float, rx: float, ry: float, z: float, paint: Paint) -> Solid:
    def form(px: Field, py: Field) -> tuple[Field, Field]:
        radius = min(rx, ry)
        inside = (1 - np.hypot((px - x) / rx, (py - y) / ry)) * radius
        return inside, _rounded(inside, radius)

    return Solid(form, (x - rx, y - ry, x + rx, y + ry), z, paint)


def stud(x: float, y: float, radius: float, z: float, paint: Paint) -> Solid:
    return ball(x, y, radius, radius, z, paint)


def limb(a: Point, b: Point, radius_a: float, radius_b: float, z: float, paint: Paint) -> Solid:
    def form(x: Field, y: Field) -> tuple[Field, Field]:
        distance, along = _to_segment(x, y, a, b)
        radius = radius_a + (radius_b - radius_a) * along
        return radius - distance, _rounded(radius - distance, radius)

    return Solid(form, _bounds((a, b), max(radius_a, radius_b)), z, paint)


def cord(points: Sequence[Point], radius: float, z: float, paint: Paint) -> Solid:
    def form(x: Field, y: Field) -> tuple[Field, Field]:
        distances = [_to_segment(x, y, points[i], points[i + 1])[0] for i in range(len(points) - 1)]
        inside = radius - np.min(distances, axis=0)
        return inside, _rounded(inside, radius)

    return Solid(form, _bounds(points, radius), z, paint)


def tube(left: float, right: float, y: float, radius: float, z: float, paint: Paint) -> Solid:
    """A cylinder along x, with flat ends."""

    def form(px: Field, py: Field) -> tuple[Field, Field]:
        across = radius - np.abs(py - y)
        return np.minimum(across, np.minimum(px - left, right - px)), _rounded(across, radius)

    return Solid(form, (left, y - radius, right, y + radius), z, paint)


def slab(points: Sequence[Point], z: float, paint: Paint, bevel: float = 1.5) -> Solid:
    def form(x: Field, y: Field) -> tuple[Field, Field]:
        distance = np.full(x.shape, np.inf)
        within = np.zeros(x.shape, dtype=bool)
        for a, b in zip(points, [*points[1:], points[0]], strict=True):
            distance = np.minimum(distance, _to_segment(x, y, a, b)[0])
            if a[1] != b[1]:
                within ^= ((a[1] > y) != (b[1] > y)) & (x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]))
        inside = np.where(within, distance, -distance)
        return inside, _rounded(inside, bevel)

    return Solid(form, _bounds(points, 0), z, paint)


def box(left: float, top: float, right: float, bottom: float, z: float, paint: Paint, bevel: float = 1.5) -> Solid:
    return slab([(left, top), (right, top), (right, bottom), (left, bottom)], z, paint, bevel)


def drape(points: Sequence[Point], z: float, paint: Paint, folds: float = 16) -> Solid:
    """Cloth that hangs in folds from the neck."""
    flat = slab(points, z, paint, 3)

    def form(x: Field, y: Field) -> tuple[Field, Field]:
        inside, height = flat.form(x, y)
        reach = np.hypot(x - 8, y)
        angle = np.arctan2(y, 8 - x)
        return inside, height + np.sin(angle * folds + np.sin(angle * 5)) * reach * 0.05 - reach * 0.2

    return replace(flat, form=form)


def decal(solid: Solid) -> Solid:
    """Paints a solid's outline on what is already there."""
    return replace(solid, decal=True)


def paired(*solids: Solid) -> list[Solid]:
    """The solids, and their mirror images on the figure's other side."""

    def mirrored(solid: Solid) -> Solid:
        left, top, right, bottom = solid.bounds
        return replace(solid, form=lambda x, y: solid.form(x, -y), bounds=(left, -bottom, right, -top))

    return [*solids, *map(mirrored, solids)]

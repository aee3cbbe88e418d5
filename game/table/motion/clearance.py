"""How far a hull can run from many poses at once. It is a quick guide for a search: `sweep` has the last word."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.core.space import Outline, Point
from game.table.motion.contacts import TOUCH, reach_of
from game.table.motion.hull import Hull
from game.table.motion.shapes import Thing, disc_of
from game.table.surfaces import Floats

_SPARE = 2 * TOUCH


class Hazard(NamedTuple):
    """Things of one sort, and the inches of detour that it is worth to meet none of them."""

    things: Sequence[Thing]
    toll: float = math.inf  # nothing gets through
    underfoot: bool = False  # met by the hull's centre alone, as ground is

    @property
    def solid(self) -> bool:
        return math.isinf(self.toll)


class _Slice(NamedTuple):
    """A lengthwise slice of a hull. Its front and its rear are each the line x = a + b * y."""

    left: float
    right: float
    front: Point
    rear: Point


_CENTRE = (_Slice(-_SPARE, _SPARE, (0.0, 0.0), (0.0, 0.0)),)


class Clearance:
    """Of the things within `reach` of `middle`. With no `tail`, only the hull's front half counts."""

    def __init__(self, hull: Hull, hazards: Sequence[Hazard], middle: Point, reach: float, *, tail: bool) -> None:
        slices, reach = _slices(hull.outline, tail), reach + reach_of(hull)
        self._layers = [
            _Layer([t for t in hazard.things if _within(t, middle, reach)], _CENTRE if hazard.underfoot else slices)
            for hazard in hazards
        ]

    @property
    def edges(self) -> int:
        """A pose is tried against them all."""
        return sum(layer.count for layer in self._layers)

    def runs(self, xs: Floats, ys: Floats, headings: Floats) -> Floats:
        """A row for each pose and a column for each hazard: the inches to the first touch; below 0 if it is in it."""
        cos, sin = np.cos(np.radians(headings)), np.sin(np.radians(headings))
        # Each takes a point (x, y, 1) to how far it lies ahead of the pose, or to its right.
        ahead, aside = np.stack([cos, sin, -xs * cos - ys * sin], 1), np.stack([-sin, cos, xs * sin - ys * cos], 1)
        return np.stack([layer.runs(ahead, aside) for layer in self._layers], 1)


def _within(thing: Thing, middle: Point, reach: float) -> bool:
    x, y, radius = disc_of(thing)
    return math.hypot(x - middle[0], y - middle[1]) <= reach + radius


class _Layer:
    def __init__(self, things: Sequence[Thing], slices: Sequence[_Slice]) -> None:
        self._slices = slices
        self._half_width = max(-slices[0].left, slices[-1].right)
        self._length = max(abs(each.rear[0] + each.rear[1] * y) for each in slices for y in each[:2])
        shapes = [thing.outline for thing in things if thing.outline]
        circles = [thing for thing in things if not thing.outline]
        self._edges = np.array([(*a, *b) for each in shapes for a, b in pairwise((*each, each[0]))]).reshape(-1, 4)
        self.count = len(self._edges)
        self._circles = np.array([(*each.centre, 1.0) for each in circles]).reshape(-1, 3).T
        self._radii = np.array([each.radius for each in circles])
        starts, ends = self._edges[:, :2], self._edges[:, 2:]
        self._middles = np.vstack([(starts + ends).T / 2, np.ones(len(starts))]).astype(np.float32)
        self._spans = (np.hypot(*(ends - starts).T) / 2 + 0.01).astype(np.float32)

    def runs(self, ahead: Floats, aside: Floats) -> Floats:
        runs = np.full(len(ahead), np.inf)
        if len(self._edges):
            self._meet_edges(runs, ahead, aside)
        if len(self._radii):
            x, y = ahead @ self._circles, aside @ self._circles
            poses, circles = (abs(y) < self._radii + self._half_width).nonzero()
            x, y, radii = x[poses, circles], y[poses, circles], self._radii[circles]
            for left, right, front, rear in self._slices:
                level = y.clip(left, right)
                chord = np.sqrt((radii**2 - (y - level) ** 2).clip(0))
                met = (chord > 0) & (x + chord > rear[0] + rear[1] * level)
                np.minimum.at(runs, poses[met], (x - chord - front[0] - front[1] * level)[met])
        return runs

    def _meet_edges(self, runs: Floats, ahead: Floats, aside: Floats) -> None:
        near = abs(aside.astype(np.float32) @ self._middles) < self._spans + self._half_width
        near &= ahead.astype(np.float32) @ self._middles > -self._spans - self._length
        poses, edges = np.divmod(np.flatnonzero(near), len(self._edges))
        (cos, sin, on), over = ahead.take(poses, 0).T, aside[:, 2].take(poses)
        ax, ay, bx, by = self._edges.take(edges, 0).T
        x, y = ax * cos + ay * sin + on, ay * cos - ax * sin + over
        dx, dy = bx * cos + by * sin + on - x, by * cos - bx * sin + over - y
        dy[abs(dy) < 1e-9] = 1e-9
        for left, right, front, rear in self._slices:
            one, other = ((left - y) / dy).clip(0, 1), ((right - y) / dy).clip(0, 1)
            x0, y0, x1, y1 = x + dx * one, y + dy * one, x + dx * other, y + dy * other
            met = (one != other) & (np.maximum(x0 - rear[1] * y0, x1 - rear[1] * y1) > rear[0])
            np.minimum.at(runs, poses[met], np.minimum(x0 - front[1] * y0, x1 - front[1] * y1)[met] - front[0])


def _slices(outline: Outline, tail: bool) -> list[_Slice]:
    edges = [(a, b) for a, b in pairwise((*outline, outline[0])) if abs(a[1] - b[1]) > 1e-6]
    slices = []
    for left, right in pairwise(sorted({round(y, 6) for _, y in outline})):
        level = (left + right) / 2
        across = ((a, (b[0] - a[0]) / (b[1] - a[1])) for a, b in edges if min(a[1], b[1]) < level < max(a[1], b[1]))
        lines = sorted((x + slope * (level - y), x - slope * y, slope) for (x, y), slope in across)
        front, rear = (lines[-1][1] + _SPARE, lines[-1][2]), lines[0][1:] if tail else (0.0, 0.0)
        slices.append(_Slice(left - _SPARE, right + _SPARE, front, rear))
    return slices

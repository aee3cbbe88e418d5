"""The shape of the ground that passes a test, from as few trials as will do. It errs toward leaving ground out.

A coarse grid finds the edges, halving pins them down, and trials along them cut back any that
went too far. Each function is a generator that yields every few milliseconds.
"""

import time
from collections.abc import Callable, Generator
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.predicates import intersects_xy
from game.table.surfaces import Floats, Shape

Flags = NDArray[np.bool_]
Test = Callable[[Floats], Flags]  # of (x, y) rows

_SLICE_SECONDS = 0.0025
_FEWEST, _MOST = 6, 300  # trials in a slice
_MOST_AT_FIRST = 32
_PRECISION = 0.035  # inches
_MARGIN = 0.04
_MOST_CUTS = 3
_DEPTHS = (0.06, 0.16, 0.3, 0.5)  # how far an edge that went too far is cut back, in turn
_CHECKED_EVERY = 0.35
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


class ShapeFinder:
    """The `domain`'s own edges are exact, and cost no halving: a trial outside it is made at its nearest point."""

    def __init__(self, test: Test, domain: Shape, cell: float) -> None:
        self._test, self._cell = test, cell
        self._domain = domain.buffer(-0.015, join_style="mitre")
        self._batch = 2 * _FEWEST

    def shape(self) -> Generator[None, None, Shape]:
        if self._domain.is_empty:
            return self._domain
        x0, y0, x1, y1 = self._domain.bounds
        xs, ys = (np.arange(a - 1.5 * self._cell, b + 2.5 * self._cell, self._cell) for a, b in ((x0, x1), (y0, y1)))
        grid = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1)
        inner = grid[1:-1, 1:-1]
        passed = np.zeros(grid.shape[:2], dtype=bool)
        passed[1:-1, 1:-1] = (yield from self._try(inner.reshape(-1, 2))).reshape(inner.shape[:2])
        if not passed.any():
            return shapely.Polygon()
        pairs = _contour(passed)
        yield
        sides, which = np.unique(pairs.reshape(-1, 4), axis=0, return_inverse=True)
        crossings = yield from self._halve(grid[sides[:, 0], sides[:, 1]], grid[sides[:, 2], sides[:, 3]])
        found = shapely.build_area(shapely.multilinestrings(crossings[which.reshape(-1, 2)]))
        shape = self._trimmed(found)
        for _ in range(_MOST_CUTS):
            yield
            if (notches := (yield from self._notches(shape))).is_empty:
                break
            found = found.difference(notches)
            shape = self._trimmed(found)
        return shape

    def _trimmed(self, found: Shape) -> Shape:
        shape = found.buffer(-_MARGIN, join_style="mitre").simplify(_MARGIN / 2).intersection(self._domain)
        return shapely.MultiPolygon([part for part in shapely.get_parts(shape) if part.area])

    def _try(self, points: Floats) -> Generator[None, None, Flags]:
        passed, first = np.zeros(len(points), dtype=bool), 0
        self._batch = min(self._batch, _MOST_AT_FIRST)  # these may cost far more than the last did
        while first < len(points):
            began, size = time.thread_time(), self._batch
            spots = points[first : first + size].copy()
            (outside,) = (~intersects_xy(self._domain, spots[:, 0], spots[:, 1])).nonzero()
            nearest = shapely.shortest_line(self._domain, shapely.points(spots[outside]))
            spots[outside] = shapely.get_coordinates(nearest)[::2]
            (near,) = (np.hypot(*(spots - points[first : first + size]).T) < 1.5 * self._cell).nonzero()
            if len(near):
                passed[first + near] = self._test(spots[near])
            if len(near) > size / 2:
                fits = size * _SLICE_SECONDS / max(time.thread_time() - began, 1e-4)
                self._batch = int(min(_MOST, 2 * size, max(_FEWEST, fits)))
            first += size
            yield
        return passed

    def _halve(self, good: Floats, bad: Floats) -> Generator[None, None, Floats]:
        """The last point that passes on the way from each good one to its bad one."""
        (rows,) = intersects_xy(self._domain.buffer(0.75 * self._cell, 2), *((good + bad) / 2).T).nonzero()
        crossings = good + (bad - good) * 0.01  # so that no two are the same
        good, bad, apart = crossings[rows], bad[rows], self._cell
        while apart > _PRECISION:
            middle, apart = (good + bad) / 2, apart / 2
            passed = (yield from self._try(middle))[:, None]
            good, bad = np.where(passed, middle, good), np.where(passed, bad, middle)
        crossings[rows] = good
        return crossings

    def _notches(self, shape: Shape) -> Generator[None, None, Shape]:
        """Where a straight edge has cut across ground that fails."""
        if shape.is_empty:
            return shape
        rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape.segmentize(_CHECKED_EVERY))))
        lines = [shapely.get_coordinates(ring) for ring in rings]
        starts, ends = (np.concatenate([line[part] for line in lines]) for part in (slice(-1), slice(1, None)))
        along = (ends - starts) / np.maximum(np.hypot(*(ends - starts).T), 1e-9)[:, None]
        middles, inward = (starts + ends) / 2, np.column_stack([-along[:, 1], along[:, 0]])
        passed = yield from self._try(np.concatenate([starts, middles]))
        rows = np.flatnonzero(~passed.reshape(2, -1).all(axis=0))
        depths = np.zeros(len(middles))
        depths[rows] = _DEPTHS[0]
        for depth, deeper in pairwise(_DEPTHS):
            rows = rows[~(yield from self._try(middles[rows] + inward[rows] * depth))]
            depths[rows] = deeper
        cut = depths > 0
        corners = (starts - along * 0.15, middles - inward * 0.1, ends + along * 0.15)
        tips = (middles + inward * depths[:, None] + along * side for side in (-0.08, 0.08))
        notches = shapely.convex_hull(shapely.multipoints(np.stack([*corners, *tips], axis=1)[cut]))
        return shapely.union_all(notches)


def _contour(passed: Flags) -> NDArray[np.intp]:
    """Marching squares. Each line joins two sides of a cell, and a side is its good corner and then its bad one."""
    count = passed[:-1, :-1].astype(int) + passed[1:, :-1] + passed[1:, 1:] + passed[:-1, 1:]
    lines = []
    for i, j in np.argwhere(count % 4).tolist():
        corners = [(i + di, j + dj) for di, dj in _CORNERS]
        good = [bool(passed[corner]) for corner in corners]
        for first in (n for n in range(4) if good[n] and not good[n - 1]):
            last = next(n % 4 for n in range(first, first + 4) if not good[(n + 1) % 4])
            lines.append(((*corners[first], *corners[first - 1]), (*corners[last], *corners[(last + 1) % 4])))
    return np.array(lines, dtype=np.intp)

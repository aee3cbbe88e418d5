"""The outline of everywhere that a unit can go, worked out a slice at a time so that no frame waits for it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from game.core.questions import Band, Path
from game.core.space import Outline, Pos
from game.table.ground import Ground
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats

_FINEST_CELL = 0.25
_MOST_CELLS = 32  # from the middle to the rim
_POINTS_A_SLICE = 120


class Patch(NamedTuple):
    band: int
    outline: Outline
    holes: tuple[Outline, ...]


class ReachOutline:
    def __init__(self, option: Path, start: Pos, terrain: Ground, storey: float) -> None:
        self.option, self.storey = option, storey
        self.limits: tuple[float, float] | None = None  # of a pace that has a least distance
        self.patches: list[Patch] = []
        self._work: Iterator[None] | None = self._survey(start, terrain)

    @property
    def done(self) -> bool:
        return self._work is None

    def work(self) -> None:
        if self._work and next(self._work, StopIteration) is StopIteration:
            self._work = None

    def _survey(self, start: Pos, terrain: Ground) -> Iterator[None]:
        yield
        for number, band in enumerate(self.option.bands()):
            self.limits = (band.least, band.allowance) if band.least else None
            yield
            cell = max(_FINEST_CELL, band.allowance / _MOST_CELLS)
            points = self._grid(start, band, terrain, cell)
            reached = []
            for piece in np.array_split(points, 1 + len(points) // _POINTS_A_SLICE):
                reached.append(piece[np.isfinite(band.range.costs(piece))])
                yield
            shape = _cells(np.concatenate(reached), cell)
            yield
            shape = shape.buffer(1.4 * cell, quad_segs=3).buffer(-1.08 * cell, quad_segs=3).simplify(cell / 2)
            shape = shape.intersection(shapely.Point(start[:2]).buffer(band.allowance, quad_segs=18))
            if band.least:
                shape = shape.difference(shapely.Point(start[:2]).buffer(band.least, quad_segs=18))
            self.patches += [
                Patch(number, tuple(part.exterior.coords), tuple(tuple(hole.coords) for hole in part.interiors))
                for part in shapely.get_parts(shape)
                if part.area > 0.2
            ]

    def _grid(self, start: Pos, band: Band, terrain: Ground, cell: float) -> Floats:
        """Points on whatever a player would be pointing at."""
        steps = np.arange(-band.allowance, band.allowance + cell, cell)
        dx, dy = (axis.ravel() for axis in np.meshgrid(steps, steps))
        within = np.hypot(dx, dy) <= band.allowance
        xs, ys = dx[within] + start[0], dy[within] + start[1]
        zs = terrain.floors_below(xs, ys, np.full(len(xs), self.storey))
        for level in terrain.levels:
            solid = (zs == level.low) & intersects_xy(level.barriers, xs, ys)
            zs[solid] = terrain.floors_below(xs[solid], ys[solid], zs[solid] + 3.0)
        return np.column_stack([xs, ys, zs])


def _cells(points: Floats, cell: float) -> shapely.Geometry:
    """The squares around points of the grid, which come row by row, joined into one shape."""
    if not len(points):
        return shapely.Polygon()
    starts_run = np.r_[True, (np.diff(points[:, 0]) > cell * 1.5) | (np.abs(np.diff(points[:, 1])) > cell / 2)]
    first, last = points[starts_run], points[np.roll(starts_run, -1)]
    half = cell * 0.51
    return shapely.union_all(shapely.box(first[:, 0] - half, first[:, 1] - half, last[:, 0] + half, last[:, 1] + half))

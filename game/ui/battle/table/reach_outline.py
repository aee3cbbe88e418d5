"""Everywhere that a unit can go, on every surface, worked out a slice at a time so that no frame waits for it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely

from game.core.questions import Band, Going, Path
from game.core.space import Pos
from game.table.ground import Ground
from game.table.surfaces import LEVEL_TOLERANCE, Floats, Shape, Surface
from game.table.terrain import HEADROOM
from game.ui.battle.spare_time import Job, while_asked
from game.ui.battle.table.shape_finder import Flags, ShapeFinder

_FINEST_CELL = 0.5
_MOST_CELLS = 900
_THINNEST = 0.06  # half the width of a strip that is worth showing
_SMALLEST = 0.08  # square inches


class Patch(NamedTuple):
    """What one pace adds to the slower ones, on one surface."""

    band: int
    surface: Surface
    shape: Shape


class ReachOutline:
    """`start` is None for a unit that is not on the table yet. The work stops once the question is answered."""

    def __init__(self, option: Going, start: Pos | None, terrain: Ground, still_asked: Callable[[], bool]) -> None:
        self.option, self._start, self._terrain = option, start, terrain
        self.limits: tuple[float, float] | None = None  # of a pace that has a least distance
        self.patches: list[Patch] = []  # a band at a time
        self.job: Job[None] = Job(while_asked(self._find_shapes(), still_asked))

    def _find_shapes(self) -> Iterator[None]:
        slower: dict[Surface, Shape] = {}
        if isinstance(self.option, Path):
            yield from self.option.prepare()
        for number, band in enumerate(self.option.bands()):
            self.limits = (band.least, band.allowance) if band.least else None
            found = []
            for surface in self._surfaces(band):
                if (domain := self._domain(band, surface)).is_empty:
                    continue
                yield
                cell = min(1.0, max(_FINEST_CELL, (domain.area / _MOST_CELLS) ** 0.5))
                shape = yield from ShapeFinder(partial(_reached, band, surface), domain, cell).shape()
                if surface in slower:
                    added = shape.difference(slower[surface]).buffer(-_THINNEST, join_style="mitre")
                    slower[surface] = slower[surface].union(shape)
                    shape = added.buffer(_THINNEST, join_style="mitre").intersection(shape)
                else:
                    slower[surface] = shape
                if parts := [part for part in shapely.get_parts(shape) if _is_worth_showing(part)]:
                    found.append(Patch(number, surface, shapely.MultiPolygon(parts)))
            self.patches += found

    def _surfaces(self, band: Band) -> list[Surface]:
        """A vehicle keeps to its floor and the ramps from it."""
        terrain = self._terrain
        if band.on_foot or not self._start or not isinstance(self.option, Path):
            return terrain.surfaces
        z = self._start[2]
        ramps = [ramp for ramp in terrain.ramps if ramp.low - LEVEL_TOLERANCE < z < ramp.high + LEVEL_TOLERANCE]
        ends = [
            z,
            *(end for ramp in ramps if ramp in terrain.surfaces_at(self._start) for end in (ramp.low, ramp.high)),
        ]
        levels = [level for level in terrain.levels if any(abs(level.low - end) < LEVEL_TOLERANCE for end in ends)]
        return [*(levels or terrain.levels[:1]), *ramps]

    def _domain(self, band: Band, surface: Surface) -> Shape:
        """Where it is worth trying."""
        if band.within:
            bounds = shapely.Polygon([corner[:2] for corner in band.within]).buffer(0)
        elif self._start:
            centre = shapely.Point(self._start[:2])
            bounds = centre.buffer(band.allowance, quad_segs=18).difference(centre.buffer(band.least, quad_segs=18))
        else:
            return shapely.Polygon()
        domain = bounds.intersection(surface.room if band.on_foot else surface.support)
        taken = [
            shapely.Point(x, y).buffer(radius / np.cos(np.pi / 24), quad_segs=6)
            for (x, y, z), radius in (band.taken if not domain.is_empty else ())
            if abs(surface.height(x, y) - z) < HEADROOM
        ]
        return domain.difference(shapely.union_all(taken)) if taken else domain


def _is_worth_showing(part: Shape) -> bool:
    """A splinter would be all rim."""
    return bool(part.area > _SMALLEST and part.area / part.length > _THINNEST)


def _reached(band: Band, surface: Surface, spots: Floats) -> Flags:
    points = np.column_stack([spots, surface.heights(spots[:, 0], spots[:, 1])]).round(3)
    return np.isfinite(band.range.costs(points))

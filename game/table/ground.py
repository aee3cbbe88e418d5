"""Where a fighter can stand on a table, and what lies under and around him."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from game.core.space import Point, Pos, ahead, flat_distance, rounded
from game.table.predicates import dwithin, intersects, intersects_xy
from game.table.surfaces import LEVEL_TOLERANCE, Floats, Surface, level_surface, ramp_surfaces, shape_of
from game.table.terrain import BASE_RADIUS, Piece, Table, ramp_slope

_ON_LADDER = 0.01


class Ladder(NamedTuple):
    x: float
    y: float
    base: float
    top: float
    exits: tuple[Pos, ...]  # the nearest floor to each end

    def at(self, z: float) -> Pos:
        return rounded(self.x, self.y, z)

    def holds(self, pos: Pos) -> bool:
        near = abs(pos[0] - self.x) < _ON_LADDER and abs(pos[1] - self.y) < _ON_LADDER
        return near and self.base - _ON_LADDER <= pos[2] <= self.top + _ON_LADDER


class Ground:
    def __init__(self, table: Table) -> None:
        self.size = table.size
        heights = [0.0]
        for top in sorted(piece.top for piece in table.pieces if piece.kind in ("floor", "building")):
            if top - heights[-1] >= LEVEL_TOLERANCE:
                heights.append(round(top, 3))
        ladders = [(piece, _foot_of(piece)) for piece in table.pieces if piece.kind == "ladder"]
        ends = [(_level_at(heights, z), foot) for piece, foot in ladders for z in (piece.base, piece.top)]
        self.levels = [level_surface(table, z, tuple(foot for level, foot in ends if level == z)) for z in heights]
        self.ramps = ramp_surfaces(table)
        self.surfaces: list[Surface] = [*self.levels, *self.ramps]
        self.ladders = [_fitted(piece, foot, dict(zip(heights, self.levels, strict=True))) for piece, foot in ladders]
        roofed = sorted((p for p in table.pieces if p.kind in ("building", "ramp")), key=lambda piece: piece.base)
        self._roofed = [(piece, shape_of(piece)) for piece in roofed]
        self.surfaces_at = lru_cache(maxsize=256)(self._find_surfaces)
        self.footing = lru_cache(maxsize=20_000)(self._find_footing)

    def _find_footing(self, pos: Pos) -> Surface | Ladder | None:
        for surface in self.surfaces:
            if surface.is_at(pos) and intersects_xy(surface.room, pos[0], pos[1]):
                return surface
        return self.ladder_at(pos)

    def surfaces_under(self, spots: Sequence[Pos]) -> list[Surface | None]:
        """`footing` for many spots at once, but None on a ladder."""
        xs, ys, zs = np.reshape(spots, (-1, 3)).T
        found: list[Surface | None] = [None] * len(spots)
        for surface in reversed(self.surfaces):
            (rows,) = (np.abs(surface.heights(xs, ys) - zs) < LEVEL_TOLERANCE).nonzero()
            for row in rows[intersects_xy(surface.room, xs[rows], ys[rows])].tolist():
                found[row] = surface
        return found

    def ladder_at(self, pos: Pos) -> Ladder | None:
        x = pos[0]
        for ladder in self.ladders:
            if -_ON_LADDER < x - ladder.x < _ON_LADDER and ladder.holds(pos):
                return ladder
        return None

    def on_ladder(self, pos: Pos) -> bool:
        return isinstance(self.footing(pos), Ladder)

    def _find_surfaces(self, pos: Pos) -> list[Surface]:
        """Those that a fighter passing through here is on."""
        return [s for s in self.surfaces if s.is_at(pos) and intersects_xy(s.region, pos[0], pos[1])]

    def floor_below(self, x: float, y: float, ceiling: float) -> float:
        """The height of the highest surface at this spot that is no higher than the ceiling."""
        return float(self.floors_below(np.array([x]), np.array([y]), np.array([ceiling]))[0])

    def floors_below(self, xs: Floats, ys: Floats, ceilings: Floats) -> Floats:
        best = np.zeros(len(xs))
        for surface in self.surfaces[1:]:
            heights = surface.heights(xs, ys)
            under = (heights <= ceilings + LEVEL_TOLERANCE) & intersects_xy(surface.support, xs, ys)
            best = np.where(under, np.maximum(best, heights), best)
        return best

    def pointed_at(self, x: float, y: float, storey: float) -> Pos:
        """The spot that someone means who points here while looking at a storey: roofs and ramps are always in view."""
        z = self.floor_below(x, y, storey)
        for piece, outline in self._roofed:
            if piece.base - LEVEL_TOLERANCE < z < piece.top and intersects_xy(outline, x, y):
                c, a, b = ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0.0, 0.0)
                z = max(z, c + a * x + b * y)
        return rounded(x, y, z)

    def heights_pointed_at(self, xs: Floats, ys: Floats, storey: float) -> Floats:
        """The same for many spots at once."""
        zs = self.floors_below(xs, ys, np.full(len(xs), storey))
        area = shapely.box(xs.min(), ys.min(), xs.max() + 0.01, ys.max() + 0.01)
        for piece, outline in (each for each in self._roofed if area.intersects(each[1])):
            c, a, b = ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0.0, 0.0)
            under = (piece.base - LEVEL_TOLERANCE < zs) & (zs < piece.top) & intersects_xy(outline, xs, ys)
            zs = np.where(under, np.maximum(zs, c + a * xs + b * ys), zs)
        return zs

    def nearest_room(self, pos: Pos, within: float) -> Pos | None:
        """The nearest standing room on the same floor or ramp."""
        if self.footing(pos):
            return pos
        spots = (s.nearest_room(pos[:2], within) for s in self.surfaces if s.is_at(pos))
        return min((spot for spot in spots if spot), key=lambda spot: flat_distance(spot, pos), default=None)

    def step(self, start: Pos, facing: float, distance: float) -> Pos:
        """Straight ahead, following the slope if it starts on a ramp."""
        return _on_the_slope(ahead(start, facing, distance), self.footing(start))

    def ring(self, centre: Pos, radius: float, count: int) -> Iterator[Pos]:
        footing = self.footing(centre)
        return (_on_the_slope(ahead(centre, 360 * n / count, radius), footing) for n in range(count))

    def spots_around(self, pos: Pos, within: float, most_in_a_ring: int = 32) -> Iterator[Pos]:
        """Standing room at or below a spot, nearest first."""
        for step in range(int(within * 4)):
            ring = list(self.ring(pos, step / 4, min(most_in_a_ring, 1 + step * 6)))
            xs, ys, _ = np.array(ring, dtype=float).reshape(-1, 3).T
            floors = self.floors_below(xs, ys, np.full(len(ring), pos[2] + 0.5))  # a ring costs no more than one spot
            for (x, y, _), z in zip(ring, floors.tolist(), strict=True):
                spot = rounded(x, y, z)
                if isinstance(self.footing(spot), Surface):
                    yield spot

    def beside_cover(self, pos: Pos, within: float) -> bool:
        """Whether something solid stands within this distance of a base here."""
        surface = self.footing(pos)
        spot = shapely.points(pos[:2])
        return isinstance(surface, Surface) and bool(dwithin(surface.cover, spot, within + BASE_RADIUS))

    def obstacle_between(self, a: Pos, b: Pos) -> float:
        """How much of the line lies inside walls that can be crossed; 0 if anything worse is on it."""
        surface = self.footing(b)
        if not isinstance(surface, Surface) or not surface.is_at(a):
            return 0.0
        line = shapely.linestrings((a[:2], b[:2]))
        if not intersects(surface.obstacles, line) or intersects(surface.barriers, line):
            return 0.0
        return float(surface.obstacles.intersection(line).length)


def _on_the_slope(pos: Pos, footing: Surface | Ladder | None) -> Pos:
    if not isinstance(footing, Surface) or (z := footing.height(pos[0], pos[1])) == pos[2]:
        return pos
    return rounded(pos[0], pos[1], z)


@lru_cache(maxsize=256)
def _foot_of(ladder: Piece) -> Point:
    centre = shape_of(ladder).centroid
    return rounded(centre.x, centre.y, 0)[:2]


def _level_at(heights: Iterable[float], z: float) -> float | None:
    return next((height for height in heights if abs(height - z) < LEVEL_TOLERANCE), None)


def _fitted(piece: Piece, foot: Point, levels: dict[float, Surface]) -> Ladder:
    ends, exits = [], []
    for z in (piece.base, piece.top):
        level = _level_at(levels, z)
        ends.append(z if level is None else level)
        if level is not None and (way_off := levels[level].ways_off.get(foot)):
            exits.append(way_off)
    return Ladder(*foot, ends[0], ends[1], tuple(exits))


@lru_cache(maxsize=8)
def ground(table: Table) -> Ground:
    return Ground(table)

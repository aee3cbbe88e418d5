"""The surfaces that a fighter walks on: one for each height that has a floor, and one for each ramp."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray

from game.core.space import Pos
from game.table.predicates import covers
from game.table.terrain import BASE_RADIUS, HEADROOM, Piece, Table, ramp_slope

Shape = Any  # a shapely geometry
Floats = NDArray[np.float64]

LEVEL_TOLERANCE = 0.05
FLAT = 0.25  # anything lower is walked over and stood on
FREE_WALL = 1.0  # lower than this, a wall costs nothing to cross
HIGHEST_CROSSABLE = 2.0
CLEARANCE = BASE_RADIUS - 0.02
OVERHANG = 0.3  # how near a base's centre may come to a drop
_APRON = 0.9  # a ramp's surface goes on this far over the level floor at each end
_EXTRA_COST = {"difficult": 1.0, "very-difficult": 3.0}  # inches more, for each inch


@lru_cache(maxsize=4096)
def shape_of(piece: Piece) -> Shape:
    return shapely.Polygon(piece.outline)


def merged(pieces: Iterable[Piece]) -> Shape:
    return _merged(tuple(pieces))


@lru_cache(maxsize=256)
def _merged(pieces: tuple[Piece, ...]) -> Shape:
    """Cached, like `grown`, because a table whose vehicles have moved shares most of its shapes."""
    return shapely.union_all([shape_of(piece) for piece in pieces] or [shapely.Polygon()])


@lru_cache(maxsize=256)
def grown(shape: Shape, by: float = CLEARANCE) -> Shape:
    return shape.buffer(by, quad_segs=4)


class Surface:
    """`region` is where a base's centre may pass, and `room` where it may stop."""

    def __init__(
        self,
        plane: tuple[float, float, float],
        span: tuple[float, float],
        support: Shape,
        inset: Shape,
        solids: Sequence[tuple[Piece, float]],
        patches: Sequence[Piece] = (),
    ) -> None:
        """`solids` are the pieces that stand in the way here, each with its height above this surface."""
        self._plane = plane
        self.low, self.high = span
        self.support = support
        crossable = [(p, tall) for p, tall in solids if p.kind == "wall" and tall <= HIGHEST_CROSSABLE]
        crossable_ids = {id(piece) for piece, _ in crossable}
        impassable = [piece for piece, _ in solids if id(piece) not in crossable_ids]
        self.barriers = merged([*impassable, *(p for p in patches if p.kind == "impassable")])
        self.obstacles = merged(piece for piece, _ in crossable)
        self.hurdles = merged(piece for piece, tall in crossable if tall >= FREE_WALL)
        self.cover = merged(piece for piece, _ in solids)
        self.region = inset.difference(grown(self.barriers))
        self.room = self.region.difference(grown(self.obstacles))
        self._hurdles = shapely.STRtree(shapely.get_parts(grown(self.hurdles, CLEARANCE - 0.05)))

        worst = merged(patch for patch in patches if patch.kind == "very-difficult")
        rough = merged(patch for patch in patches if patch.kind == "difficult").difference(worst)
        self.slow_ground = shapely.union(rough, worst)
        parts = [shapely.get_parts(rough), shapely.get_parts(worst)]
        self._slow = shapely.STRtree(np.concatenate(parts))
        self._slow_extra = np.repeat(list(_EXTRA_COST.values()), [len(part) for part in parts])

    @property
    def is_level(self) -> bool:
        return self.low == self.high

    def height(self, x: float, y: float) -> float:
        c, a, b = self._plane
        return min(self.high, max(self.low, c + a * x + b * y))

    def heights(self, xs: Floats, ys: Floats) -> Floats:
        c, a, b = self._plane
        return np.clip(c + a * xs + b * ys, self.low, self.high)

    def is_at(self, pos: Pos) -> bool:
        """Whether the position has this surface's height; it may still be off its edge."""
        return abs(self.height(pos[0], pos[1]) - pos[2]) < LEVEL_TOLERANCE

    def open_passages(self, shapes: Sequence[Shape]) -> None:
        self.region = shapely.union(self.region, shapely.union_all(shapes))

    def crossing(self, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
        """For each straight line: its cost in inches (infinite if it is blocked) and the hurdles that it crosses."""
        lines = shapely.linestrings(np.stack([starts[:, :2], ends[:, :2]], axis=1))
        (clear,) = covers(self.region, lines).nonzero()
        costs, hurdles = np.full(len(lines), np.inf), np.zeros(len(lines))
        if len(clear):
            lines = lines[clear]
            costs[clear] = np.sqrt(np.square(ends[clear] - starts[clear]).sum(axis=1))
            np.add.at(hurdles, clear[self._hurdles.query(lines, "intersects")[0]], 1)
            line, patch = self._slow.query(lines, "intersects")
            if len(line):
                inside = shapely.length(shapely.intersection(lines[line], self._slow.geometries[patch]))
                np.add.at(costs, clear[line], inside * self._slow_extra[patch])
        return costs, hurdles


def level_surface(table: Table, z: float) -> Surface:
    edge = shapely.box(BASE_RADIUS, BASE_RADIUS, table.size[0] - BASE_RADIUS, table.size[1] - BASE_RADIUS)
    if z == 0:
        support, inset = shapely.box(0, 0, *table.size), edge
    else:
        tops = (p for p in table.pieces if p.kind in ("floor", "building") and abs(p.top - z) < LEVEL_TOLERANCE)
        # Growing and shrinking closes the hairline cracks between floors that abut.
        support = merged(tops).buffer(LEVEL_TOLERANCE, join_style="mitre").buffer(-LEVEL_TOLERANCE, join_style="mitre")
        inset = support.buffer(-OVERHANG, join_style="mitre").intersection(edge)
    solids = [
        (piece, piece.top - z if piece.base < z + LEVEL_TOLERANCE else np.inf)
        for piece in table.pieces
        if piece.kind in ("wall", "building", "ramp", "floor") and piece.base < z + HEADROOM and piece.top > z + FLAT
    ]
    kinds = (*_EXTRA_COST, "impassable")
    patches = [piece for piece in table.pieces if piece.kind in kinds and abs(piece.base - z) < LEVEL_TOLERANCE]
    return Surface((z, 0, 0), (z, z), support, inset, solids, patches)


@lru_cache(maxsize=1)
def _index(table: Table) -> shapely.STRtree:
    return shapely.STRtree([shape_of(piece) for piece in table.pieces])


class Ramp(Surface):
    def __init__(self, table: Table, ramp: Piece) -> None:
        up = np.array(ramp.uphill or (0.0, -1.0))
        across = np.array([-up[1], up[0]])
        along, sideways = np.array(ramp.outline) @ up, np.array(ramp.outline) @ across
        left, right = sideways.min() + OVERHANG, sideways.max() - OVERHANG
        foot, head = along.min() - _APRON, along.max() + _APRON
        inset = shapely.Polygon(
            [up * a + across * s for a, s in ((foot, left), (foot, right), (head, right), (head, left))]
        )
        c, a, b = plane = ramp_slope(ramp)
        solids = []
        for near in sorted(_index(table).query(inset, "dwithin", BASE_RADIUS)):
            if (piece := table.pieces[near]).kind in ("wall", "building"):
                _, (x, y) = shapely.shortest_line(shape_of(piece).centroid, inset).coords
                z = min(ramp.top, max(ramp.base, c + a * x + b * y))
                if piece.base < z + HEADROOM and piece.top > z + FLAT:
                    solids.append((piece, piece.top - z))
                else:
                    # A base only brushes past these, so they cost nothing.
                    solids += [(part, FLAT) for part in _flanks(ramp, piece)]
        super().__init__(plane, (ramp.base, ramp.top), shapely.Polygon(ramp.outline), inset, solids)
        # Where it meets the level floors: points that lie on both.
        self.gates = [
            up * a + across * s for a in (foot + 0.2, head - 0.3) for s in np.linspace(left + 0.05, right - 0.05, 3)
        ]


def _flanks(ramp: Piece, piece: Piece) -> list[Piece]:
    """The parts of a piece, to either side of a ramp, that are level with a fighter on the stretch beside them."""
    up = np.array(ramp.uphill or (0.0, -1.0))
    axes = np.array([up, (-up[1], up[0])])
    (foot, left), (head, right) = (extreme(np.array(ramp.outline) @ axes.T, axis=0) for extreme in (np.min, np.max))
    heights = (piece.base - HEADROOM, piece.top - FLAT)
    start, end = np.interp(heights, (ramp.base, ramp.top), (foot, head), foot - 2 * _APRON, head + 2 * _APRON)
    if start >= end:
        return []
    sides = shapely.box(start, [left - BASE_RADIUS, right], end, [left, right + BASE_RADIUS])
    beside = shapely.intersection(shape_of(piece), shapely.transform(sides, lambda corners: corners @ axes))
    parts = (part for part in shapely.get_parts(beside) if part.area > 0.001)
    return [replace(piece, outline=tuple(part.exterior.coords[:-1])) for part in parts]

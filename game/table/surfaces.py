"""The surfaces that a fighter walks on: one for each height that has a floor, and one for each ramp.

Each is cached by the pieces that shape it, so a table whose vehicles have moved shares all those that they are not on.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray

from game.core.space import Point, Pos, flat_distance, rounded
from game.table.predicates import covers, dwithin, intersects, intersects_xy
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
_LADDER_REACH = 1.5  # to the floor that a ladder serves
_OUT_OF_THE_WAY = 3.1  # a hull this far from a floor is under no leap from it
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
        ladders: Sequence[Point] = (),
    ) -> None:
        """`solids` are the pieces that stand in the way here, each with its height above this surface."""
        self._plane = plane
        self.low, self.high = span
        self.support = support
        self._solids = [piece for piece, _ in solids]
        crossable = [(piece, tall) for piece, tall in solids if _is_crossable(piece, tall)]
        impassable = [piece for piece, tall in solids if not _is_crossable(piece, tall)]
        self.barriers = merged([*impassable, *(p for p in patches if p.kind == "impassable")])
        self.obstacles = merged(piece for piece, _ in crossable)
        self.hurdles = merged(piece for piece, tall in crossable if tall >= FREE_WALL)
        self.region = inset.difference(grown(self.barriers))
        self.room = self.region.difference(grown(self.obstacles))
        self._hurdles = shapely.STRtree(shapely.get_parts(grown(self.hurdles, CLEARANCE - 0.05)))

        worst = merged(patch for patch in patches if patch.kind == "very-difficult")
        rough = merged(patch for patch in patches if patch.kind == "difficult").difference(worst)
        self.slow_ground = shapely.union(rough, worst)
        parts = [shapely.get_parts(rough), shapely.get_parts(worst)]
        self._slow = shapely.STRtree(np.concatenate(parts))
        self._slow_extra = np.repeat(list(_EXTRA_COST.values()), [len(part) for part in parts])
        self._hindrances = shapely.union(grown(self.hurdles, CLEARANCE - 0.05), self.slow_ground)

        self.ways_off = {ladder: spot for ladder in ladders if (spot := self.nearest_room(ladder, _LADDER_REACH))}
        if self.ways_off:
            ways = (shapely.MultiPoint([ladder, spot[:2]]).convex_hull for ladder, spot in self.ways_off.items())
            self.region = shapely.union(self.region, shapely.union_all([way.buffer(0.1, quad_segs=2) for way in ways]))

    @cached_property
    def cover(self) -> Shape:
        return merged(self._solids)

    @property
    def is_level(self) -> bool:
        return self.low == self.high

    def height(self, x: float, y: float) -> float:
        if self.low == self.high:
            return self.low
        c, a, b = self._plane
        return min(self.high, max(self.low, c + a * x + b * y))

    def heights(self, xs: Floats, ys: Floats) -> Floats:
        if self.low == self.high:
            return np.full(np.shape(xs), self.low)
        c, a, b = self._plane
        return np.minimum(np.maximum(c + a * xs + b * ys, self.low), self.high)

    def is_at(self, pos: Pos) -> bool:
        """Whether the position has this surface's height; it may still be off its edge."""
        within = self.low - LEVEL_TOLERANCE <= pos[2] <= self.high + LEVEL_TOLERANCE
        return within and abs(self.height(pos[0], pos[1]) - pos[2]) < LEVEL_TOLERANCE

    def nearest_room(self, point: Point, within: float) -> Pos | None:
        x, y = point
        if intersects_xy(self.room, x, y):
            return rounded(x, y, self.height(x, y))
        # A little inside, so that rounding cannot put it out again.
        nearby = shapely.clip_by_rect(self.room, x - within - 1, y - within - 1, x + within + 1, y + within + 1)
        inside = nearby.buffer(-0.01, join_style="mitre")
        if inside.is_empty:
            return None
        near_x, near_y = shapely.shortest_line(inside, shapely.Point(point)).coords[0]
        if flat_distance((near_x, near_y), point) > within:
            return None
        return rounded(near_x, near_y, self.height(near_x, near_y))

    def line_crossing(self, start: Pos, end: Pos) -> tuple[float, int]:
        """`crossing` for one line. Most are blocked or quite clear, and arrays would cost more than those answers."""
        line = shapely.linestrings((start[:2], end[:2]))
        if not covers(self.region, line):
            return math.inf, 0
        dx, dy, dz = end[0] - start[0], end[1] - start[1], end[2] - start[2]
        cost = math.sqrt(dx * dx + dy * dy + dz * dz)
        if not intersects(self._hindrances, line):
            return cost, 0
        if intersects(self.slow_ground, line):
            cost = float(self._slowed(np.array([line]), np.array([cost]))[0])
        return cost, len(self._hurdles.query(line, "intersects"))

    def crossing(self, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
        """For each straight line: its cost in inches (infinite if it is blocked) and the hurdles that it crosses."""
        corners = np.empty((len(starts), 2, 2))
        corners[:, 0], corners[:, 1] = starts[:, :2], ends[:, :2]
        lines = shapely.linestrings(corners)
        clear = covers(self.region, lines)
        costs, hurdles = np.where(clear, np.sqrt(np.square(ends - starts).sum(axis=1)), np.inf), np.zeros(len(lines))
        (clear,) = clear.nonzero()
        if len(hindered := clear[intersects(self._hindrances, lines[clear])]):
            costs[hindered] = self._slowed(lines[hindered], costs[hindered])
            np.add.at(hurdles, hindered[self._hurdles.query(lines[hindered], "intersects")[0]], 1)
        return costs, hurdles

    def _slowed(self, lines: NDArray[Any], costs: Floats) -> Floats:
        """These lines' costs, with slow ground added."""
        line, patch = self._slow.query(lines, "intersects")
        if len(line):
            inside = shapely.length(shapely.intersection(lines[line], self._slow.geometries[patch]))
            np.add.at(costs, line, inside * self._slow_extra[patch])
        return costs


def _is_crossable(piece: Piece, tall: float) -> bool:
    return piece.kind == "wall" and tall <= HIGHEST_CROSSABLE


class AmongHulls(Surface):
    """A level with vehicles on it. They are cut out of each of the bare level's shapes when that is first wanted."""

    def __init__(self, bare: Surface, hulls: tuple[Piece, ...]) -> None:
        own = ("barriers", "cover", "region", "room")
        vars(self).update((name, value) for name, value in list(vars(bare).items()) if name not in own)
        self.bare, self.hulls = bare, hulls

    @cached_property
    def barriers(self) -> Shape:
        return shapely.union(self.bare.barriers, merged(self.hulls))

    @cached_property
    def cover(self) -> Shape:
        return shapely.union(self.bare.cover, merged(self.hulls))

    @cached_property
    def taken(self) -> Shape:
        """Where the hulls leave no room for a base's centre."""
        return grown(merged(self.hulls))

    @cached_property
    def region(self) -> Shape:
        return self.bare.region.difference(self.taken)

    @cached_property
    def room(self) -> Shape:
        return self.bare.room.difference(self.taken)


_among_hulls = lru_cache(maxsize=16)(AmongHulls)


def level_surface(table: Table, z: float, ladders: tuple[Point, ...]) -> Surface:
    """`ladders` are those that end at this height."""
    tops = tuple(p for p in table.pieces if z and p.kind in ("floor", "building") and abs(p.top - z) < LEVEL_TOLERANCE)
    solids, hulls = [], []
    for piece in table.pieces:
        if piece.kind in ("wall", "building", "ramp", "floor") and piece.base < z + HEADROOM and piece.top > z + FLAT:
            tall = piece.top - z if piece.base < z + LEVEL_TOLERANCE else np.inf
            if piece.sort != "hull":
                solids.append((piece, tall))
            elif not z or dwithin(_support(table.size, tops)[0], shape_of(piece), _OUT_OF_THE_WAY):
                if _is_crossable(piece, tall) or _is_by_a_ladder(piece, ladders):  # cutting it out would not do
                    solids.append((piece, tall))
                else:
                    hulls.append(piece)
    kinds = (*_EXTRA_COST, "impassable")
    patches = tuple(piece for piece in table.pieces if piece.kind in kinds and abs(piece.base - z) < LEVEL_TOLERANCE)
    bare = _level(table.size, z, tops, tuple(solids), patches, ladders)
    return _among_hulls(bare, tuple(hulls)) if hulls else bare


@lru_cache(maxsize=64)
def _is_by_a_ladder(hull: Piece, ladders: tuple[Point, ...]) -> bool:
    return bool(ladders) and bool(shapely.dwithin(shape_of(hull), shapely.multipoints(ladders), _LADDER_REACH + 0.7))


@lru_cache(maxsize=16)
def _support(size: Point, tops: tuple[Piece, ...]) -> tuple[Shape, Shape]:
    """What these floors and roofs cover, or else the table itself; and how much of it a base's centre may be over."""
    edge = shapely.box(BASE_RADIUS, BASE_RADIUS, size[0] - BASE_RADIUS, size[1] - BASE_RADIUS)
    if not tops:
        return shapely.box(0, 0, *size), edge
    # Growing and shrinking closes the hairline cracks between floors that abut.
    support = merged(tops).buffer(LEVEL_TOLERANCE, join_style="mitre").buffer(-LEVEL_TOLERANCE, join_style="mitre")
    return support, support.buffer(-OVERHANG, join_style="mitre").intersection(edge)


@lru_cache(maxsize=32)
def _level(
    size: Point,
    z: float,
    tops: tuple[Piece, ...],
    solids: tuple[tuple[Piece, float], ...],
    patches: tuple[Piece, ...],
    ladders: tuple[Point, ...],
) -> Surface:
    return Surface((z, 0, 0), (z, z), *_support(size, tops), solids, patches, ladders)


def ramp_surfaces(table: Table) -> list["Ramp"]:
    if not (ramps := [piece for piece in table.pieces if piece.kind == "ramp"]):
        return []
    solids = [piece for piece in table.pieces if piece.kind in ("wall", "building")]
    index = shapely.STRtree([shape_of(piece) for piece in solids])
    beside = (sorted(index.query(_lane(ramp)[0], "dwithin", BASE_RADIUS)) for ramp in ramps)
    return [_ramp(ramp, tuple(solids[n] for n in near)) for ramp, near in zip(ramps, beside, strict=True)]


@lru_cache(maxsize=64)
def _lane(ramp: Piece) -> tuple[Shape, list[Floats]]:
    """Where a base's centre may be on a bare ramp, and the points at which that meets the level floors."""
    up = np.array(ramp.uphill or (0.0, -1.0))
    across = np.array([-up[1], up[0]])
    along, sideways = np.array(ramp.outline) @ up, np.array(ramp.outline) @ across
    left, right = sideways.min() + OVERHANG, sideways.max() - OVERHANG
    foot, head = along.min() - _APRON, along.max() + _APRON
    corners = [up * a + across * s for a, s in ((foot, left), (foot, right), (head, right), (head, left))]
    gates = [up * a + across * s for a in (foot + 0.2, head - 0.3) for s in np.linspace(left + 0.05, right - 0.05, 3)]
    return shapely.Polygon(corners), gates


class Ramp(Surface):
    def __init__(self, ramp: Piece, beside: Sequence[Piece]) -> None:
        inset, self.gates = _lane(ramp)
        c, a, b = plane = ramp_slope(ramp)
        solids = []
        for piece in beside:
            _, (x, y) = shapely.shortest_line(shape_of(piece).centroid, inset).coords
            z = min(ramp.top, max(ramp.base, c + a * x + b * y))
            if piece.base < z + HEADROOM and piece.top > z + FLAT:
                solids.append((piece, piece.top - z))
            else:
                # A base only brushes past these, so they cost nothing.
                solids += [(part, FLAT) for part in _flanks(ramp, piece)]
        super().__init__(plane, (ramp.base, ramp.top), shapely.Polygon(ramp.outline), inset, solids)


_ramp = lru_cache(maxsize=64)(Ramp)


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

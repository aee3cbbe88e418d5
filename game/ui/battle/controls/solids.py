"""The terrain's shape as its picture shows it: what is drawn at a point, and what that hides.

A place `in the picture` is in inches, and is where `leaned` puts a point of the table.
"""

import math
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from game.core.space import Point, Pos, rounded
from game.table.predicates import intersects_xy
from game.table.surfaces import FLAT, HIGHEST_CROSSABLE, Floats, Shape, merged, shape_of
from game.table.terrain import BASE_RADIUS, HEADROOM, Piece, Table, ramp_slope
from game.ui.art.lean import FLAT as PLAN
from game.ui.art.lean import leaned
from game.ui.art.scenery.storeys import STUMP, Storeys

_SOLID = ("wall", "building", "floor", "ramp")
_HAIR = 0.05


class Top(NamedTuple):
    """Somewhere to stand: all the floors and roofs of one height, or a ramp."""

    shape: Shape
    low: float
    high: float
    plane: tuple[float, float, float]  # (c, a, b) in z = c + a * x + b * y

    def heights(self, xs: Floats, ys: Floats) -> Floats:
        c, a, b = self.plane
        return np.clip(c + a * xs + b * ys, self.low, self.high)


class Hit(NamedTuple):
    """A face that the eye meets, looking through a point of the picture."""

    pos: Pos
    piece: Piece | None = None  # or else the ground
    side: bool = False

    @property
    def is_floor(self) -> bool:
        return self.piece is None or not (self.side or self.piece.kind == "wall")


class Solids:
    def __init__(self, table: Table, lean: Point, storey: float) -> None:
        self.table, self.lean = table, lean
        storeys = Storeys(table)
        peeled_to = storeys.at(storey) if storey < storeys.heights[-1] else None
        self.ceiling = math.inf if peeled_to is None else storey + STUMP  # no floor above it is drawn
        self._pieces = []
        for piece in (each for each in table.pieces if each.kind in _SOLID):
            if lean == PLAN:  # where only floors, and what is on them, are peeled
                if storeys.level_of(piece.kind, piece.base, piece.outline) <= storeys.at(storey):
                    self._pieces.append(piece)
            elif not storeys.is_peeled(piece, peeled_to):
                cut = storeys.cut(piece, peeled_to)
                self._pieces.append(piece if cut is None else replace(piece, kind="wall", tall=cut - piece.base))
        self._index = shapely.STRtree([self._box(piece) for piece in self._pieces])
        self._over: dict[float, Shape] = {}

    def _box(self, piece: Piece) -> Shape:
        corners = [leaned((*corner, z), self.lean) for corner in piece.outline for z in (piece.base, piece.top)]
        xs, ys = zip(*corners, strict=True)
        return shapely.box(min(xs), min(ys), max(xs), max(ys))

    def at_height(self, point: Point, z: float) -> Pos:
        """The point of this height that is drawn at a place in the picture."""
        return rounded(point[0] - self.lean[0] * z, point[1] - self.lean[1] * z, z)

    def hits(self, point: Point) -> list[Hit]:
        """From the one that is drawn there down to the ground."""
        met = (self._meet(self._pieces[near], point) for near in self._index.query(shapely.Point(point)))
        faces = sorted(filter(None, met), key=lambda hit: (-hit.pos[2], hit.side))
        return [*faces, Hit(self.at_height(point, 0))]

    def _meet(self, piece: Piece, point: Point) -> Hit | None:
        shape, (across, down) = shape_of(piece), self.lean
        c, a, b = ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0.0, 0.0)
        facing = 1 + a * across + b * down
        top = self.at_height(point, (c + a * point[0] + b * point[1]) / facing if facing > _HAIR else piece.top)
        if facing > _HAIR and intersects_xy(shape, top[0], top[1]):
            return Hit(top, piece)
        if top[2] <= piece.base or not down:
            return None
        ray = shapely.LineString([self.at_height(point, z)[:2] for z in (min(top[2], piece.top), piece.base)])
        crossed = shapely.get_coordinates(ray.intersection(shape))
        if not len(crossed):
            return None
        return Hit(self.at_height(point, max((point[1] - y) / down for _, y in crossed)), piece, side=True)

    def hides(self, pos: Pos) -> bool:
        """Whether more than a low wall is drawn over it."""
        return any(
            hit.piece and hit.pos[2] > pos[2] + FLAT and _is_a_screen(hit.piece)
            for hit in self.hits(leaned(pos, self.lean))
        )

    def in_front_of(self, pos: Pos, reach: float) -> list[Shape]:
        """The parts of the picture, within reach of a unit, where something higher than he is covers him."""
        x, y = leaned(pos, self.lean)
        box = (x - reach, y - reach, x + reach, y + reach)
        near = (self._pieces[each] for each in self._index.query(shapely.box(*box)))
        shapes = [
            _silhouette(piece, self.lean, round(2 * pos[2]) / 2)
            for piece in near
            if piece.top > pos[2] + HEADROOM and _is_a_screen(piece) and not self._is_behind(piece, pos)
        ]
        parts = shapely.get_parts(shapely.clip_by_rect(shapes, *box)) if shapes else ()
        return [part for part in parts if part.area > _HAIR]

    def _is_behind(self, piece: Piece, pos: Pos) -> bool:
        """Something on his own level that he stands on, or stands before."""
        if piece.base > pos[2] + HEADROOM:
            return False
        x, y = shapely.shortest_line(shape_of(piece), shapely.Point(pos[:2])).coords[0]
        return bool((x - pos[0]) * self.lean[0] + (y - pos[1]) * self.lean[1] >= 0)

    def is_open(self, pos: Pos) -> bool:
        """Whether it is on a floor or a ramp that nothing is built on."""
        return any(
            top.low - _HAIR < pos[2] < top.high + _HAIR and intersects_xy(top.shape, *pos[:2]) for top in self.tops
        )

    def holds(self, pos: Pos) -> bool:
        """Whether the floor or ramp that it is on is shown."""
        return self.floor_below(*pos)[2] > pos[2] - FLAT

    def floor_below(self, x: float, y: float, ceiling: float) -> Pos:
        here = (top for top in self.tops[1:] if intersects_xy(top.shape, x, y))
        heights = (float(top.heights(np.array(x), np.array(y))) for top in here)
        return rounded(x, y, max((z for z in heights if z <= ceiling + _HAIR), default=0.0))

    def footing(self, hit: Hit) -> Pos:
        """Where pointing at a face means: a floor itself, the floor that a wall is on, the foot of a side."""
        (x, y, z), piece = hit.pos, hit.piece
        if piece is None or hit.is_floor:
            return hit.pos
        if not hit.side:
            return self.floor_below(x, y, piece.base)
        clear = shape_of(piece).buffer(BASE_RADIUS + _HAIR, join_style="mitre").boundary
        x, y = shapely.shortest_line(clear, shapely.Point(x, y)).coords[0]
        return self.floor_below(x, y, z)

    @cached_property
    def tops(self) -> list[Top]:
        """The ground comes first."""
        by_height: defaultdict[float, list[Piece]] = defaultdict(list)
        for piece in self._pieces:
            if piece.kind in ("floor", "building") and piece.top > 0:
                by_height[round(piece.top, 3)].append(piece)
        closed = {
            z: merged(pieces).buffer(_HAIR, join_style="mitre").buffer(-_HAIR, join_style="mitre")
            for z, pieces in sorted(by_height.items())
        }
        tops = []
        for z, shape in ({0.0: shapely.box(0, 0, *self.table.size)} | closed).items():
            built_on = (p for p in self._pieces if p.kind in ("building", "ramp") and p.base - _HAIR < z < p.top - FLAT)
            tops.append(Top(shape.difference(merged(built_on)), z, z, (z, 0.0, 0.0)))
        ramps = (piece for piece in self._pieces if piece.kind == "ramp")
        return [*tops, *(Top(shape_of(ramp), ramp.base, ramp.top, ramp_slope(ramp)) for ramp in ramps)]

    def over(self, z: float) -> Shape:
        """The part of the picture where what is at this height is hidden."""
        if z not in self._over:
            screens = (piece for piece in self._pieces if piece.top > z + FLAT and _is_a_screen(piece))
            self._over[z] = shapely.union_all([_silhouette(piece, self.lean, z) for piece in screens])
        return self._over[z]


def _is_a_screen(piece: Piece) -> bool:
    return piece.kind != "wall" or piece.tall > HIGHEST_CROSSABLE


@lru_cache(maxsize=1024)
def _silhouette(piece: Piece, lean: Point, above: float) -> Shape:
    corners, foot = np.array(piece.outline), max(piece.base, above)
    c, a, b = ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0.0, 0.0)
    tops = corners + np.outer(np.maximum(foot, c + corners @ (a, b)), lean)
    feet = corners + np.multiply(foot, lean)
    sides = shapely.multipoints(np.stack([feet, tops, np.roll(tops, 1, 0), np.roll(feet, 1, 0)], axis=1))
    faces = [shapely.make_valid(shapely.Polygon(tops)), *shapely.convex_hull(sides)]
    return shapely.union_all([face for face in faces if face.area > 0])


@lru_cache(maxsize=4)
def solids(table: Table, lean: Point, storey: float) -> Solids:
    return Solids(table, lean, storey)

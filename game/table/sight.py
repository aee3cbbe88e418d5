"""Lines of sight in three dimensions: from an eye to nine points spread over a body."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.space import Outline, Pos, rounded
from game.table.slabs import Slabs
from game.table.terrain import Piece, Table, ramp_slope

POINTS = 9
_ALL = (1 << POINTS) - 1
_COLUMN, _BOTH_SIDES = 0b111, 0b111000111
_EYE_LEVEL = 0.9
SPREAD = 0.7  # of the base's radius: a figure is narrower than its base
ROWS = (1 / 6, 1 / 2, 5 / 6)
_FLOOR_THICKNESS = 0.1
_SOLID = ("wall", "building", "ramp", "floor")


class Body(NamedTuple):
    """A model, as far as sight goes."""

    name: str
    pos: Pos
    radius: float
    height: float

    @property
    def eye(self) -> Pos:
        return (self.pos[0], self.pos[1], self.pos[2] + self.height * _EYE_LEVEL)


class Obstruction(NamedTuple):
    name: str
    at: Pos


class Prism(NamedTuple):
    """A convex solid. Its top is the plane z = top + rise_x * x + rise_y * y."""

    name: str
    sides: tuple[tuple[float, float, float], ...]  # outward normal and offset
    base: float
    top: float
    rise_x: float
    rise_y: float
    highest: float


_Column = tuple[int, float, float]  # its first bit, and its offset from the eye


class Sightlines:
    def __init__(self, table: Table) -> None:
        parts = [part for piece in table.pieces if piece.kind in _SOLID for part in _parts(piece)]
        parts.sort(key=lambda part: -part[0])  # big solids first: most lines end at the first of them
        self.prisms = [prism for _, _, prism in parts]
        self.outlines = [outline for _, outline, _ in parts]
        self._bases, self._peaks = np.reshape([(prism.base, prism.highest) for prism in self.prisms], (-1, 2)).T
        self._slabs = Slabs(self.outlines)
        self._band = lru_cache(maxsize=256)(self._find_band)
        self.is_clear = lru_cache(maxsize=10_000)(self._find_if_clear)
        self._terrain_mask = lru_cache(maxsize=30_000)(self._find_terrain_mask)

    def hidden_points(self, viewer: Body, target: Body, others: Iterable[Body] = ()) -> int:
        """How many of the target's nine points the viewer cannot see."""
        mask = self.terrain_mask(viewer, target)
        if others and mask != _ALL:
            for _, hides, _ in body_masks(viewer.eye, target, others):
                mask |= hides
        return mask.bit_count()

    def obstruction(self, viewer: Body, target: Body, others: Iterable[Body] = ()) -> Obstruction | None:
        """The one thing that hides most of the target."""
        eye = viewer.eye
        found = [*self._prism_masks(eye, target.pos, target.radius, target.height), *body_masks(eye, target, others)]
        if not found:
            return None
        name, _, share = max(found, key=lambda entry: (entry[1].bit_count(), -entry[2]))
        x, y, z = (start + (end - start) * share for start, end in zip(eye, target.pos, strict=True))
        return Obstruction(name, rounded(x, y, z))

    def terrain_mask(self, viewer: Body, target: Body) -> int:
        """A bit for each point that the terrain hides: three columns from the viewer's left, each from the feet up."""
        (_, (x, y, z), _, tall), (_, pos, radius, height) = viewer, target
        return self._terrain_mask((x, y, z + tall * _EYE_LEVEL), pos, radius, height)

    def prisms_along(self, a: Pos, b: Pos, margin: float) -> list[Prism]:
        """All that come this near to the line, and perhaps more."""
        nearby = self._slabs.near(a[0], a[1], b[0], b[1], margin)
        return [prism for index, prism in enumerate(self.prisms) if nearby >> index & 1]

    def is_open_around(self, pos: Pos, distance: float) -> bool:
        """If so, no solid is within this distance, at any height."""
        return not self._slabs.near(pos[0], pos[1], pos[0], pos[1], distance)

    def clear_runs(self, eye: Pos, headings: NDArray[np.float64], farthest: float) -> NDArray[np.float64]:
        """How far a level line from the eye goes along each unit vector, up to `farthest`, before it meets a solid."""
        x, y, z = eye
        runs, nearby = np.full(len(headings), float(farthest)), self._slabs.near(x, y, x, y, farthest)
        for index, (_, sides, base, top, rise_x, rise_y, peak) in enumerate(self.prisms):
            if nearby >> index & 1 and base < z < peak:
                planes = np.array([*sides, (-rise_x, -rise_y, top - z)])  # the last is where a ramp is this high
                toward, room = headings @ planes[:, :2].T, planes[:, 2] - planes[:, :2] @ (x, y)
                crossings = room / np.where(toward == 0, 1e-12, toward)
                enter = np.where(toward < 0, crossings, 0).max(axis=1).clip(0)
                leave = np.where(toward >= 0, crossings, np.inf).min(axis=1)
                runs = np.where(enter < leave, np.minimum(runs, enter), runs)
        return runs

    def _find_terrain_mask(self, eye: Pos, pos: Pos, radius: float, height: float) -> int:
        mask = 0
        for _, hides, _ in self._prism_masks(eye, pos, radius, height):
            mask |= hides
            if mask == _ALL:
                break
        return mask

    def _find_if_clear(self, viewer: Body, target: Body) -> bool:
        """Whether the terrain hides none of it, which the first solid that hides any settles."""
        return next(self._prism_masks(viewer.eye, target.pos, target.radius, target.height), None) is None

    def _find_band(self, eye: float, feet: float, height: float) -> tuple[list[tuple[int, float]], float, float, int]:
        """Each row's bit and rise, the heights that the lines keep between, and a bit for each solid there."""
        rises = [(1 << row, feet + height * share - eye) for row, share in enumerate(ROWS)]
        lowest, highest = min(eye, eye + rises[0][1]), max(eye, eye + rises[-1][1])
        level = np.packbits((self._peaks > lowest) & (self._bases < highest), bitorder="little")
        return rises, lowest, highest, int.from_bytes(level.tobytes(), "little")

    def _prism_masks(self, eye: Pos, pos: Pos, radius: float, height: float) -> Iterator[tuple[str, int, float]]:
        """Each solid in the way: its name, a bit for each point that it hides, and how far along it stands."""
        ex, ey, ez = eye
        rises, lowest, highest, nearby = self._band(ez, pos[2], height)
        nearby &= self._slabs.near(ex, ey, pos[0], pos[1], radius * SPREAD)
        if not nearby:
            return
        left, middle, right = columns_of(eye, pos, radius)
        while nearby:
            bit = nearby & -nearby
            nearby ^= bit
            name, sides, base, top, rise_x, rise_y, _ = self.prisms[bit.bit_length() - 1]
            mask, share, towers = 0, 0.0, base < lowest and top > highest and not (rise_x or rise_y)
            for first_bit, dx, dy in (left, right, middle):
                if towers and mask == _BOTH_SIDES:  # it is convex, so it hides the middle too
                    mask = _ALL
                    break
                enter, leave = 0.0, 1.0
                for nx, ny, offset in sides:
                    toward = nx * dx + ny * dy
                    room = offset - nx * ex - ny * ey
                    if toward > 0.0:
                        if room < leave * toward and (leave := room / toward) <= enter:
                            break
                    elif toward < 0.0:
                        if room < enter * toward and (enter := room / toward) >= leave:
                            break
                    elif room < 0.0:
                        break
                else:
                    rows = _COLUMN
                    if not towers:
                        rows, roof, slope = 0, top + rise_x * ex + rise_y * ey, rise_x * dx + rise_y * dy
                        roof_in, roof_out = roof + slope * enter, roof + slope * leave
                        for row, rise in rises:
                            z_in = ez + rise * enter
                            z_out = ez + rise * leave
                            if (z_in < roof_in or z_out < roof_out) and (z_in > base or z_out > base):
                                rows |= row
                    if rows and first_bit > mask:  # of the column furthest to the right
                        share = enter
                    mask |= first_bit * rows
            if mask:
                yield name, mask, share


def columns_of(eye: Pos, pos: Pos, radius: float) -> tuple[_Column, _Column, _Column]:
    dx, dy = pos[0] - eye[0], pos[1] - eye[1]
    length = math.hypot(dx, dy)
    spread = radius * SPREAD
    side_x, side_y = (-dy / length * spread, dx / length * spread) if length else (spread, 0.0)
    return ((1, dx - side_x, dy - side_y), (8, dx, dy), (64, dx + side_x, dy + side_y))


def body_masks(eye: Pos, target: Body, others: Iterable[Body]) -> Iterator[tuple[str, int, float]]:
    ex, ey, ez = eye
    line_x, line_y = target.pos[0] - ex, target.pos[1] - ey
    squared = line_x * line_x + line_y * line_y
    length = math.sqrt(squared)
    for name, (x, y, z), radius, height in others:
        x, y = x - ex, y - ey
        along = x * line_x + y * line_y
        if not 0 < along < squared or abs(x * line_y - y * line_x) > (radius + target.radius) * length:
            continue
        mask, share = 0, along / squared
        for first_bit, dx, dy in columns_of(eye, target.pos, target.radius):
            if abs(x * dy - y * dx) < radius * SPREAD * length:
                for row, level in enumerate(ROWS):
                    if z < ez + (target.pos[2] + target.height * level - ez) * share < z + height:
                        mask |= first_bit << row
        if mask:
            yield name, mask, share


@lru_cache(maxsize=4096)
def _parts(piece: Piece) -> list[tuple[float, Outline, Prism]]:
    """Each convex part's volume, outline and solid. A table whose vehicles have moved shares most of them."""
    tall = max(piece.tall, _FLOOR_THICKNESS)
    return [(shapely.Polygon(part).area * tall, part, _prism(piece, part)) for part in _convex_parts(piece)]


def _convex_parts(piece: Piece) -> list[Outline]:
    polygon = shapely.Polygon(piece.outline)
    convex = polygon.convex_hull.area - polygon.area < 1e-6
    parts = [polygon] if convex else shapely.constrained_delaunay_triangles(polygon).geoms
    return [tuple(shapely.orient_polygons(part).exterior.coords[:-1]) for part in parts]


def _prism(piece: Piece, corners: Outline) -> Prism:
    sides = []
    for (ax, ay), (bx, by) in zip(corners, (*corners[1:], corners[0]), strict=True):
        nx, ny = by - ay, ax - bx
        sides.append((nx, ny, nx * ax + ny * ay))
    base = piece.base - _FLOOR_THICKNESS if piece.kind == "floor" else piece.base
    top, rise_x, rise_y = ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0.0, 0.0)
    return Prism(piece.name, tuple(sides), base, top, rise_x, rise_y, piece.top)


@lru_cache(maxsize=8)
def sightlines(table: Table) -> Sightlines:
    return Sightlines(table)

"""The fixed part of path-finding: a visibility graph for each surface, linked by ladders and ramps."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import KDTree

from game.core.space import Pos
from game.table.ground import Ground, ground
from game.table.predicates import intersects_xy
from game.table.surfaces import CLEARANCE, OVERHANG, Floats, Shape, Surface
from game.table.terrain import Table

Indices = NDArray[np.intp]

LONGEST_EDGE = 10.0
NO_SURFACE = -1
_OPEN_GROUND_SPACING = 6.0  # nodes this far apart carry long routes over ground that has no corners
_MARGIN = 0.02


class Graph:
    """Nodes are rows of `points`. Each edge is listed once, and can be taken both ways."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        rows: list[tuple[float, ...]] = []  # x, y, z, surface, and the offsets to a corner's two neighbours
        for index, surface in enumerate(ground.surfaces):
            for x, y, *sides in _turning_points(surface):
                rows.append((x, y, surface.height(x, y), index, *sides))

        def add(pos: Pos, surface: Surface | None) -> int:
            rows.append((*pos, ground.surfaces.index(surface) if surface else NO_SURFACE, 0, 0, 0, 0))
            return len(rows) - 1

        links: list[tuple[int, int, float]] = []
        self.ladder_ends: dict[tuple[float, ...], list[int]] = {}
        for ladder in ground.ladders:
            ends = [ladder.at(ladder.base), ladder.at(ladder.top)]
            foot, head = (add(end, next(iter(ground.surfaces_at(end)), None)) for end in ends)
            links.append((foot, head, ladder.top - ladder.base))
            self.ladder_ends[ladder[:4]] = [foot, head]
            for way_off in ladder.exits:
                if way_off not in ends:
                    add(way_off, ground.surfaces_at(way_off)[0])
        for ramp in ground.ramps:
            for x, y in np.round(ramp.gates, 3):
                gate = (x, y, ramp.height(x, y))
                first, *others = [add(gate, surface) for surface in ground.surfaces_at(gate)] or [0]
                links += [(first, other, 0.0) for other in others]

        table = np.array(rows, dtype=float).reshape(-1, 8)
        self.points = table[:, :3].round(3)
        self.surface = table[:, 3].astype(np.intp)
        self._sides = table[:, 4:]
        self._join(np.array(links, dtype=float).reshape(-1, 3))

    def _join(self, links: Floats) -> None:
        found = [np.column_stack([links, np.zeros(len(links))])]
        for index, surface in enumerate(self.ground.surfaces):
            (nodes,) = (self.surface == index).nonzero()
            pairs = nodes[KDTree(self.points[nodes]).query_pairs(LONGEST_EDGE, output_type="ndarray")]
            a, b = pairs[np.lexsort(pairs.T)].T
            useful = self.skirts(a, self.points[b]) & self.skirts(b, self.points[a])
            a, b = a[useful], b[useful]
            costs, hurdles = surface.crossing(self.points[a], self.points[b])
            found.append(np.column_stack([a, b, costs, hurdles])[costs < np.inf])
        edges = np.concatenate(found)
        self.a, self.b = edges[:, 0].astype(np.intp), edges[:, 1].astype(np.intp)
        self.costs, self.hurdles = edges[:, 2], edges[:, 3]

    def skirts(self, nodes: Indices, others: Floats) -> NDArray[np.bool_]:
        """Whether a line from each node to the other point only grazes its corner, as a shortest path does."""
        line, sides = others - self.points[nodes], self._sides[nodes]
        before = line[..., 0] * sides[..., 1] - line[..., 1] * sides[..., 0]
        after = line[..., 0] * sides[..., 3] - line[..., 1] * sides[..., 2]
        grazes: NDArray[np.bool_] = before * after >= -0.01
        return grazes


@lru_cache(maxsize=32)
def _turning_points(surface: Surface) -> list[list[float]]:
    return list(_find_turning_points(surface))


def _find_turning_points(surface: Surface) -> Iterator[list[float]]:
    clear = CLEARANCE + _MARGIN
    drop = surface.support.envelope.buffer(1).difference(surface.support)
    outlines = [(surface.barriers, clear), (surface.hurdles, clear), (surface.slow_ground, _MARGIN)]
    for shape, margin in (*outlines, (drop, OVERHANG + _MARGIN)):
        # A floor's inside corners are square; those of solids are cut off, to follow the rounded room around them.
        outline = shape.buffer(margin, join_style="mitre", mitre_limit=5 if shape is drop else 1.1)
        corners = _outer_corners(outline.simplify(0.004))
        yield from corners[intersects_xy(surface.region, corners[:, 0], corners[:, 1])].tolist()
    if surface.is_level and not surface.region.is_empty:
        x0, y0, x1, y1 = surface.region.bounds
        axes = (np.arange(low + 1, high, _OPEN_GROUND_SPACING) for low, high in ((x0, x1), (y0, y1)))
        xs, ys = (axis.ravel() for axis in np.meshgrid(*axes, indexing="ij"))
        free = intersects_xy(surface.room, xs, ys)
        yield from ([x, y, 0, 0, 0, 0] for x, y in zip(xs[free], ys[free], strict=True))


def _outer_corners(shape: Shape) -> Floats:
    """Each row is a corner and the directions to its two neighbours."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    (places,) = (ring[:-1] == ring[1:]).nonzero()  # a ring's last point repeats its first
    previous = places - 1
    is_first = np.diff(ring[places], prepend=-1) != 0
    previous[is_first] = places[np.roll(is_first, -1)]
    corners = points[places]
    before, after = points[previous] - corners, points[places + 1] - corners
    convex = before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0] < 0
    before, after = (side / np.hypot(*side.T)[:, None] for side in (before, after))
    found: Floats = np.column_stack([corners, before, after])[convex]
    return found


@lru_cache(maxsize=8)
def graph(table: Table) -> Graph:
    return Graph(ground(table))


def graph_in_slices(table: Table) -> Iterator[None]:
    """Gets `graph` ready, a few milliseconds at a time."""
    for surface in ground(table).surfaces:
        yield
        _turning_points(surface)
    yield
    graph(table)
    yield

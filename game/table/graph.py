"""The fixed part of path-finding: a visibility graph for each surface, linked by ladders and ramps."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import scipy  # its parts load when first used, which a command that finds no path never does
import shapely
from numpy.typing import NDArray

from game.core.space import Pos
from game.table.ground import Ground, ground
from game.table.predicates import intersects_xy
from game.table.surfaces import CLEARANCE, OVERHANG, AmongHulls, Floats, Shape, Surface
from game.table.terrain import Table

Indices = NDArray[np.intp]

LONGEST_EDGE = 10.0
NO_SURFACE = -1
_OPEN_GROUND_SPACING = 6.0  # nodes this far apart carry long routes over ground that has no corners
_MARGIN = 0.02
_CLEAR = CLEARANCE + _MARGIN


class Graph:
    """Nodes are rows of `points`. Each edge is listed once, and can be taken both ways."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        corners = [_turning_points(surface) for surface in ground.surfaces]
        counts = [len(each) for each in corners]
        stops: list[tuple[Pos, int]] = []  # the nodes where surfaces meet

        def add(pos: Pos, surface: Surface | None) -> int:
            stops.append((pos, ground.surfaces.index(surface) if surface else NO_SURFACE))
            return sum(counts) + len(stops) - 1

        links: list[tuple[int, int, float, int]] = []
        self.ladder_ends: dict[tuple[float, ...], list[int]] = {}
        for ladder in ground.ladders:
            ends = [ladder.at(ladder.base), ladder.at(ladder.top)]
            foot, head = (add(end, next(iter(ground.surfaces_at(end)), None)) for end in ends)
            links.append((foot, head, ladder.top - ladder.base, 0))
            self.ladder_ends[ladder[:4]] = [foot, head]
            for way_off in ladder.exits:
                if way_off not in ends:
                    add(way_off, ground.surfaces_at(way_off)[0])
        for ramp in ground.ramps:
            for x, y in np.round(ramp.gates, 3).tolist():
                gate = (x, y, ramp.height(x, y))
                first, *others = [add(gate, surface) for surface in ground.surfaces_at(gate)] or [0]
                links += [(first, other, 0.0, 0) for other in others]

        nodes = np.concatenate([*corners, _plain_nodes([pos for pos, _ in stops])])
        self.points, self._sides = nodes[:, :3].copy(), nodes[:, 3:].copy()
        on = np.repeat(np.arange(len(corners)), counts)
        self.surface = np.concatenate([on, np.array([index for _, index in stops], dtype=np.intp)])
        found = [np.array(links, dtype=float).reshape(-1, 4)]
        for index, surface in enumerate(ground.surfaces):
            edges = _web(surface, tuple(pos for pos, at in stops if at == index)).copy()
            edges[:, :2] = (self.surface == index).nonzero()[0][edges[:, :2].astype(np.intp)]
            found.append(edges)
        a, b, self.costs, self.hurdles = np.concatenate(found).T.copy()
        self.a, self.b = a.astype(np.intp), b.astype(np.intp)

    def skirts(self, nodes: Indices, others: Floats) -> NDArray[np.bool_]:
        """Whether a line from each node to the other point only grazes its corner, as a shortest path does."""
        return _grazes(others - self.points[nodes], self._sides[nodes])


def _grazes(line: Floats, sides: Floats) -> NDArray[np.bool_]:
    before = line[..., 0] * sides[..., 1] - line[..., 1] * sides[..., 0]
    after = line[..., 0] * sides[..., 3] - line[..., 1] * sides[..., 2]
    grazes: NDArray[np.bool_] = before * after >= -0.01
    return grazes


def _plain_nodes(points: Sequence[Pos]) -> Floats:
    """Those that are at no corner."""
    nodes = np.zeros((len(points), 7))
    nodes[:, :3] = np.reshape(points, (-1, 3)).round(3)
    return nodes


def _nodes(surface: Surface, stops: tuple[Pos, ...]) -> Floats:
    return np.concatenate([_turning_points(surface), _plain_nodes(stops)])


@lru_cache(maxsize=64)
def _web(surface: Surface, stops: tuple[Pos, ...]) -> Floats:
    """The edges among a surface's turning points and these stops: rows of two nodes, the cost and the hurdles."""
    nodes = _nodes(surface, stops)
    if isinstance(surface, AmongHulls):
        return _edges_among_hulls(surface, nodes, stops)
    pairs = scipy.spatial.KDTree(nodes[:, :3]).query_pairs(LONGEST_EDGE, output_type="ndarray")
    return _measured(surface, nodes, *_useful(nodes, *pairs[np.lexsort(pairs.T)].T))


def _edges_among_hulls(surface: AmongHulls, nodes: Floats, stops: tuple[Pos, ...]) -> Floats:
    """The bare level's edges stand, but for those near a hull. Only they and those of new nodes are measured."""
    numbers = {row: number for number, row in enumerate(map(tuple, nodes.tolist()))}
    renumbered = np.array([numbers.get(tuple(row), -1) for row in _nodes(surface.bare, stops).tolist()], dtype=np.intp)
    edges = _web(surface.bare, stops).copy()
    edges[:, :2] = renumbered[edges[:, :2].astype(np.intp)]
    edges = edges[(edges[:, :2] >= 0).all(axis=1)]
    a, b = edges[:, :2].T.astype(np.intp)
    lows, highs = np.minimum(nodes[a, :2], nodes[b, :2]), np.maximum(nodes[a, :2], nodes[b, :2])
    near = np.zeros(len(edges), dtype=bool)
    for x0, y0, x1, y1 in shapely.bounds(shapely.get_parts(surface.taken)).tolist():
        near |= (lows[:, 0] <= x1) & (highs[:, 0] >= x0) & (lows[:, 1] <= y1) & (highs[:, 1] >= y0)

    is_new = np.ones(len(nodes), dtype=bool)
    is_new[renumbered[renumbered >= 0]] = False
    new, others = (scipy.spatial.distance.cdist(nodes[is_new, :2], nodes[:, :2]) <= LONGEST_EDGE).nonzero()
    new = is_new.nonzero()[0][new]
    once = (others < new) | ~is_new[others]
    new, others = _useful(nodes, new[once], others[once])
    measured = _measured(surface, nodes, np.concatenate([a[near], others]), np.concatenate([b[near], new]))
    return np.concatenate([edges[~near], measured])


def _useful(nodes: Floats, a: Indices, b: Indices) -> tuple[Indices, Indices]:
    lines = nodes[b, :2] - nodes[a, :2]
    useful = _grazes(lines, nodes[a, 3:]) & _grazes(lines, nodes[b, 3:])
    return a[useful], b[useful]


def _measured(surface: Surface, nodes: Floats, a: Indices, b: Indices) -> Floats:
    costs, hurdles = surface.crossing(nodes[a, :3], nodes[b, :3])
    edges: Floats = np.column_stack([a, b, costs, hurdles])[costs < np.inf]
    return edges


@lru_cache(maxsize=64)
def _turning_points(surface: Surface) -> Floats:
    """Nodes are rows of x, y, z, and the directions to a corner's two neighbours."""
    bare = surface.bare if isinstance(surface, AmongHulls) else surface
    corners = np.concatenate([_corners_round(surface.barriers, _CLEAR), _fixed_corners(bare)])
    corners = corners[intersects_xy(surface.region, corners[:, 0], corners[:, 1])]
    if surface.is_level and not surface.region.is_empty:
        x0, y0, x1, y1 = surface.region.bounds
        axes = (np.arange(low + 1, high, _OPEN_GROUND_SPACING) for low, high in ((x0, x1), (y0, y1)))
        xs, ys = (axis.ravel() for axis in np.meshgrid(*axes, indexing="ij"))
        spots = np.column_stack([xs, ys, np.zeros((len(xs), 4))])
        corners = np.concatenate([corners, spots[intersects_xy(surface.room, xs, ys)]])
    points = np.column_stack([corners[:, :2], surface.heights(corners[:, 0], corners[:, 1])])
    return np.column_stack([points.round(3), corners[:, 2:]])


@lru_cache(maxsize=64)
def _fixed_corners(surface: Surface) -> Floats:
    """Those that no hull has a part in. A floor's inside corners are square."""
    drop = surface.support.envelope.buffer(1).difference(surface.support)
    hindrances = (_corners_round(surface.hurdles, _CLEAR), _corners_round(surface.slow_ground, _MARGIN))
    return np.concatenate([*hindrances, _corners_round(drop, OVERHANG + _MARGIN, 5)])


def _corners_round(shape: Shape, margin: float, mitre_limit: float = 1.1) -> Floats:
    """A solid's are cut off, to follow the rounded room around it."""
    if shape.is_empty:
        return np.empty((0, 6))
    return _outer_corners(shape.buffer(margin, join_style="mitre", mitre_limit=mitre_limit).simplify(0.004))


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

"""What is known of a table before any battle: spots worth standing on, and how far apart they are on foot."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from game.core.space import Pos, rounded
from game.rules.classic.movement.falling import EDGE_RANGE
from game.table.edges import edges
from game.table.graph import Graph, Indices, graph
from game.table.ground import Ground
from game.table.predicates import dwithin, intersects_xy
from game.table.surfaces import Floats, Surface
from game.table.terrain import Table

_APART = 1.2
_OPEN_GROUND_SPACING = 1.75
_RIM_STEP = 0.4
_LONGEST_LINK = 2.7
_HURDLE_COST = 3.0  # between a walk's and a run's
_HEIGHT_STRETCH = (1.0, 1.0, 4.0)  # so that the nearest spot is one on the same floor
_BESIDE_COVER = 1.5
_LONGEST_MOVE = 16.0
_ZIGZAG = 1.09  # by which a way from spot to spot may be longer than the straight line
_NO_WAY = 200.0
_MOST_DISTANCES = 2_000_000  # remembered at once, however large the table


class SpotMap:
    """Spots are rows of `points`. For routes, the nodes of the table's graph are numbered after them."""

    def __init__(self, table: Table) -> None:
        paths = graph(table)
        chosen = _thinned(_possible_spots(paths.ground))
        self.spots = list(chosen)
        self.points = np.asfortranarray(np.reshape(self.spots, (-1, 3)))  # sums across rows are then much quicker
        surfaces = np.array(list(chosen.values()), dtype=np.intp)
        self.on_edge = np.array([edges(table).landing_near(spot, EDGE_RANGE) is not None for spot in self.spots])
        self.beside_cover = np.zeros(len(self.spots), dtype=bool)
        for index, surface in enumerate(paths.ground.surfaces):
            here = surfaces == index
            self.beside_cover[here] = dwithin(surface.cover, shapely.points(self.points[here, :2]), _BESIDE_COVER)
        self._nodes = [*self.spots, *(rounded(*point) for point in paths.points.tolist())]
        self._links = _links(paths, self.points, surfaces)
        self._tree = KDTree(self.points * _HEIGHT_STRETCH)
        self.nearest = lru_cache(maxsize=4096)(self._find_nearest)
        kept = lru_cache(maxsize=min(2048, _MOST_DISTANCES // max(1, len(self.spots))))
        self._field, self._ways = kept(self._find_field), kept(self._find_ways)

    def distances(self, places: Sequence[Pos]) -> Floats:
        """From each spot to the nearest of the places, on foot."""
        return self._field(tuple(map(self.nearest, places))) if places else np.zeros(len(self.spots))

    def nearest_to(self, points: Floats) -> Indices:
        found: Indices = self._tree.query(points * _HEIGHT_STRETCH)[1]
        return found

    def distance(self, start: Pos, end: Pos) -> float:
        """On foot, between the spots nearest to each."""
        return float(self.distances([end])[self.nearest(start)])

    def cut_off(self, pos: Pos, places: Sequence[Pos]) -> bool:
        return bool(self.distances(places)[self.nearest(pos)] >= _NO_WAY)

    def on_the_way(self, start: Pos, end: Pos, inches: float) -> Pos:
        """Where someone might be after going this far toward the end."""
        in_reach = self.moves_from(start) <= inches
        return self.spots[int(np.where(in_reach, self.distances([end]), np.inf).argmin())]

    def moves_from(self, pos: Pos) -> Floats:
        return self.moves(self.nearest(pos))

    def moves(self, spot: int) -> Floats:
        """What it costs to get from one spot to each; infinite beyond any one move."""
        return self._ways(spot)[0]

    def paths(self, start: Pos, spot: int) -> tuple[tuple[Pos, ...], ...]:
        """Guesses at the waypoints of a move, for the rules to judge: by corners alone, and then from spot to spot."""
        previous, nodes = self._ways(self.nearest(start))[1], [spot]
        while (node := previous[nodes[-1]]) >= 0:
            nodes.append(node)
        corners = (self._nodes[node] for node in reversed(nodes) if node >= len(self.spots))
        return (*corners, self.spots[spot]), tuple(self._nodes[node] for node in reversed(nodes[:-1]))

    def _find_nearest(self, pos: Pos) -> int:
        return int(self._tree.query(np.multiply(pos, _HEIGHT_STRETCH))[1])

    def _find_field(self, ends: tuple[int, ...]) -> Floats:
        """Where there is no way on foot, nearer as the crow flies is still better."""
        field: Floats = dijkstra(self._links, indices=ends, min_only=True)[: len(self.spots)]
        if (lost := np.isinf(field)).any():
            field[lost] = _NO_WAY + np.linalg.norm(self.points[lost, None] - self.points[list(ends)], axis=2).min(1)
        return field.round(3)

    def _find_ways(self, spot: int) -> tuple[Floats, Indices]:
        costs, previous = dijkstra(self._links, indices=spot, limit=_LONGEST_MOVE, return_predecessors=True)
        costs, straight = costs[: len(self.spots)], np.linalg.norm(self.points - self.points[spot], axis=1)
        return np.where(costs <= straight * _ZIGZAG, straight, costs).round(3), previous


def _possible_spots(ground: Ground) -> Iterator[tuple[Pos, int]]:
    """Each with its surface's index, the most useful first: ends of ladders, then against cover, then open floor."""
    for ladder in ground.ladders:
        for way_off in ladder.exits:
            if isinstance(surface := ground.footing(way_off), Surface):
                yield way_off, ground.surfaces.index(surface)
    axes = (np.arange(_OPEN_GROUND_SPACING / 2, side, _OPEN_GROUND_SPACING) for side in ground.size)
    lattice = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes)])
    for index, surface in enumerate(ground.surfaces):
        inside = surface.room.buffer(-0.03, join_style="mitre")
        rim = shapely.get_coordinates(inside.segmentize(_RIM_STEP))
        by_cover = dwithin(surface.cover, shapely.points(rim), 0.6)
        floor = lattice[intersects_xy(inside, *lattice.T)]
        # The rest of the rim is for walkways so narrow that the lattice misses them.
        for x, y in np.concatenate([rim[by_cover], floor, rim[~by_cover]]).tolist():
            yield rounded(x, y, surface.height(x, y)), index


def _thinned(spots: Iterator[tuple[Pos, int]]) -> dict[Pos, int]:
    kept: dict[Pos, int] = {}
    neighbours: dict[tuple[int, int], list[Pos]] = {}
    for spot, surface in spots:
        column, row = int(spot[0] / _APART), int(spot[1] / _APART)
        if all(math.dist(spot, other) >= _APART for other in neighbours.get((column, row), ())):
            kept[spot] = surface
            for cell in ((column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
                neighbours.setdefault(cell, []).append(spot)
    return kept


def _links(paths: Graph, spots: Floats, spot_surfaces: Indices) -> csr_array:
    """The table's graph, with each spot joined to the spots and nodes near it."""
    count = len(spots)
    points, surfaces = np.concatenate([spots, paths.points]), np.concatenate([spot_surfaces, paths.surface])
    found = [(paths.a + count, paths.b + count, paths.costs + paths.hurdles * _HURDLE_COST)]
    for index, surface in enumerate(paths.ground.surfaces):
        (nodes,) = (surfaces == index).nonzero()
        pairs = nodes[KDTree(points[nodes]).query_pairs(_LONGEST_LINK, output_type="ndarray")]
        a, b = pairs[pairs[:, 0] < count].T
        costs, hurdles = surface.crossing(points[a], points[b])
        found.append((a, b, costs + hurdles * _HURDLE_COST))
    a, b, costs = (np.concatenate(column) for column in zip(*found, strict=True))
    passable = np.isfinite(costs)
    # A sparse matrix would drop a link of no length.
    one_way = csr_array((costs[passable] + 1e-6, (a[passable], b[passable])), shape=(len(points), len(points)))
    return one_way.maximum(one_way.T)


@lru_cache(maxsize=8)
def spot_map(table: Table) -> SpotMap:
    return SpotMap(table)

"""What is known of a table before any battle: spots worth standing on, and how far apart they are on foot."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from game.core.space import Pos, bearing, rounded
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
_COMPASS = 12
_SHELTER_WITHIN = 1.2
_NO_WAY = 200.0
_MOST_DISTANCES = 8_000_000  # remembered at once: 64 MB, however large the table


class SpotMap:
    """Spots are rows of `points`. For routes, the nodes of the table's graph are numbered after them."""

    def __init__(self, table: Table) -> None:
        paths = graph(table)
        chosen = _thinned(_possible_spots(paths.ground))
        self.spots = list(chosen)
        self.points = np.array(self.spots).reshape(-1, 3)
        surfaces = np.array(list(chosen.values()), dtype=np.intp)
        self.on_edge = np.array([edges(table).landing_near(spot, EDGE_RANGE) is not None for spot in self.spots])
        self._shelter = _shelter(paths.ground, self.points, surfaces)
        self._links = _links(paths, self.points, surfaces)
        self._tree = KDTree(self.points * _HEIGHT_STRETCH)
        self.nearest = lru_cache(maxsize=4096)(self._find_nearest)
        self._field = lru_cache(maxsize=min(2048, _MOST_DISTANCES // max(1, len(self.spots))))(self._find_field)

    def distances(self, places: Sequence[Pos]) -> Floats:
        """From each spot to the nearest of the places, on foot."""
        fields = [self._field(self.nearest(place)) for place in places]
        return np.min(fields, axis=0) if fields else np.zeros(len(self.spots))

    def distance(self, start: Pos, end: Pos) -> float:
        """On foot, between the spots nearest to each."""
        return float(self._field(self.nearest(end))[self.nearest(start)])

    def cut_off(self, pos: Pos, places: Sequence[Pos]) -> bool:
        return bool(places) and all(self.distance(pos, place) >= _NO_WAY for place in places)

    def on_the_way(self, start: Pos, end: Pos, inches: float) -> Pos:
        """Where someone might be after going this far toward the end."""
        in_reach = self._field(self.nearest(start)) <= inches
        return self.spots[int(np.where(in_reach, self._field(self.nearest(end)), np.inf).argmin())]

    def sheltered(self, spots: Indices, origin: Pos, threat: Pos) -> Floats:
        """1 for each spot that has something solid just ahead, looking as from the origin to the threat."""
        ahead: Floats = self._shelter[spots, round(bearing(origin, threat) / 360 * _COMPASS) % _COMPASS]
        return ahead

    def _find_nearest(self, pos: Pos) -> int:
        return int(self._tree.query(np.multiply(pos, _HEIGHT_STRETCH))[1])

    def _find_field(self, spot: int) -> Floats:
        """Where there is no way on foot, nearer as the crow flies is still better."""
        on_foot = dijkstra(self._links, indices=spot)[: len(self.spots)]
        straight = np.linalg.norm(self.points - self.points[spot], axis=1)
        field: Floats = np.where(np.isfinite(on_foot), on_foot, _NO_WAY + straight).round(3)
        return field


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


def _shelter(ground: Ground, points: Floats, surfaces: Indices) -> Floats:
    shelter = np.zeros((len(points), _COMPASS))
    angles = np.linspace(0, 2 * np.pi, _COMPASS, endpoint=False)
    for index, surface in enumerate(ground.surfaces):
        here = surfaces == index
        for reach in np.linspace(0.6, _SHELTER_WITHIN, 4):
            xs, ys = points[here, :1] + reach * np.cos(angles), points[here, 1:2] + reach * np.sin(angles)
            shelter[here] = np.maximum(shelter[here], intersects_xy(surface.cover, xs, ys))
    return shelter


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

"""One search of the graph, with nodes of its own at the start and round the bases that are in the way."""

from collections.abc import Sequence

import numpy as np
import scipy
from numpy.typing import NDArray

from game.core.space import Pos, rounded
from game.table.edges import edges
from game.table.graph import LONGEST_EDGE, NO_SURFACE, Indices, graph
from game.table.predicates import intersects_xy
from game.table.routes import run_into
from game.table.surfaces import LEVEL_TOLERANCE, Floats, Surface
from game.table.terrain import BASE_RADIUS, Table

_RING_ANGLES = np.linspace(0, 2 * np.pi, 8, endpoint=False)
_RING = np.column_stack([np.cos(_RING_ANGLES), np.sin(_RING_ANGLES), np.zeros(8)]) * BASE_RADIUS * 2.2
_WELL_INSIDE = 2 * BASE_RADIUS - 0.02
_RING_LINKS = 4.0  # how far a node beside a base looks for others
EPSILON = 1e-6  # keeps an edge of no length in the sparse matrix


class Search:
    """The cheapest way from `start` to each node that costs at most `limit` and passes through none of `bases`."""

    def __init__(self, table: Table, start: Pos, limit: float, hurdle_cost: float, bases: Sequence[Pos]) -> None:
        self._table = table
        self._ways: dict[int, tuple[Pos, ...]] = {}
        self._take_offs: dict[int, tuple[float, int]] = {}  # by jump: the cost to its take-off, and the node before
        self._graph = fixed = graph(table)
        self._ground = fixed.ground
        self.start, self.limit, self._hurdle_cost = start, limit, hurdle_cost
        self._origin = start = rounded(*start)
        self.bases = np.array(bases)

        extra = [(start, NO_SURFACE), *((start, index) for index in self._surfaces_at(start)), *self._around_bases()]
        self._first = len(fixed.points)
        self._points = np.concatenate([fixed.points, [pos for pos, _ in extra]])
        self._surface = np.concatenate([fixed.surface, [index for _, index in extra]])

        near = scipy.spatial.distance.cdist([start], self._points, "sqeuclidean")[0] <= limit * limit
        (kept,) = (near[fixed.a] & near[fixed.b]).nonzero()
        lists = [(fixed.a[kept], fixed.b[kept], fixed.costs[kept] + fixed.hurdles[kept] * hurdle_cost)]
        lists += self._extra_edges(near, extra)
        a, b, costs = (np.concatenate(column) for column in zip(*lists, strict=True))
        if len(bases):
            costs += run_into(self._points[a], self._points[b], self.bases)
        costs += EPSILON
        usable = costs <= limit + 1e-4
        matrix = _both_ways(a[usable], b[usable], costs[usable], len(near))
        self._distance, self._previous = scipy.sparse.csgraph.dijkstra(
            matrix, indices=self._first, limit=limit + 1e-4, return_predecessors=True
        )
        (reached,) = np.isfinite(self._distance).nonzero()
        on = self._surface[reached]
        self._reached = {index: reached[on == index] for index in sorted({*on.tolist()} - {NO_SURFACE})}

    def _surfaces_at(self, pos: Pos) -> list[int]:
        return [self._ground.surfaces.index(surface) for surface in self._ground.surfaces_at(pos)]

    def _around_bases(self) -> list[tuple[Pos, int]]:
        if not len(self.bases):
            return []
        ring = (self.bases[:, None] + _RING).reshape(-1, 3)
        # Nothing leads to one that is inside another base, as most are where bases are packed.
        apart = scipy.spatial.distance.cdist(ring[:, :2], self.bases[:, :2])
        inside = (apart < _WELL_INSIDE) & (ring[:, 2:] == self.bases[:, 2])
        spots = [rounded(*spot) for spot in ring[~inside.any(axis=1)].tolist()]
        xs, ys, zs = np.reshape(spots, (-1, 3)).T
        found = [(row, index) for index, on in enumerate(self._ground.surfaces) for row in _rows_on(on, xs, ys, zs)]
        return [(spots[row], index) for row, index in sorted(found)]

    def _extra_edges(
        self, near: NDArray[np.bool_], extra: list[tuple[Pos, int]]
    ) -> list[tuple[Indices, Indices, Floats]]:
        """Edges for the start and for the nodes around bases."""
        ends = [node for node, (pos, _) in enumerate(extra[1:], self._first + 1) if pos == self._origin]
        if ladder := self._ground.ladder_at(self.start):
            ends += self._graph.ladder_ends[ladder[:4]]
        linked = np.array(ends, dtype=np.intp)
        lists = [(np.full(len(ends), self._first), linked, np.abs(self._points[linked, 2] - self.start[2]))]
        for index in sorted({index for _, index in extra[1:]}):
            here = np.array([node for node, (_, on) in enumerate(extra, self._first) if on == index])
            (others,) = (near & (self._surface == index)).nonzero()
            points, other_points = self._points[here], self._points[others]
            from_start = (points == self._origin).all(axis=1)[:, None] | (other_points == self._origin).all(axis=1)
            squared = scipy.spatial.distance.cdist(points, other_points, "sqeuclidean")
            close = squared <= np.where(from_start, LONGEST_EDGE**2, _RING_LINKS**2)
            fixed = int(others.searchsorted(self._first))
            close[:, :fixed] &= self._graph.skirts(others[:fixed], points[:, None])
            close[:, fixed:] &= others[fixed:] < here[:, None]
            rows, columns = close.nonzero()
            if len(self.bases):  # far cheaper than the terrain
                passable = run_into(points[rows], other_points[columns], self.bases) == 0
                rows, columns = rows[passable], columns[passable]
            costs, hurdles = self._ground.surfaces[index].crossing(points[rows], other_points[columns])
            lists.append((here[rows], others[columns], costs + hurdles * self._hurdle_cost))
        return lists

    def corners(self) -> list[tuple[Pos, float]]:
        (nodes,) = np.isfinite(self._distance[: self._first]).nonzero()
        return list(zip(map(tuple, self._points[nodes].tolist()), self._distance[nodes].tolist(), strict=True))

    def way_to(self, node: int) -> tuple[Pos, ...]:
        if node not in self._ways:
            self._ways[node] = (self.start, *self.path(node, rounded(*self._points[node])))
        return self._ways[node]

    def to_take_offs(self, jumps: list[int]) -> tuple[Floats, Indices]:
        if new := [jump for jump in jumps if jump not in self._take_offs]:
            costs, nodes = self.last_legs(edges(self._table).jump_ends[new, 0])
            self._take_offs.update(zip(new, zip(costs.tolist(), nodes.tolist(), strict=True), strict=True))
        known = [self._take_offs[jump] for jump in jumps]
        return np.array([cost for cost, _ in known]), np.array([node for _, node in known])

    def path(self, node: int, end: Pos) -> tuple[Pos, ...]:
        points = [end]
        while node >= 0:
            if (pos := tuple(self._points[node].tolist())) != points[-1]:
                points.append(pos)
            node = self._previous[node]
        return tuple(reversed(points))[1:]

    def line_costs(self, surface: Surface, starts: Floats, ends: Floats) -> Floats:
        costs, hurdles = surface.crossing(starts, ends)
        costs += hurdles * self._hurdle_cost
        return costs + run_into(starts, ends, self.bases) if len(self.bases) else costs

    def last_legs(self, points: Floats) -> tuple[Floats, Indices]:
        """For each point, its cost and the node that it is reached from."""
        best, via = np.full(len(points), np.inf), np.zeros(len(points), dtype=np.intp)
        xs, ys, zs = points.T
        for index, nodes in self._reached.items():
            surface = self._ground.surfaces[index]
            if len(rows := _rows_on(surface, xs, ys, zs)):
                self._try_nodes(surface, nodes, points, rows, best, via)
        if len(points) < 100 and self._ground.ladders:
            for row in np.isinf(best).nonzero()[0].tolist():
                self._climb_to(rounded(*points[row].tolist()), row, best, via)
        best[best > self.limit + 1e-4] = np.inf
        return best, via

    def _try_nodes(
        self, surface: Surface, nodes: Indices, points: Floats, rows: Indices, best: Floats, via: Indices
    ) -> None:
        """Try each point's nodes in order of promise, in batches that grow, until none could do better."""
        apart = scipy.spatial.distance.cdist(points[rows], self._points[nodes])
        fixed = int(nodes.searchsorted(self._first))
        promise, to_fixed = apart + self._distance[nodes], apart[:, :fixed]
        useful = (to_fixed <= LONGEST_EDGE) & (
            self._graph.skirts(nodes[:fixed], points[rows, None]) | (to_fixed < 0.01)
        )
        promise[:, :fixed][~useful] = np.inf
        ranking = np.argsort(promise, axis=1, kind="stable")
        promise.sort(axis=1)
        first, size = 0, 1
        while first < len(nodes):
            bound = np.minimum(best[rows] - 1e-4, self.limit + 1e-4)
            row, column = (promise[:, first : first + size] < bound[:, None]).nonzero()
            if not len(row):
                break
            tried, target = nodes[ranking[row, first + column]], rows[row]
            totals = self._distance[tried] + self.line_costs(surface, self._points[tried], points[target])
            np.minimum.at(best, target, totals)
            won = totals <= best[target]
            via[target[won]] = tried[won]
            first, size = first + size, size * 3

    def _climb_to(self, end: Pos, row: int, best: Floats, via: Indices) -> None:
        if ladder := self._ground.ladder_at(end):
            nodes = self._graph.ladder_ends[ladder[:4]] + [self._first] * ladder.holds(self.start)
            for node in nodes:
                blocked = run_into(self._points[[node]], np.array([end]), self.bases)[0]
                if (cost := self._distance[node] + abs(self._points[node, 2] - end[2]) + blocked) < best[row]:
                    best[row], via[row] = cost, node


def _rows_on(surface: Surface, xs: Floats, ys: Floats, zs: Floats) -> Indices:
    """Of the points that a fighter may pass through on this surface."""
    (rows,) = (np.abs(surface.heights(xs, ys) - zs) < LEVEL_TOLERANCE).nonzero()
    return rows[intersects_xy(surface.region, xs[rows], ys[rows])] if len(rows) else rows


def _both_ways(a: Indices, b: Indices, costs: Floats, nodes: int) -> "scipy.sparse.csr_array":
    """Laid out by hand, since scipy's own conversions take longer than the search."""
    tails, heads = np.concatenate([a, b]), np.concatenate([b, a], dtype=np.int32)
    order, firsts = tails.argsort(), np.zeros(nodes + 1, dtype=np.int32)
    firsts[1:] = np.bincount(tails, minlength=nodes).cumsum()
    return scipy.sparse.csr_array((np.concatenate([costs, costs])[order], heads[order], firsts), shape=(nodes, nodes))

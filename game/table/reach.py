"""Everywhere that a fighter can get to from one spot, and the cheapest way there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.core.space import Pos, rounded
from game.table.edges import edges
from game.table.graph import LONGEST_EDGE, NO_SURFACE, Indices, graph
from game.table.predicates import intersects_xy
from game.table.routes import run_into, trace
from game.table.surfaces import LEVEL_TOLERANCE, Floats, Surface
from game.table.terrain import BASE_RADIUS, Table

_RING_ANGLES = np.linspace(0, 2 * np.pi, 8, endpoint=False)
_RING = np.column_stack([np.cos(_RING_ANGLES), np.sin(_RING_ANGLES), np.zeros(8)]) * BASE_RADIUS * 2.2
_RING_LINKS = 4.0  # how far a node beside a base looks for others
_EPSILON = 1e-6  # keeps an edge of no length in the sparse matrix


class Way(NamedTuple):
    points: tuple[Pos, ...]  # from the start
    cost: float


class Reach:
    """Shortest paths from `start` that cost at most `limit` and pass through none of `bases`."""

    def __init__(self, table: Table, start: Pos, limit: float, hurdle_cost: float, bases: Sequence[Pos] = ()) -> None:
        self._table = table
        self._ways: dict[int, tuple[Pos, ...]] = {}
        self._take_offs: dict[int, tuple[float, int]] = {}  # by jump: the cost to its take-off, and the node before
        self._graph = fixed = graph(table)
        self._ground = fixed.ground
        self.start, self.limit, self._hurdle_cost = start, limit, hurdle_cost
        self._origin = start = rounded(*start)  # as the nodes are
        self._bases = np.array([b for b in bases if np.hypot(b[0] - start[0], b[1] - start[1]) < limit + 1])

        extra: list[tuple[Pos, Surface | None]] = [(start, None)]
        extra += [(start, surface) for surface in self._ground.surfaces_at(start)]
        extra += self._around_bases()
        self._first = len(fixed.points)
        self._points = np.concatenate([fixed.points, np.array([pos for pos, _ in extra]).round(3)])
        indices = [self._ground.surfaces.index(surface) if surface else NO_SURFACE for _, surface in extra]
        self._surface = np.concatenate([fixed.surface, indices])

        near = np.square(self._points - start).sum(axis=1) <= limit * limit
        (kept,) = (near[fixed.a] & near[fixed.b]).nonzero()
        lists = [(fixed.a[kept], fixed.b[kept], fixed.costs[kept] + fixed.hurdles[kept] * hurdle_cost)]
        lists += self._extra_edges(near)
        a, b, costs = (np.concatenate(column) for column in zip(*lists, strict=True))
        costs = costs + run_into(self._points[a], self._points[b], self._bases) + _EPSILON
        usable = costs <= limit + 1e-4
        matrix = csr_array((costs[usable], (a[usable], b[usable])), shape=(len(near), len(near)))
        self._distance, self._previous = dijkstra(
            matrix, directed=False, indices=self._first, limit=limit + 1e-4, return_predecessors=True
        )

    def _around_bases(self) -> list[tuple[Pos, Surface | None]]:
        spots = (rounded(*spot) for base in self._bases for spot in base + _RING)
        return [(spot, surface) for spot in spots for surface in self._ground.surfaces_at(spot)]

    def _extra_edges(self, near: np.typing.NDArray[np.bool_]) -> list[tuple[Indices, Indices, Floats]]:
        """Edges for the start and for the nodes around bases."""
        extras = np.arange(self._first + 1, len(self._points))
        at_start = (self._points[extras] == self._origin).all(axis=1)
        ends = extras[at_start].tolist()
        if ladder := self._ground.ladder_at(self.start):
            ends += self._graph.ladder_ends[ladder[:4]]
        linked = np.array(ends, dtype=np.intp)
        lists = [(np.full(len(ends), self._first), linked, np.abs(self._points[linked, 2] - self.start[2]))]
        spans = np.where(at_start, LONGEST_EDGE, _RING_LINKS)
        for index in np.unique(self._surface[extras]):
            here = self._surface[extras] == index
            (others,) = (near & (self._surface == index)).nonzero()
            apart = np.square(self._points[extras[here], None] - self._points[others]).sum(axis=2)
            span = np.where((self._points[others] == self._origin).all(axis=1), LONGEST_EDGE, spans[here, None])
            rows, columns = ((apart <= np.square(span)) & (others < extras[here, None])).nonzero()
            a, b = extras[here][rows], others[columns]
            is_fixed = b < self._first
            useful = ~is_fixed
            useful[is_fixed] = self._graph.skirts(b[is_fixed], self._points[a[is_fixed]])
            a, b = a[useful], b[useful]
            passable = run_into(self._points[a], self._points[b], self._bases) == 0  # far cheaper than the terrain
            a, b = a[passable], b[passable]
            costs, hurdles = self._ground.surfaces[index].crossing(self._points[a], self._points[b])
            lists.append((a, b, costs + hurdles * self._hurdle_cost))
        return lists

    def corners(self) -> list[tuple[Pos, float]]:
        """The graph's nodes that are within reach, with their costs: corners of cover, ends of ladders and so on."""
        (nodes,) = np.isfinite(self._distance[: self._first]).nonzero()
        return [(rounded(*self._points[node]), float(self._distance[node])) for node in nodes]

    def costs(self, points: Floats) -> Floats:
        """The cost of getting to each (x, y, z) row without a jump; infinite past the limit."""
        return self._last_legs(points)[0]

    def ways(self, points: Floats) -> list[Way | None]:
        """How `path_to` would get to each row."""
        costs, nodes = self._last_legs(points)
        return [
            Way((*self._way_to(int(node)), rounded(*point)), float(cost)) if cost < np.inf else None
            for point, cost, node in zip(points, costs, nodes, strict=True)
        ]

    def _way_to(self, node: int) -> tuple[Pos, ...]:
        if node not in self._ways:
            self._ways[node] = (self.start, *self._path(node, rounded(*self._points[node])))
        return self._ways[node]

    def path_to(self, end: Pos) -> tuple[Pos, ...] | None:
        """The waypoints after the start, without a jump."""
        costs, nodes = self._last_legs(np.array([end]))
        return self._path(int(nodes[0]), end) if costs[0] < np.inf else None

    def jump_to(self, end: Pos, is_free: Callable[[Pos], bool] = lambda _: True) -> tuple[Pos, ...] | None:
        """The waypoints of a walk to an edge, one jump between free spots, and a straight line on from the landing."""
        surface = self._ground.footing(end)
        if not isinstance(surface, Surface):
            return None
        jumps = edges(self._table).jump_ends
        (ids,) = (np.abs(surface.heights(jumps[:, 1, 0], jumps[:, 1, 1]) - jumps[:, 1, 2]) < LEVEL_TOLERANCE).nonzero()
        jumps = jumps[ids]
        across = np.hypot(*(jumps[:, 1, :2] - jumps[:, 0, :2]).T)
        least = np.linalg.norm(jumps[:, 0] - self.start, axis=1) + across + np.linalg.norm(jumps[:, 1] - end, axis=1)
        likely = np.argsort(least, kind="stable")[: min(60, int((least <= self.limit).sum()))]
        if not len(likely):
            return None
        take_offs, landings = jumps[likely, 0], jumps[likely, 1]
        before, nodes = self._to_take_offs(ids[likely].tolist())
        after = self._line_costs(surface, landings, np.tile(end, (len(likely), 1)))
        totals = before + across[likely] + run_into(take_offs, landings, self._bases) + after
        for best in np.argsort(totals, kind="stable")[: int((totals <= self.limit).sum())]:
            take_off, landing = rounded(*take_offs[best]), rounded(*landings[best])
            if is_free(take_off) and is_free(landing):
                path = (*self._path(int(nodes[best]), take_off), landing, end)
                if trace(self._ground, self.start, path):
                    return path
        return None

    def _to_take_offs(self, jumps: list[int]) -> tuple[Floats, Indices]:
        if new := [jump for jump in jumps if jump not in self._take_offs]:
            costs, nodes = self._last_legs(edges(self._table).jump_ends[new, 0])
            self._take_offs.update(zip(new, zip(costs.tolist(), nodes.tolist(), strict=True), strict=True))
        known = [self._take_offs[jump] for jump in jumps]
        return np.array([cost for cost, _ in known]), np.array([node for _, node in known])

    def _path(self, node: int, end: Pos) -> tuple[Pos, ...]:
        points = [end]
        while node >= 0:
            if (pos := rounded(*self._points[node])) != points[-1]:
                points.append(pos)
            node = self._previous[node]
        return tuple(reversed(points))[1:]

    def _line_costs(self, surface: Surface, starts: Floats, ends: Floats) -> Floats:
        costs, hurdles = surface.crossing(starts, ends)
        return costs + hurdles * self._hurdle_cost + run_into(starts, ends, self._bases)

    def _last_legs(self, points: Floats) -> tuple[Floats, Indices]:
        """For each point, its cost and the node that it is reached from."""
        best, via = np.full(len(points), np.inf), np.zeros(len(points), dtype=np.intp)
        xs, ys, zs = points.T
        reached = np.isfinite(self._distance)
        for index in np.unique(self._surface[reached]):
            if index != NO_SURFACE:
                surface = self._ground.surfaces[index]
                (rows,) = (np.abs(surface.heights(xs, ys) - zs) < LEVEL_TOLERANCE).nonzero()
                rows = rows[intersects_xy(surface.region, xs[rows], ys[rows])]
                if len(rows):
                    (nodes,) = (reached & (self._surface == index)).nonzero()
                    self._search(surface, nodes, points, rows, best, via)
        for row in np.isinf(best).nonzero()[0] if len(points) < 100 else ():
            self._climb_to(rounded(*points[row]), row, best, via)
        best[best > self.limit + 1e-4] = np.inf
        return best, via

    def _search(
        self, surface: Surface, nodes: Indices, points: Floats, rows: Indices, best: Floats, via: Indices
    ) -> None:
        """Try each point's nodes in order of promise, in batches that grow, until none could do better."""
        apart = np.linalg.norm(points[rows, None] - self._points[nodes], axis=2)
        useful = apart <= np.where(nodes < self._first, LONGEST_EDGE, np.inf)
        fixed = nodes < self._first
        useful[:, fixed] &= self._graph.skirts(nodes[fixed], points[rows, None]) | (apart[:, fixed] < 0.01)
        promise = np.where(useful, apart + self._distance[nodes], np.inf)
        ranking = np.argsort(promise, axis=1, kind="stable")
        promise = np.take_along_axis(promise, ranking, axis=1)
        first, size = 0, 1
        while first < len(nodes):
            bound = np.minimum(best[rows] - 1e-4, self.limit + 1e-4)
            row, column = (promise[:, first : first + size] < bound[:, None]).nonzero()
            if not len(row):
                break
            tried, target = nodes[ranking[row, first + column]], rows[row]
            totals = self._distance[tried] + self._line_costs(surface, self._points[tried], points[target])
            np.minimum.at(best, target, totals)
            won = totals <= best[target]
            via[target[won]] = tried[won]
            first, size = first + size, size * 3

    def _climb_to(self, end: Pos, row: int, best: Floats, via: Indices) -> None:
        if ladder := self._ground.ladder_at(end):
            nodes = self._graph.ladder_ends[ladder[:4]] + [self._first] * ladder.holds(self.start)
            for node in nodes:
                blocked = run_into(self._points[[node]], np.array([end]), self._bases)[0]
                if (cost := self._distance[node] + abs(self._points[node, 2] - end[2]) + blocked) < best[row]:
                    best[row], via[row] = cost, node

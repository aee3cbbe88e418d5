"""Everywhere that a fighter can get to from one spot, and the cheapest way there."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.core.space import Pos, flat_distance, rounded
from game.table.edges import edges
from game.table.ground import ground
from game.table.routes import first_base_met, run_into, trace
from game.table.search import EPSILON, Search
from game.table.surfaces import LEVEL_TOLERANCE, Floats, Surface
from game.table.terrain import Table

_CUT_CORNERS = 0.05  # the most by which a way can cost less than the straight line, as at a ladder


class Way(NamedTuple):
    points: tuple[Pos, ...]  # from the start
    cost: float


class Reach:
    """Shortest paths from `start` that cost at most `limit` and pass through none of `bases`.

    Nothing is searched until it must be: many a way is a straight line, or plainly too long.
    """

    def __init__(self, table: Table, start: Pos, limit: float, hurdle_cost: float, bases: Sequence[Pos] = ()) -> None:
        self._table, self._ground = table, ground(table)
        self.start, self.limit, self._hurdle_cost = start, limit, hurdle_cost
        self._origin = rounded(*start)  # as the nodes are
        self._bases = [base for base in bases if flat_distance(base, self._origin) < limit + 1]

    @cached_property
    def _search(self) -> Search:
        return Search(self._table, self.start, self.limit, self._hurdle_cost, self._bases)

    def corners(self) -> list[tuple[Pos, float]]:
        """The graph's nodes that are within reach, with their costs: corners of cover, ends of ladders and so on."""
        return self._search.corners()

    def costs(self, points: Floats) -> Floats:
        """The cost of getting to each (x, y, z) row without a jump; infinite past the limit."""
        return self._search.last_legs(points)[0]

    def ways(self, points: Floats) -> list[Way | None]:
        """How `path_to` would get to each row."""
        costs, nodes = self._search.last_legs(points)
        return [
            Way((*self._search.way_to(node), rounded(*point)), cost) if cost < math.inf else None
            for point, cost, node in zip(points.tolist(), costs.tolist(), nodes.tolist(), strict=True)
        ]

    def path_to(self, end: Pos) -> tuple[Pos, ...] | None:
        """The waypoints after the start, without a jump."""
        return next(self.paths_to([end]), None)

    def paths_to(
        self, ends: Sequence[Pos], will_do: Callable[[Pos], bool] = lambda _: True
    ) -> Iterator[tuple[Pos, ...]]:
        """`path_to` each of those that are in reach and `will_do`, the cheapest first. It asks about few, if it can."""
        apart = {end: far for end in ends if (far := math.dist(self._origin, end)) <= self.limit + _CUT_CORNERS}
        nearest_first = filter(will_do, sorted(apart, key=lambda end: round(apart[end] + EPSILON, 3)))
        if (nearest := next(nearest_first, None)) is None:
            return
        if is_straight := self._is_straight_to(nearest, apart[nearest]):
            yield (nearest,) * (nearest != self._origin)
        left = {*nearest_first} if is_straight else {nearest, *nearest_first}
        if ends := [end for end in apart if end in left]:
            costs, nodes = self._search.last_legs(np.array(ends))
            for index in np.argsort(costs.round(3), kind="stable")[: int(np.isfinite(costs).sum())]:
                yield self._search.path(int(nodes[index]), ends[index])

    def _is_straight_to(self, end: Pos, apart: float) -> bool:
        """Whether the straight line is open and costs only its length, so that no search could better it."""
        if apart > self.limit or first_base_met(self._origin, end, self._bases) is not None:
            return False
        for surface in self._ground.surfaces_at(end)[:1]:
            if surface.is_at(self._origin):
                cost, hurdles = surface.line_crossing(self._origin, end)
                return cost < apart + EPSILON and not hurdles
        return False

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
        search, take_offs, landings = self._search, jumps[likely, 0], jumps[likely, 1]
        before, nodes = search.to_take_offs(ids[likely].tolist())
        after = search.line_costs(surface, landings, np.tile(end, (len(likely), 1)))
        totals = before + across[likely] + run_into(take_offs, landings, search.bases) + after
        for best in np.argsort(totals, kind="stable")[: int((totals <= self.limit).sum())]:
            take_off, landing = rounded(*take_offs[best]), rounded(*landings[best])
            if is_free(take_off) and is_free(landing):
                path = (*search.path(int(nodes[best]), take_off), landing, end)
                if trace(self._ground, self.start, path):
                    return path
        return None

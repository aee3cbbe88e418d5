"""Which parts of a table can be walked between, by way of ladders and ramps too."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
import scipy
import shapely

from game.core.space import Pos
from game.table.edges import edges
from game.table.graph import Indices
from game.table.ground import ground
from game.table.predicates import intersects_xy
from game.table.surfaces import LEVEL_TOLERANCE, Floats
from game.table.terrain import Table

NOWHERE = -1


class Districts:
    """A district is all the ground that a fighter can walk to from any spot in it. They are numbered from 0."""

    def __init__(self, table: Table) -> None:
        self._table, self._ground = table, ground(table)
        parts = [shapely.get_parts(surface.region) for surface in self._ground.surfaces]
        self._owners = np.repeat(np.arange(len(parts)), [len(each) for each in parts])
        self._parts = np.concatenate(parts)
        self._tree = shapely.STRtree(self._parts)
        joins = _matrix(list(self._joins()), len(self._parts))
        count, self._of_part = scipy.sparse.csgraph.connected_components(joins, directed=False)
        self.areas = np.bincount(self._of_part, shapely.area(self._parts), count)
        zones_met = np.zeros(count)
        for zone in table.zones:
            zones_met[self._of_part[self._tree.query(shapely.Polygon(zone.outline), "intersects")]] += 1
        # Where the battle is fought: the largest of those that join the most zones.
        zones_met[zones_met == 1] = 0
        self.main = int(np.lexsort((self.areas, zones_met))[-1]) if count else NOWHERE

    def at(self, spots: Sequence[Pos] | Floats) -> Indices:
        """The district of each spot, or NOWHERE."""
        points = np.reshape(spots, (-1, 3))
        found = np.full(len(points), NOWHERE)
        rows, parts = self._parts_at(points)
        found[rows] = self._of_part[parts]
        return found

    @cached_property
    def with_a_way_out(self) -> Indices:
        """The main district, and those from which it can be reached by jumping."""
        if self.main == NOWHERE:
            return np.zeros(0, np.intp)
        jumps = edges(self._table).jump_ends
        backward = [(int(b), int(a)) for a, b in zip(self.at(jumps[:, 0]), self.at(jumps[:, 1]), strict=True)]
        links = _matrix([pair for pair in backward if NOWHERE not in pair], len(self.areas))
        found: Indices = scipy.sparse.csgraph.breadth_first_order(links, self.main, return_predecessors=False)
        return found

    def _parts_at(self, points: Floats) -> tuple[Indices, Indices]:
        """Pairs of a row and a part that it is on. Where a ramp meets a floor, a row has two."""
        rows, parts = self._tree.query(shapely.points(points[:, :2]))
        xs, ys, zs = points[rows].T
        on = np.zeros(len(rows), dtype=bool)
        for part in np.unique(parts):
            surface = self._ground.surfaces[self._owners[part]]
            here = (parts == part) & (abs(surface.heights(xs, ys) - zs) < LEVEL_TOLERANCE)
            on[here] = intersects_xy(self._parts[part], xs[here], ys[here])
        return rows[on], parts[on]

    def _joins(self) -> Iterator[tuple[int, int]]:
        ladders = [[each.at(each.base), each.at(each.top)] for each in self._ground.ladders]
        gates = [[(x, y, ramp.height(x, y))] for ramp in self._ground.ramps for x, y in np.round(ramp.gates, 3)]
        for ends in (*ladders, *gates):
            yield from pairwise(self._parts_at(np.array(ends))[1].tolist())


def _matrix(links: list[tuple[int, int]], size: int) -> "scipy.sparse.csr_array":
    starts, ends = np.array(links, dtype=np.int32).reshape(-1, 2).T
    return scipy.sparse.csr_array((np.ones(len(links)), (starts, ends)), shape=(size, size))


@lru_cache(maxsize=8)
def districts(table: Table) -> Districts:
    return Districts(table)

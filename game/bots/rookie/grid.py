"""A grid of inches over the table, on which drivers find their way."""

from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.core.space import Point, Pos
from game.table.graph import Indices
from game.table.surfaces import Floats
from game.table.terrain import Table

_STEPS = ((1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (2, -1), (1, 2), (1, -2))

Shape = tuple[int, int]


def cell_at(shape: Shape, pos: Pos | Point) -> int:
    x, y = (min(max(round(pos[axis]), 0), shape[axis] - 1) for axis in (0, 1))
    return x * shape[1] + y


@lru_cache(maxsize=4)
def _links(shape: Shape) -> tuple[csr_array, Indices]:
    """The length of each link between cells, and the cell that each starts from."""
    xs, ys = np.indices(shape).reshape(2, -1)
    found = []
    for dx, dy in _STEPS:
        (cells,) = ((xs + dx < shape[0]) & (ys + dy >= 0) & (ys + dy < shape[1])).nonzero()
        found.append((cells, cells + dx * shape[1] + dy, np.full(len(cells), np.hypot(dx, dy))))
    a, b, lengths = (np.concatenate(column) for column in zip(*found, strict=True))
    one_way = csr_array((lengths, (a, b)), shape=(len(xs), len(xs)))
    links = csr_array(one_way + one_way.T)
    return links, np.repeat(np.arange(len(xs)), np.diff(links.indptr))


def grid_shape(table: Table) -> Shape:
    return (round(table.size[0]) + 1, round(table.size[1]) + 1)


def cheapest_ways(shape: Shape, tolls: Floats, ends: Indices | tuple[int, ...]) -> tuple[Floats, Indices]:
    """What it costs from each cell to one of the `ends`, at each cell's toll an inch, and the next cell on the way."""
    links, starts = _links(shape)
    costs = links.data * (tolls[starts] + tolls[links.indices]) / 2
    weighted = csr_array((costs, links.indices, links.indptr), shape=links.shape)
    field, onward, _ = dijkstra(weighted, indices=ends, min_only=True, return_predecessors=True)
    return field.reshape(shape).round(3), onward

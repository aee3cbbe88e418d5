"""The ground floor as a rider sees it: how much room there is at each point, and how far the enemy is by road."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.core.space import Pos
from game.table.ground import ground
from game.table.predicates import intersects_xy
from game.table.surfaces import LEVEL_TOLERANCE, Floats, merged
from game.table.terrain import Table

NO_WAY = 100.0
_CELL = 0.2
_CELLS_A_NODE = 4
_STEPS = ((1, 0), (0, 1), (1, 1), (1, -1))
_ARRIVED = 3.0  # from a place, as the crow flies

Cells = tuple[NDArray[np.intp], NDArray[np.intp]]


class Roads:
    """Ramps count as walls: the rookie keeps its bikes downstairs."""

    def __init__(self, table: Table) -> None:
        xs, ys = np.meshgrid(*(np.arange(0, side + _CELL / 2, _CELL) for side in table.size), indexing="ij")
        level, low = ground(table).levels[0], [piece for piece in table.pieces if piece.base < LEVEL_TOLERANCE]
        solid = shapely.union_all([level.cover, level.barriers, merged(p for p in low if p.kind == "very-difficult")])
        blocked = intersects_xy(solid.buffer(_CELL / 2), xs, ys)
        blocked[[0, -1], :] = blocked[:, [0, -1]] = True
        self.room: Floats = np.asarray(distance_transform_edt(~blocked)) * _CELL
        self.rough = intersects_xy(merged(p for p in low if p.kind == "difficult"), xs, ys)
        self._brink = intersects_xy(merged(p for p in low if p.sort == "river").buffer(_CELL * 2), xs, ys)
        self._brink[[0, -1], :] = self._brink[:, [0, -1]] = True
        self._nodes = np.stack([xs, ys], axis=-1)[::_CELLS_A_NODE, ::_CELLS_A_NODE]
        self._links = lru_cache(maxsize=8)(self._find_links)
        self._field = lru_cache(maxsize=16)(self._find_field)

    def cells(self, xs: Floats, ys: Floats) -> Cells:
        columns, rows = self.room.shape
        return (
            (xs / _CELL + 0.5).astype(np.intp).clip(0, columns - 1),
            (ys / _CELL + 0.5).astype(np.intp).clip(0, rows - 1),
        )

    def runs_off(self, start: Pos, heading: float, distance: float) -> bool:
        """Whether a bike that ran on this way would come to a river or the table's edge before anything else."""
        along, angle = np.arange(0, distance, _CELL), np.radians(heading)
        cells = self.cells(start[0] + along * np.cos(angle), start[1] + along * np.sin(angle))
        return bool(self._brink[cells][self.room[cells] == 0][:1].any())

    def room_among(self, discs: Sequence[tuple[float, float, float]]) -> Floats:
        """With these in the way too."""
        room, span = self.room.copy(), int(3 / _CELL)
        for x, y, radius in discs:
            column, row = round(x / _CELL), round(y / _CELL)
            near = np.s_[max(0, column - span) : column + span, max(0, row - span) : row + span]
            columns, rows = np.arange(room.shape[0])[near[0]], np.arange(room.shape[1])[near[1]]
            room[near] = np.minimum(room[near], np.hypot(columns[:, None] * _CELL - x, rows * _CELL - y) - radius)
        return room

    def distances(self, places: Sequence[Pos], half_width: float, xs: Floats, ys: Floats) -> Floats:
        """By road, to the nearest of the places; NO_WAY or more where no road leads."""
        field, (columns, rows) = self._field(tuple(places), half_width), self.cells(xs, ys)
        columns, rows = columns // _CELLS_A_NODE, rows // _CELLS_A_NODE
        best = np.full(np.shape(xs), np.inf)
        for across, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
            node = (columns + across).clip(0, field.shape[0] - 1), (rows + down).clip(0, field.shape[1] - 1)
            spot = self._nodes[node]
            best = np.minimum(best, field[node] + np.hypot(spot[..., 0] - xs, spot[..., 1] - ys))
        return best

    def _find_links(self, half_width: float) -> csr_array:
        fits = self.room[::_CELLS_A_NODE, ::_CELLS_A_NODE] >= half_width
        columns, rows = fits[:-1, 1:-1].nonzero()
        rows += 1
        starts, ends, costs = [], [], []
        for across, down in _STEPS:
            middle = (columns * _CELLS_A_NODE + across * 2, rows * _CELLS_A_NODE + down * 2)
            open_ = fits[columns + across, rows + down] & (self.room[middle] >= half_width)
            starts.append((columns * fits.shape[1] + rows)[open_])
            ends.append(starts[-1] + across * fits.shape[1] + down)
            costs.append(np.full(len(ends[-1]), np.hypot(across, down) * _CELL * _CELLS_A_NODE))
        where = (np.concatenate(starts), np.concatenate(ends))
        return csr_array((np.concatenate(costs), where), shape=(fits.size, fits.size))

    def _find_field(self, places: tuple[Pos, ...], half_width: float) -> Floats:
        nodes = self._nodes.reshape(-1, 1, 2)
        straight = np.linalg.norm(nodes - np.array(places)[:, :2], axis=2).min(axis=1)
        links = self._links(half_width)
        # No road leads onto a roof, so the foot of the building has to do.
        nearest = straight[links.indices].min(initial=NO_WAY)
        (goals,) = (straight <= max(_ARRIVED, nearest + _CELL * _CELLS_A_NODE)).nonzero()
        by_road = dijkstra(links, directed=False, indices=goals, min_only=True)
        field: Floats = np.where(np.isfinite(by_road), by_road + np.minimum(straight, _ARRIVED), NO_WAY + straight)
        return field.round(3).reshape(self._nodes.shape[:2])


@lru_cache(maxsize=4)
def roads(table: Table) -> Roads:
    return Roads(table)

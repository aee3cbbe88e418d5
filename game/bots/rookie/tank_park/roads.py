"""How far a hull has to drive from anywhere on the table, with each risk on the way counted in inches."""

from functools import lru_cache

import numpy as np
import shapely
from scipy.ndimage import map_coordinates

from game.bots.built_in_scenarios import barracks_edge, outside_edge
from game.bots.rookie.grid import Shape, cell_at, cheapest_ways, grid_shape
from game.core.space import Point, Pos
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.rolling import BARRIERS, sort_of
from game.rules.classic.vehicles.tanks.state import Tank
from game.table.graph import Indices
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import Piece

# For each inch driven too near. Solids are dear and not barred, so that a hull parked against one has a way out.
_TOLLS = {"solid": 100.0, "debris": 4.0, "rough": 4.0, "fence": 1.2, "river": 100.0}
_ELBOW_ROOM = 0.1
_SWERVING_ROOM = 2.0  # from solids, for a driver who loses control
_CRAMPED_TOLL = 0.3
_BARRACKS_DEPTH = 17.0  # from their edge: a run from the doors
_BARRACKS_TOLL = 0.6


class Roads:
    """On a grid of inches. It treats the hull as a disc of its own width, so the rules must check each course."""

    def __init__(
        self, shape: Shape, pieces: tuple[Piece, ...], radius: float, ends: tuple[int, ...], feared_edge: float | None
    ) -> None:
        self._shape, self._pieces, self._radius = shape, pieces, radius
        tolls = np.ones(shape[0] * shape[1])
        for piece in pieces:
            cells = _cells_near(shape, piece, radius)
            tolls[cells] = np.maximum(tolls[cells], 1 + _TOLLS[sort_of(piece)])
            if feared_edge is not None and sort_of(piece) in BARRIERS and piece.sort != "hull":
                cells = _cells_near(shape, piece, radius + _SWERVING_ROOM)
                tolls[cells] = np.maximum(tolls[cells], 1 + _CRAMPED_TOLL)
        if feared_edge is not None:
            tolls += _BARRACKS_TOLL * (abs(np.indices(shape)[1].ravel() - feared_edge) < _BARRACKS_DEPTH)
        self._field, self._next = cheapest_ways(shape, tolls, ends)

    def to_go(self, points: list[Point]) -> Floats:
        found: Floats = map_coordinates(self._field, np.transpose(points), order=1, mode="nearest")
        return found.round(3)

    def way_from(self, pos: Pos) -> list[Pos]:
        return [(float(cell // self._shape[1]), float(cell % self._shape[1]), 0.0) for cell in self._cells_from(pos)]

    def unavoidable(self, pos: Pos) -> list[Piece]:
        """What even the best way from here runs into."""
        way = set(self._cells_from(pos))
        return [p for p in self._pieces if not way.isdisjoint(_cells_near(self._shape, p, self._radius).tolist())]

    def _cells_from(self, pos: Pos) -> list[int]:
        cells = [cell_at(self._shape, pos)]
        while (cell := int(self._next[cells[-1]])) >= 0:
            cells.append(cell)
        return cells


def roads_out(battle: ClassicBattle, tank: Tank) -> Roads:
    """To the edges by which it counts as stolen."""
    columns, rows = shape = grid_shape(battle.table)
    ends = [(x, outside_edge(battle)) for x in range(columns)]
    ends += [(x, y) for x in (0, columns - 1) for y in range(rows) if abs(y - barracks_edge(battle)) > tank.hull.width]
    return _roads(battle, tank, tuple(sorted({cell_at(shape, end) for end in ends})), barracks_edge(battle))


def roads_to(battle: ClassicBattle, tank: Tank, place: Pos) -> Roads:
    return _roads(battle, tank, (cell_at(grid_shape(battle.table), place),))


_kept = lru_cache(maxsize=16)(Roads)


def _roads(battle: ClassicBattle, tank: Tank, ends: tuple[int, ...], feared_edge: float | None = None) -> Roads:
    pieces = (piece for piece in battle.terrain.pieces if piece.base < tank.tall and piece.id != tank.piece)
    if tank.has("walker"):
        pieces = (piece for piece in pieces if sort_of(piece) in BARRIERS)
    radius = max(across for _, across in tank.hull.outline) + _ELBOW_ROOM
    return _kept(grid_shape(battle.table), tuple(pieces), radius, ends, feared_edge)


@lru_cache(maxsize=1024)
def _cells_near(shape: Shape, piece: Piece, radius: float) -> Indices:
    xs, ys = np.indices(shape).reshape(2, -1)
    left, top, right, bottom = piece.bounds
    (cells,) = ((xs > left - radius) & (xs < right + radius) & (ys > top - radius) & (ys < bottom + radius)).nonzero()
    near: Indices = cells[intersects_xy(shapely.Polygon(piece.outline).buffer(radius), xs[cells], ys[cells])]
    return near

"""How far a hull has to drive from anywhere on the table, with each risk on the way counted in inches."""

from functools import lru_cache

import numpy as np
import shapely
from scipy.ndimage import map_coordinates

from game.bots import aims
from game.bots.rookie.grid import Shape, cell_at, cheapest_ways, grid_shape
from game.core.space import Point, Pos
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.rolling import BARRIERS, sort_of
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.areas import nearest_edge
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import EDGES, Edge
from game.table.graph import Indices
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import Piece
from game.table.zones import centre

# For each inch driven too near. Solids are dear and not barred, so that a hull parked against one has a way out.
_TOLLS = {"solid": 100.0, "debris": 4.0, "rough": 4.0, "fence": 1.2, "river": 100.0}
_NO_WAY = 200.0
_ELBOW_ROOM = 0.1
_SWERVING_ROOM = 2.0  # from solids, for a driver who loses control
_CRAMPED_TOLL = 0.3
_RESERVES_DEPTH = 17.0  # from their edge: a run from its doors
_RESERVES_TOLL = 0.6


class Roads:
    """On a grid of inches. It treats the hull as a disc of its own width, so the rules must check each course."""

    def __init__(
        self,
        shape: Shape,
        pieces: tuple[Piece, ...],
        radius: float,
        ends: tuple[int, ...],
        feared: tuple[Edge, ...] | None,
    ) -> None:
        """Only a way off the table has `feared` edges, where the enemy's reserves come on."""
        self._shape, self._pieces, self._radius = shape, pieces, radius
        self.lead_off = feared is not None
        tolls = np.ones(shape[0] * shape[1])
        for piece in pieces:
            cells = _cells_near(shape, piece, radius)
            tolls[cells] = np.maximum(tolls[cells], 1 + _TOLLS[sort_of(piece)])
            if self.lead_off and sort_of(piece) in BARRIERS and piece.sort != "hull":
                cells = _cells_near(shape, piece, radius + _SWERVING_ROOM)
                tolls[cells] = np.maximum(tolls[cells], 1 + _CRAMPED_TOLL)
        for edge in feared or ():
            tolls += _RESERVES_TOLL * (_depths(shape, edge) < _RESERVES_DEPTH)
        self._field, self._next = cheapest_ways(shape, tolls, ends)

    def to_go(self, points: list[Point]) -> Floats:
        found: Floats = map_coordinates(self._field, np.transpose(points), order=1, mode="nearest")
        return found.round(3)

    def is_barred(self, pos: Pos) -> bool:
        return bool(self.to_go([pos[:2]])[0] > _NO_WAY)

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


def _depths(shape: Shape, edge: Edge) -> Indices:
    """How far each cell is from an edge."""
    xs, ys = np.indices(shape).reshape(2, -1)
    found: Indices = {"north": ys, "east": shape[0] - 1 - xs, "south": shape[1] - 1 - ys, "west": xs}[edge]
    return found


@lru_cache(maxsize=32)
def _along(shape: Shape, edges: tuple[Edge, ...], width: float) -> tuple[int, ...]:
    """The cells on these edges, but for corners where it might cross another."""
    ends = np.any([_depths(shape, edge) == 0 for edge in edges], axis=0)
    for other in (edge for edge in EDGES if edge not in edges):
        ends &= _depths(shape, other) > width
    return tuple(ends.nonzero()[0].tolist())


def roads_out(battle: ClassicBattle, tank: Tank) -> Roads:
    """To the edges by which its leaving counts."""
    plot, side, edges = Plot.of(battle), battle.crew_side(tank), aims.ways_off(battle, tank) or EDGES
    hostile = [
        *(each for each in plot.script.sides if each.id != side),
        *(g for g in plot.script.groups if g.side != side),
    ]
    gates = (plot.areas[force.enters] for force in hostile if force.enters in plot.areas)
    theirs = {area.edge or nearest_edge(battle.table, centre(area.zone)) for area in gates if area.edge or area.door}
    feared = tuple(edge for edge in EDGES if edge in theirs and edge not in edges)
    return _roads(battle, tank, _along(grid_shape(battle.table), edges, tank.hull.width), feared)


def roads_to(battle: ClassicBattle, tank: Tank, place: Pos) -> Roads:
    return _roads(battle, tank, (cell_at(grid_shape(battle.table), place),))


_kept = lru_cache(maxsize=16)(Roads)


def _roads(battle: ClassicBattle, tank: Tank, ends: tuple[int, ...], feared: tuple[Edge, ...] | None = None) -> Roads:
    pieces = (piece for piece in battle.terrain.pieces if piece.base < tank.tall and piece.id != tank.piece)
    if tank.has("walker"):
        pieces = (piece for piece in pieces if sort_of(piece) in BARRIERS)
    radius = max(across for _, across in tank.hull.outline) + _ELBOW_ROOM
    return _kept(grid_shape(battle.table), tuple(pieces), radius, ends, feared)


@lru_cache(maxsize=1024)
def _cells_near(shape: Shape, piece: Piece, radius: float) -> Indices:
    xs, ys = np.indices(shape).reshape(2, -1)
    left, top, right, bottom = piece.bounds
    (cells,) = ((xs > left - radius) & (xs < right + radius) & (ys > top - radius) & (ys < bottom + radius)).nonzero()
    near: Indices = cells[intersects_xy(shapely.Polygon(piece.outline).buffer(radius), xs[cells], ys[cells])]
    return near

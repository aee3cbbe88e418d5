"""How far a vehicle has to drive from anywhere on the table, round scenery and other vehicles."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.ndimage import map_coordinates

from game.bots.rookie.grid import Shape, cell_at, cheapest_ways, grid_shape
from game.core.space import Outline, Point, Pos, bearing
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.movement.progress import EDGE, ROUGH, climb_cost, in_the_way
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.areas import INWARD, nearest_edge
from game.scenarios.script.format import Edge
from game.table.graph import Indices
from game.table.predicates import intersects_xy

# For each inch driven too near. Solids are dear and not barred, so that a hull parked against one has a way out.
_SOLID_TOLL, _CRAMPED_TOLL, _ROUGH_TOLL = 8.0, 0.5, 1.0
_ELBOW_ROOM, _TURNING_ROOM = 0.2, 1.2
_LOOK_AHEAD = 3  # links of the grid


class Roads:
    """On a grid of inches. It treats the hull as a disc of its own width, so the rules must check each drive."""

    def __init__(self, battle: RoadBattle, rig: Rig, ends: Indices, goal: Pos | Sequence[Edge]) -> None:
        self._shape = shape = grid_shape(battle.table)
        self._table, self._goal, radius = battle.table, goal, rig.build.hull.width / 2 + _ELBOW_ROOM
        tolls = np.ones(shape[0] * shape[1])
        for piece in () if rig.build.drive.ignores_difficult else battle.terrain.pieces:
            if piece.kind in ROUGH:
                tolls[_cells_near(shape, piece.outline, 0.0)] = 1 + _ROUGH_TOLL
        solids = [each for each in in_the_way(battle, rig, climbs=bool(climb_cost(rig))) if each.id != EDGE]
        for room, toll in ((radius + _TURNING_ROOM, _CRAMPED_TOLL), (radius, _SOLID_TOLL)):
            near = np.zeros(len(tolls), dtype=bool)
            for thing in solids:
                near[_cells_near(shape, thing.outline or (thing.centre,), room + thing.radius)] = True
            tolls += toll * (near | _verges(shape, room, tuple(each for each in goal if isinstance(each, str))))
        self._field, self._next = cheapest_ways(shape, tolls, ends)

    def to_go(self, points: Sequence[Point]) -> list[float]:
        found: list[float] = map_coordinates(self._field, np.transpose(points), order=1, mode="nearest").tolist()
        return found

    def onward(self, point: Point) -> float:
        """The way to face from here. At the road's end that is toward the goal, or off the table."""
        cell = cell_at(self._shape, point)
        for _ in range(_LOOK_AHEAD):
            if self._next[cell] < 0:
                return self._at_the_end(point)
            cell = int(self._next[cell])
        return bearing(point, divmod(cell, self._shape[1]))

    def _at_the_end(self, point: Point) -> float:
        if edges := [each for each in self._goal if isinstance(each, str)]:
            return (INWARD[nearest_edge(self._table, point, edges)] + 180) % 360
        return bearing(point, cast(Pos, self._goal))


def _from_edges(shape: Shape) -> dict[Edge, Indices]:
    xs, ys = np.divmod(np.arange(shape[0] * shape[1]), shape[1])
    return {"north": ys, "east": shape[0] - 1 - xs, "south": shape[1] - 1 - ys, "west": xs}


@lru_cache(maxsize=64)
def _verges(shape: Shape, room: float, ways_out: tuple[Edge, ...]) -> NDArray[np.bool_]:
    """The cells that are too near an edge which is no way out."""
    near = [cells < room for edge, cells in _from_edges(shape).items() if edge not in ways_out]
    found: NDArray[np.bool_] = np.any([np.zeros(shape[0] * shape[1], dtype=bool), *near], axis=0)
    return found


def roads_off(battle: RoadBattle, rig: Rig, edges: Sequence[Edge]) -> Roads:
    apart = _from_edges(grid_shape(battle.table))
    return Roads(battle, rig, np.flatnonzero(np.any([apart[edge] == 0 for edge in edges], axis=0)), edges)


def roads_to(battle: RoadBattle, rig: Rig, place: Pos, near_enough: float) -> Roads:
    shape = grid_shape(battle.table)
    middle = divmod(cell_at(shape, place), shape[1])
    return Roads(battle, rig, _cells_near(shape, (middle,), near_enough), place)


@lru_cache(maxsize=2048)
def _cells_near(shape: Shape, outline: Outline, radius: float) -> Indices:
    area = (shapely.Polygon(outline) if len(outline) > 1 else shapely.Point(outline[0])).buffer(radius, quad_segs=4)
    left, top, right, bottom = area.bounds
    xs, ys = np.divmod(np.arange(shape[0] * shape[1]), shape[1])
    (cells,) = ((xs >= left) & (xs <= right) & (ys >= top) & (ys <= bottom)).nonzero()
    near: Indices = cells[intersects_xy(area, xs[cells], ys[cells])]
    return near

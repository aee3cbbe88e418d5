"""How far any hull has to go from anywhere on the table, with each risk on the way counted in inches.

It is worked out on a grid, for a disc as wide as the hull, from the hazards that the rules give the vehicle's pilot.
"""

from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.core.space import Point
from game.rules.common.piloting import Pilot
from game.scenarios.script.format import EDGES, Edge
from game.table.graph import Indices
from game.table.motion import Thing
from game.table.motion.clearance import Hazard
from game.table.motion.room import beam
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS

NO_WAY = 150.0  # inches to go: any more leads through something solid
_SOLID = NO_WAY  # for each inch. It is dear and not barred, so that a hull parked against a wall has a way out
_CRAMPED = 0.3  # for each inch within `room` of something solid
_ELBOW_ROOM = 0.1
_NARROW, _FINE_CELL = 1.5, 2 / 3  # a hull this narrow fits gaps that a grid of inches would miss
_LOOK_AHEAD = 3  # links of the grid
_STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if np.gcd(x, y) == 1]


class Goal(NamedTuple):
    """Within `near` of any of the places, or over any of the edges."""

    places: tuple[Point, ...] = ()
    near: float = 0.0
    edges: tuple[Edge, ...] = ()


class _Grid(NamedTuple):
    size: Point
    cell: float

    @property
    def shape(self) -> tuple[int, int]:
        return (round(self.size[0] / self.cell) + 1, round(self.size[1] / self.cell) + 1)


class Roads:
    """Each method takes points as rows that begin with x and y."""

    def __init__(self, grid: _Grid, hazards: tuple[Hazard, ...], radius: float, room: float, goal: Goal) -> None:
        self._grid, self.goal, self._nodes = grid, goal, _nodes(grid)
        depths = edge_depths(grid.size, self._nodes)
        verge = np.min([np.full(len(self._nodes), np.inf), *(depths[e] for e in EDGES if e not in goal.edges)], axis=0)
        tolls = 1 + _CRAMPED * (verge < radius + room)
        for hazard in hazards:
            toll = _SOLID if hazard.solid else hazard.toll / (2 * radius)
            tolls[_cells(grid, hazard, 0.0 if hazard.underfoot else radius)] += toll
            if hazard.solid and room:
                tolls[_cells(grid, hazard, radius + room)] += _CRAMPED
        ends = [np.flatnonzero((depths[edge] < grid.cell / 2) & (verge > 2 * radius)) for edge in goal.edges]
        for place in goal.places:
            apart = np.hypot(*(self._nodes - place).T)
            ends.append(np.flatnonzero(apart <= max(goal.near, apart.min())))
        links, crossed = _links(grid)
        costs = csr_array((links.data * tolls[crossed].sum(axis=0) / 4, links.indices, links.indptr), shape=links.shape)
        field, onward, _ = dijkstra(costs, indices=np.concatenate(ends), min_only=True, return_predecessors=True)
        self._field, self._next = field.round(3), np.where(onward < 0, np.arange(len(onward)), onward)

    def to_go(self, points: Floats | Sequence[Sequence[float]]) -> Floats:
        """Below zero over an edge that is the goal, and infinite over any other."""
        spots = np.asarray(points)[:, :2]
        to_go: Floats = self._by_each_corner(spots)[1].min(axis=0).round(3)
        if (spots < 0).any() or (spots > self._grid.size).any():
            depths = edge_depths(self._grid.size, spots)
            for edge in sorted(EDGES, key=lambda each: each not in self.goal.edges):
                to_go = np.where(depths[edge] < 0, depths[edge] if edge in self.goal.edges else np.inf, to_go)
        return to_go

    def onward(self, points: Floats | Sequence[Sequence[float]]) -> Floats:
        """The way to face at each. At the road's end that is toward the nearest place, or off the table."""
        spots = np.asarray(points)[:, :2]
        corners, costs = self._by_each_corner(spots)
        nodes = corners[costs.argmin(axis=0), np.arange(len(spots))]
        for _ in range(_LOOK_AHEAD):
            nodes = self._next[nodes]
        (width, depth), (xs, ys) = self._grid.size, spots.T
        beyond = {"north": (xs, -1), "east": (width + 1, ys), "south": (xs, depth + 1), "west": (-1, ys)}
        aims = (*self.goal.places, *(beyond[edge] for edge in self.goal.edges))
        lasts = np.array([x - xs + 1j * (y - ys) for x, y in aims])
        last = lasts[abs(lasts).argmin(axis=0), np.arange(len(spots))]
        ways = np.where(self._field[nodes] > 0, (self._nodes[nodes] - spots) @ (1, 1j), last)
        headings: Floats = np.angle(ways, deg=True).round(1) % 360
        return headings

    def way_from(self, point: Point) -> Floats:
        """The point, and then each node on the way to the goal."""
        corners, costs = self._by_each_corner(np.array([point]))
        nodes = [int(corners[costs.argmin(), 0])]
        while (node := int(self._next[nodes[-1]])) != nodes[-1]:
            nodes.append(node)
        return np.vstack([point, self._nodes[nodes[1:]]])

    def _by_each_corner(self, spots: Floats) -> tuple[Indices, Floats]:
        """The four nodes round each spot, and how far it is by way of each."""
        columns, rows = self._grid.shape
        column, row = (spots // self._grid.cell).astype(np.intp).clip(0, (columns - 2, rows - 2)).T
        corners = column * rows + row + np.array([[0], [1], [rows], [rows + 1]])
        apart = self._nodes[corners] - spots
        return corners, self._field[corners] + np.hypot(apart[..., 0], apart[..., 1])


_kept = lru_cache(maxsize=32)(Roads)


def roads(pilot: Pilot, goal: Goal, room: float = 0.0, but: Container[str] = ()) -> Roads:
    """It likes to have `room` to spare beside anything solid.

    Fighters are left out, as they will have moved, and so are the things whose ids are in `but`.
    """
    width = beam(pilot.hull)

    def stays(thing: Thing) -> bool:
        return bool(thing.outline or thing.radius > BASE_RADIUS) and thing.id not in but

    hazards = (hazard._replace(things=tuple(filter(stays, hazard.things))) for hazard in pilot.hazards)
    grid = _Grid(pilot.size, _FINE_CELL if width < _NARROW else 1.0)
    return _kept(grid, tuple(each for each in hazards if each.things), round(width / 2 + _ELBOW_ROOM, 2), room, goal)


def edge_depths(size: Point, spots: Floats) -> dict[Edge, Floats]:
    """How far each row's x and y are from each edge: below zero beyond it."""
    xs, ys = spots.T[:2]
    return {"north": ys, "east": size[0] - xs, "south": size[1] - ys, "west": xs}


def from_the_edge(size: Point, spots: Floats) -> Floats:
    """From the nearest."""
    return np.asarray(np.min(list(edge_depths(size, spots).values()), axis=0))


@lru_cache(maxsize=4)
def _nodes(grid: _Grid) -> Floats:
    return np.asarray(np.indices(grid.shape).reshape(2, -1).T * grid.cell, dtype=float)


@lru_cache(maxsize=4)
def _links(grid: _Grid) -> tuple[csr_array, Indices]:
    """The length of each link, and the four nodes that it pays for: its ends, and those beside its middle."""
    (columns, rows), steps = grid.shape, np.array(_STEPS)
    ends = np.indices(grid.shape).reshape(2, -1).T[:, None] + steps
    starts, ways = ((ends >= 0) & (ends < grid.shape)).all(axis=2).nonzero()
    half = np.trunc(steps / 2).astype(np.intp)
    crossed = starts + (np.array([0 * steps, steps, half, steps - half]) @ (rows, 1)).take(ways, axis=1)
    lengths = np.hypot(*steps.T)[ways] * grid.cell
    pointers = np.searchsorted(starts, np.arange(columns * rows + 1)).astype(np.int32)
    return csr_array((lengths, crossed[1].astype(np.int32), pointers), shape=(columns * rows,) * 2), crossed


def _cells(grid: _Grid, hazard: Hazard, margin: float) -> Indices:
    """A brink is given as its rim, with good ground on either side."""
    return np.concatenate([_near(grid, each, margin, hazard.underfoot and hazard.solid) for each in hazard.things])


@lru_cache(maxsize=4096)
def _near(grid: _Grid, thing: Thing, margin: float, rim: bool) -> Indices:
    shape = shapely.Polygon(thing.outline) if thing.outline else shapely.Point(thing.centre)
    if not shapely.box(0, 0, *grid.size).buffer(-0.01).intersects(shape):
        return np.zeros(0, np.intp)  # it walls the table in, and may stand over an edge that is the goal
    area = shape.boundary.buffer(max(margin, grid.cell * 0.75), 4) if rim else shape.buffer(margin + thing.radius, 4)
    nodes, (left, top, right, bottom) = _nodes(grid), area.bounds
    (xs, ys) = nodes.T
    (boxed,) = ((xs >= left) & (xs <= right) & (ys >= top) & (ys <= bottom)).nonzero()
    near: Indices = boxed[intersects_xy(area, xs[boxed], ys[boxed])]
    return near

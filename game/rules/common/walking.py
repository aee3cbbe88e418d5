"""A move on foot that the player steers: from the spots that he points at to a route. The rules say what it costs."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.core.orders import Order
from game.core.questions import Path
from game.core.space import Pos
from game.table.ground import Ground
from game.table.reach import Way
from game.table.routes import Route, trace
from game.table.surfaces import Floats

SNAP = 1.5  # how far from the pointer a move looks for room to stand
ALMOST_NOTHING = 1.0  # inches that are hardly worth a shot
ANYWHERE = 200.0  # a search this long finds the way to any spot that has one
_MOST_WAYPOINTS = 64

# From one spot to the next, told whether that is the last.
FindPath = Callable[[Pos, Pos, bool], tuple[Pos, ...] | None]


class Promised(NamedTuple):
    """The range of a move on foot: the places whose way the rules would let him go to its end."""

    ways: Callable[[Floats], Iterable[Way | None]]
    allowed: Callable[[tuple[Pos, ...]], bool]

    def costs(self, points: Floats) -> Floats:
        return np.array([way.cost if way and self.allowed(way.points) else np.inf for way in self.ways(points)])


class OnFoot(Path):
    def setting_out(self) -> tuple[Ground, Pos]:
        """The ground that it goes over, and where it starts."""
        raise NotImplementedError

    def route(self, order: Order) -> Route | None:
        return trace(*self.setting_out(), order.path) if len(order.path) <= _MOST_WAYPOINTS else None

    def stops(self, waypoints: Sequence[Pos]) -> list[Pos]:
        """The standing room nearest to each. One with none is passed over, but the last must have some."""
        ends = [self.setting_out()[0].nearest_room(waypoint, SNAP) for waypoint in waypoints]
        return [end for end in ends if end] if ends and ends[-1] else []

    def route_through(self, stops: Sequence[Pos], find_path: FindPath) -> Route | None:
        (terrain, start), path = self.setting_out(), list[Pos]()
        for number, end in enumerate(stops, 1):
            if (more := find_path(path[-1] if path else start, end, number == len(stops))) is None:
                return None
            path += more
        return trace(terrain, start, path) if stops else None

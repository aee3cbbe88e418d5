"""The points where other rules attach to a ride."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from game.core.orders import Pin
from game.core.space import Pos, between, flat_distance
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.track import Ride
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.common.points import Point


class Passage(NamedTuple):
    """The line that a bike's middle is about to follow. Distances along it are measured flat."""

    path: tuple[Pos, ...]  # from where it is now; z follows the ground
    speed: float  # the bike's own `speed` is still the old one in a preview
    steered: bool = True  # false when it is out of control, or its rider is pinned

    @property
    def length(self) -> float:
        return sum(flat_distance(a, b) for a, b in pairwise(self.path))

    def at(self, along: float) -> Pos:
        for a, b in pairwise(self.path):
            leg = flat_distance(a, b)
            if leg and along <= leg:
                return between(a, b, along / leg)
            along -= leg
        return self.path[-1]

    def closest(self, pos: Pos) -> tuple[float, Pos]:
        """How far along it comes nearest to a spot, and where that is."""
        best, gone = (math.dist(self.path[0], pos), 0.0, self.path[0]), 0.0
        for a, b in pairwise(self.path):
            if leg := flat_distance(a, b):
                share = ((pos[0] - a[0]) * (b[0] - a[0]) + (pos[1] - a[1]) * (b[1] - a[1])) / leg**2
                share = min(1.0, max(0.0, share))
                spot = between(a, b, share)
                best = min(best, (math.dist(spot, pos), gone + share * leg, spot))
                gone += leg
        return best[1], best[2]


class Offer(NamedTuple):
    """Something that may be done at one point of a passage.

    The bike and its crew are moved there, and then `make` runs. It must check that it still applies, and may ask
    either player. The ride then reads the state again: it ends if the bike has been `halted`, and goes on out of
    control if `out_of_control` is set or the rider is down or off. Offers that the bike never reaches are not made.
    """

    along: float
    make: Callable[[], Steps[None]]
    pin: Pin | None = None  # for the preview


# What is on offer along a passage. It is called for every preview too, so it must be quick and change nothing.
# It is called afresh for what is left of a move whenever the bike leaves the line that it was on.
ALONG_THE_PATH: Point[Callable[[ClassicBattle, Bike, Passage], Iterable[Offer]]] = Point()

# A hit has wounded a bike, and its damage is settled. Its rider now fights to keep it under control.
BIKE_WOUNDED: Point[Callable[[ClassicBattle, Bike], Steps[None]]] = Point()

# A bike is at the brink of a gap that it can jump, with this much of its ride left. Says whether its rider tries.
AT_A_GAP: Point[Callable[[ClassicBattle, Bike, Ride], Steps[bool]]] = Point()

# A bike has left the table by its edge, with these fighters aboard.
RIDDEN_OFF: Point[Callable[[Any, Bike, list[Fighter]], Steps[None]]] = Point()

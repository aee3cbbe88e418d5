"""Where upgrades attach to the vehicle rules.

Profiles, Movement and plain bonuses need no point: see `Upgrade` and `Rig.bonuses`. Extra actions, shots, saves, tests,
night sight and group activation attach to the points of the base rules. A function that gives "why" returns a sentence
to forbid something, or an empty string.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.checks import Check
from game.core.questions import Option
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.common.points import Point
from game.rules.roadwar.points import Reason
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.state import Component, Rig
from game.table.motion import Course


class Impacts(NamedTuple):
    """A number of automatic hits from a ram: `dice` D`sides`."""

    name: str
    rule: str
    dice: int
    sides: int
    strength: int
    ap: int = 0
    on_rammer: bool = False


class Hold(NamedTuple):
    """What keeps a vehicle within `length` of another, from hull to hull."""

    other: Rig
    length: float
    name: str  # as it reads within a sentence
    remedy: str  # how this vehicle can get free


class Drift(NamedTuple):
    """Ground that carries everything west as each round ends. What goes over the edge is lost."""

    pace: float
    front: float  # nobody goes further east
    barrier: int  # the id of the piece that sees to that
    braking: float  # the clear way that a fast vehicle needs ahead of it when the round ends


CREW_OPTIONS: Point[Callable[[RoadBattle, Fighter, Rig], Iterable[Option]]] = Point()  # of someone seated

# Moving
# What bears on its pace, given the inches climbed: each a sentence and its rule, for the preview and the log.
PACE_NOTES: Point[Callable[[Rig, float], Iterable[Reason]]] = Point()
MOVE_BARRED: Point[Callable[[RoadBattle, Rig], str]] = Point()  # why it cannot drive, reverse, turn, ram or drag
HOLDS: Point[Callable[[RoadBattle, Rig], Iterable[Hold]]] = Point()
DRIFT: Point[Callable[[RoadBattle], Drift]] = Point()  # for a player that is a program
AFTER_DRIVE: Point[Callable[[RoadBattle, Rig, Course], Steps[None]]] = Point()  # after each stretch of any move

# Ramming and boarding
# Cool tests that a driver or a boarder must pass first, against this vehicle. Failing one wastes the action.
DARES: Point[Callable[[RoadBattle, Fighter, Rig], Iterable[Check]]] = Point()
# Given the rammer, its target and the hits so far, the ram's own first. Returns the hits.
RAM_HITS: Point[Callable[[RoadBattle, Rig, Rig | Fighter, list[Impacts]], list[Impacts]]] = Point()
BOARDING_REACH: Point[Callable[[RoadBattle, Fighter, Rig], float]] = Point()  # between the hulls; the longest counts
BOARDS_FREELY: Point[Callable[[RoadBattle, Fighter, Rig], Reason | None]] = Point()  # with no Initiative test


# Damage. See `damage.wound` to cause some.
EXPOSED: Point[Callable[[RoadBattle, Fighter], bool]] = Point()  # someone aboard who gets no cover from the vehicle
COMPONENT_DESTROYED: Point[Callable[[RoadBattle, Rig, Component], Steps[None]]] = Point()  # the hull too

# What the window is told
BADGES: Point[Callable[[RoadBattle, Rig], Iterable[Badge]]] = Point()
TETHERS: Point[Callable[[RoadBattle, Rig], Iterable[str]]] = Point()  # units that it holds, besides those harpooned

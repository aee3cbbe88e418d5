"""How far a vehicle can go while a harpoon's line or a plank joins it to another."""

import math

import numpy as np
import shapely

from game.rules.roadwar.vehicles.points import Hold
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Course, Pose

_STEP = 0.2  # of a course's progress
_HALVINGS = 6
_ROUNDING = 1e-6


def _gap(rig: Rig, pose: Pose, z: float, other: Rig) -> float:
    across = shapely.Polygon(rig.shape.at(pose)).distance(shapely.Polygon(other.shape.at(other.pose)))
    return math.hypot(across, z - other.pos[2])


def allows(hold: Hold, rig: Rig, pose: Pose, z: float) -> bool:
    """A vehicle that is already too far off may still close in."""
    gap = _gap(rig, pose, z, hold.other) - _ROUNDING
    return gap <= hold.length or gap <= _gap(rig, rig.pose, rig.pos[2], hold.other)


def taut_at(hold: Hold, rig: Rig, course: Course) -> float | None:
    """The last progress that it allows, unless it allows the whole course."""

    def slack(progress: float) -> bool:
        return allows(hold, rig, course.pose_at(progress), rig.pos[2])

    for leg in course.legs:
        # Along a straight line the gap is widest at an end, but in a pivot it may widen and close again.
        steps = math.ceil(leg.span / _STEP) if leg.turn else 1
        good = leg.since
        for bad in np.linspace(leg.since, leg.since + leg.span, steps + 1)[1:].tolist():
            if slack(bad):
                good = bad
                continue
            for _ in range(_HALVINGS if leg.turn else 2 * _HALVINGS):
                middle = (good + bad) / 2
                good, bad = (middle, bad) if slack(middle) else (good, middle)
            return good
    return None

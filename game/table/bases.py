"""Measuring between fighters' bases."""

import math

from game.core.space import Pos, angle_between, bearing, flat_distance
from game.table.terrain import BASE_RADIUS, HEADROOM

BASE_WIDTH = 2 * BASE_RADIUS
TOUCHING = 0.1  # bases this near are in contact
FIRE_ARC = 90.0  # a fighter's, in degrees


def gap(a: Pos, b: Pos) -> float:
    """From base edge to base edge."""
    apart = math.hypot(a[0] - b[0], a[1] - b[1]) - BASE_WIDTH
    if apart < 0:
        apart = 0.0
    if a[2] != b[2]:
        apart = math.hypot(apart, a[2] - b[2])
    return (apart * 1000 + 0.5) // 1 / 1000  # to a thousandth, in a third of the time that `round` takes


def overlaps(a: Pos, b: Pos, margin: float = 0.0) -> bool:
    apart = BASE_WIDTH - 0.002 + margin
    return -apart < a[0] - b[0] < apart and abs(a[2] - b[2]) < HEADROOM and flat_distance(a, b) < apart


def touches(a: Pos, b: Pos) -> bool:
    """Base to base, on a slope too."""
    return overlaps(a, b, TOUCHING)


def in_arc(source: Pos, facing: float, target: Pos, arc: float = FIRE_ARC) -> bool:
    """Whether any of a base at `target` is in the arc, which is this many degrees wide about the facing."""
    dx, dy = target[0] - source[0], target[1] - source[1]
    if (apart := math.hypot(dx, dy)) <= BASE_RADIUS:  # it covers the point of the arc, as from straight above or below
        return True
    if arc < 180 and dx * math.cos(way := math.radians(facing)) + dy * math.sin(way) < -BASE_WIDTH:  # plainly behind
        return False
    return angle_between(facing, bearing(source, target)) <= arc / 2 + math.degrees(math.asin(BASE_RADIUS / apart))

"""Where a body stands and which way it points."""

import math
from typing import NamedTuple

from game.core.space import Point


class Pose(NamedTuple):
    """In the body's own frame, +x is ahead and +y is to its right."""

    x: float
    y: float
    facing: float

    def to_table(self, local: Point) -> Point:
        angle = math.radians(self.facing)
        cos, sin = math.cos(angle), math.sin(angle)
        return (self.x + local[0] * cos - local[1] * sin, self.y + local[0] * sin + local[1] * cos)

    def to_local(self, point: Point) -> Point:
        angle = math.radians(self.facing)
        cos, sin = math.cos(angle), math.sin(angle)
        dx, dy = point[0] - self.x, point[1] - self.y
        return (dx * cos + dy * sin, dy * cos - dx * sin)


def rounded_point(x: float, y: float) -> Point:
    # Adding zero turns -0.0, which would be saved differently, into 0.0.
    return (round(x, 3) + 0.0, round(y, 3) + 0.0)


def rounded_pose(x: float, y: float, facing: float) -> Pose:
    return Pose(*rounded_point(x, y), round(facing % 360.0, 3) % 360.0)


def carried(point: Point, before: Pose, after: Pose) -> Point:
    """Where a rider ends up, keeping his place on the body."""
    return rounded_point(*after.to_table(before.to_local(point)))

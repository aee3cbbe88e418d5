"""A vehicle's footprint, and the small questions about it that are asked too often to go through pymunk."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from game.core.space import Outline, Point
from game.table.motion.pose import Pose, rounded_point

Face = Literal["front", "side", "rear"]


class Hull(NamedTuple):
    """A convex outline about the origin, front along +x. The diagonals of `length` by `width` divide its faces."""

    outline: Outline
    length: float
    width: float

    def at(self, pose: Pose) -> Outline:
        return _placed(self.outline, pose)

    def face_toward(self, pose: Pose, point: Point) -> Face:
        """A point on a diagonal belongs to the front or the rear."""
        x, y = pose.to_local(point)
        if abs(y) * self.length > abs(x) * self.width + 1e-9:
            return "side"
        return "front" if x >= 0 else "rear"

    def distance(self, pose: Pose, point: Point) -> float:
        return max(0.0, _closest(self.outline, *pose.to_local(point))[0])

    def nearest(self, pose: Pose, point: Point, margin: float = 0.0) -> Point:
        """The nearest point that is `margin` outside the outline, whether `point` is inside or out."""
        x, y = pose.to_local(point)
        distance, nx, ny = _closest(self.outline, x, y)
        return rounded_point(*pose.to_table((x + nx * (margin - distance), y + ny * (margin - distance))))

    def around(self, pose: Pose, margin: float, spacing: float) -> list[Point]:
        """Points `margin` outside the outline, evenly spread and at most `spacing` apart."""
        angle = math.radians(pose.facing)
        cos, sin = math.cos(angle), math.sin(angle)
        px, py = pose.x, pose.y
        # Rounding to a whole number is several times quicker than rounding to three places.
        return [
            (round((px + x * cos - y * sin) * 1000) / 1000, round((py + x * sin + y * cos) * 1000) / 1000)
            for x, y in _ring(self.outline, margin, spacing)
        ]


@lru_cache(maxsize=128)
def _placed(outline: Outline, pose: Pose) -> Outline:
    return tuple(rounded_point(*pose.to_table(corner)) for corner in outline)


@lru_cache(maxsize=128)
def edges_of(outline: Outline) -> tuple[tuple[float, float, float, float, float], ...]:
    """Each edge's start, unit direction and length, wound so that (uy, -ux) points outward."""
    pairs = list(zip(outline, (*outline[1:], outline[0]), strict=True))
    if sum(ax * by - ay * bx for (ax, ay), (bx, by) in pairs) < 0:
        pairs = [(b, a) for a, b in reversed(pairs)]
    return tuple(
        (ax, ay, (bx - ax) / length, (by - ay) / length, length)
        for (ax, ay), (bx, by) in pairs
        if (length := math.hypot(bx - ax, by - ay))
    )


def _closest(outline: Outline, x: float, y: float) -> tuple[float, float, float]:
    """The distance to the outline, negative inside, and the outward direction there."""
    edges = edges_of(outline)
    farthest, nx, ny, beside = -math.inf, 1.0, 0.0, True
    for ax, ay, ux, uy, length in edges:
        out = (x - ax) * uy - (y - ay) * ux
        if out > farthest:
            farthest, nx, ny = out, uy, -ux
            beside = 0 <= (x - ax) * ux + (y - ay) * uy <= length
    if beside or farthest <= 1e-9:
        return (farthest, nx, ny)
    best = math.inf
    for ax, ay, ux, uy, length in edges:
        along = (x - ax) * ux + (y - ay) * uy
        along = 0.0 if along < 0 else length if along > length else along
        dx, dy = x - ax - ux * along, y - ay - uy * along
        if (distance := math.hypot(dx, dy)) < best:
            best, nx, ny = distance, dx / distance, dy / distance
    return (best, nx, ny)


@lru_cache(maxsize=128)
def _ring(outline: Outline, margin: float, spacing: float) -> Outline:
    edges = edges_of(outline)
    perimeter = sum(edge[4] for edge in edges) + math.tau * margin
    count = math.ceil(perimeter / spacing)
    step = perimeter / count
    points: list[Point] = []
    along = 0.0
    for (ax, ay, ux, uy, length), (bx, by, vx, vy, _) in zip(edges, (*edges[1:], edges[0]), strict=True):
        arc = margin * math.atan2(ux * vy - uy * vx, ux * vx + uy * vy)
        while along < length + arc and len(points) < count:
            if along <= length:
                points.append((ax + ux * along + uy * margin, ay + uy * along - ux * margin))
            else:
                angle = math.atan2(-ux, uy) + (along - length) / margin
                points.append((bx + margin * math.cos(angle), by + margin * math.sin(angle)))
            along += step
        along -= length + arc
    return tuple(points)

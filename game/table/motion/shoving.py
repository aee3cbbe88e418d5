"""Loose things pushed along by a hull. They slide without friction and do not turn."""

import math
from collections.abc import Iterator, Sequence

import shapely

from game.core.space import Point
from game.table.motion.contacts import TOUCH, overlapping, reach_of, sweep
from game.table.motion.course import Course
from game.table.motion.hull import Hull
from game.table.motion.pose import Pose, rounded_point
from game.table.motion.shapes import Disc, Gap, Probe, Thing, disc_of, parts_of

PUSHED_CLEAR = 0.01
MOST_PUSHES = 60  # to and fro in one step, before a thing is taken to be wedged


def shove(hull: Hull, course: Course, thing: Thing, fixed: Sequence[Thing], size: Point) -> Point | None:
    """How far the thing is displaced, as (dx, dy). None if it is trapped against `fixed` or the table's edge."""
    if overlapping(hull, course.start, [thing]):
        since = 0.0
    elif contacts := sweep(hull, course, [thing]):
        since = contacts[0].progress
    else:
        return (0.0, 0.0)
    loose = _Loose(hull, thing, fixed, size)
    for pose in _steps(hull, course, since, _stride(thing)):
        if not loose.give_way(pose):
            return None
    return rounded_point(loose.dx, loose.dy)


def _stride(thing: Thing) -> float:
    """Short enough that no one push takes the thing's middle across a fence."""
    if not thing.outline:
        return min(0.2, max(0.01, thing.radius / 2))
    polygon = shapely.Polygon(thing.outline)
    return min(0.2, max(0.01, float(polygon.area / polygon.length)))


def _steps(hull: Hull, course: Course, since: float, stride: float) -> Iterator[Pose]:
    yield course.pose_at(since)
    for leg in course.legs:
        first = leg.share(since)
        travel = leg.length or reach_of(hull) * math.radians(abs(leg.turn))
        count = math.ceil(travel * (1 - first) / stride)
        for step in range(1, count + 1):
            yield leg.exact(first + (1 - first) * step / count)


class _Loose:
    def __init__(self, hull: Hull, thing: Thing, fixed: Sequence[Thing], size: Point) -> None:
        self.dx = self.dy = 0.0
        self.hull, self.hull_probe = hull, Probe(hull.outline)
        self.disc, self.parts = disc_of(thing), parts_of(thing)
        self.probes = [Probe(part.outline, part.disc) for part in self.parts]
        self.fixed = [(other, disc_of(other)) for other in sorted(fixed, key=lambda t: t.id) if other.id != thing.id]
        x, y, radius = self.disc
        xs, ys = zip(*(thing.outline or ((x - radius, y - radius), (x + radius, y + radius))), strict=True)
        self.limits = (-min(xs), -min(ys), size[0] - max(xs), size[1] - max(ys))

    def give_way(self, pose: Pose) -> bool:
        """Push it out of the hull and out of all else by turns. False if it never comes to rest."""
        x, y, radius = self.disc
        if self.hull.distance(pose, (x + self.dx, y + self.dy)) > radius + TOUCH or not self._leave_hull(pose):
            return True
        for _ in range(MOST_PUSHES):
            moved = self._leave_fixed() | self._keep_on_table()
            if not moved:
                return True
            self._leave_hull(pose)
        return False

    def _leave_hull(self, pose: Pose) -> bool:
        # The thing's shapes stay where they began, so the hull is moved the other way instead.
        relative = Pose(pose.x - self.dx, pose.y - self.dy, pose.facing)
        moved = False
        for _ in self.parts:
            if not self._push(min(self.hull_probe.gap(relative, part) for part in self.parts), 1):
                break
            moved = True
            relative = Pose(pose.x - self.dx, pose.y - self.dy, pose.facing)
        return moved

    def _leave_fixed(self) -> bool:
        moved = False
        for other, disc in self.fixed:
            if self._nears(disc):
                here = Pose(self.dx, self.dy, 0.0)
                near = [part for part in parts_of(other) if self._nears(part.disc)]
                if near:
                    moved |= self._push(min(probe.gap(here, part) for probe in self.probes for part in near), -1)
        return moved

    def _keep_on_table(self) -> bool:
        left, top, right, bottom = self.limits
        before = (self.dx, self.dy)
        self.dx, self.dy = min(max(self.dx, left), right), min(max(self.dy, top), bottom)
        return (self.dx, self.dy) != before

    def _nears(self, disc: Disc) -> bool:
        x, y, radius = self.disc
        return math.hypot(x + self.dx - disc.x, y + self.dy - disc.y) < radius + disc.radius + TOUCH

    def _push(self, gap: Gap, way: int) -> bool:
        if gap.width >= TOUCH:
            return False
        self.dx += way * gap.normal[0] * (PUSHED_CLEAR - gap.width)
        self.dy += way * gap.normal[1] * (PUSHED_CLEAR - gap.width)
        return True

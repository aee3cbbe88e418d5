"""A hull's way over the table, as pivots about its centre and straight drives."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.space import Point
from game.table.motion.pose import Pose, rounded_point, rounded_pose

DEGREES_PER_PROGRESS = 30.0  # an inch driven is 1, so that progress is a fair clock for animation


class Leg(NamedTuple):
    """A pivot of `turn` degrees or a drive of `length` inches, never both."""

    start: Pose
    end: Pose
    turn: float
    length: float
    since: float  # the progress at its start

    @property
    def span(self) -> float:
        return self.length + abs(self.turn) / DEGREES_PER_PROGRESS

    def exact(self, share: float) -> Pose:
        (x, y, facing), end = self.start, self.end
        return Pose(x + (end.x - x) * share, y + (end.y - y) * share, facing + self.turn * share)

    def share(self, progress: float) -> float:
        return min(1.0, max(0.0, (progress - self.since) / self.span))


@dataclass(frozen=True, slots=True)
class Course:
    """Progress runs from 0 to `extent` through pivots and drives alike. Beyond either end it means that end."""

    start: Pose
    legs: tuple[Leg, ...] = ()

    @classmethod
    def through(
        cls, start: Pose, waypoints: Iterable[Point], *, reverse: bool = False, final_facing: float | None = None
    ) -> "Course":
        """Pivot the short way toward each waypoint, or away from it in reverse, and drive there."""
        course = cls(rounded_pose(*start))
        for waypoint in waypoints:
            x, y = rounded_point(waypoint[0], waypoint[1])
            here = course.end
            if (x, y) == (here.x, here.y):
                continue
            ahead, aside = here.to_local((x, y))
            # A waypoint dead ahead is a hair off the line once rounded, which is no reason to pivot.
            if abs(aside) > 0.001 or (ahead < 0) != reverse:
                course = course._pivot(math.degrees(math.atan2(y - here.y, x - here.x)) + (180 if reverse else 0))
            length = math.hypot(x - here.x, y - here.y)
            course = course._then(Pose(x, y, course.end.facing), 0.0, length)
        return course if final_facing is None else course._pivot(final_facing)

    def followed_by(self, other: "Course") -> "Course":
        """`other` starts where this ends."""
        course = self
        for leg in other.legs:
            course = course._then(leg.end, leg.turn, leg.length)
        return course

    def _pivot(self, facing: float) -> "Course":
        here = self.end
        end = rounded_pose(here.x, here.y, facing)
        turn = 180 - (here.facing - end.facing + 180) % 360
        return self if end == here else self._then(end, turn, 0.0)

    def _then(self, end: Pose, turn: float, length: float) -> "Course":
        return Course(self.start, (*self.legs, Leg(self.end, end, turn, length, self.extent)))

    @property
    def end(self) -> Pose:
        return self.legs[-1].end if self.legs else self.start

    @property
    def length(self) -> float:
        return self.driven(self.extent)

    @property
    def extent(self) -> float:
        return self.legs[-1].since + self.legs[-1].span if self.legs else 0.0

    @property
    def poses(self) -> tuple[Pose, ...]:
        return (self.start, *(leg.end for leg in self.legs))

    def poses_between(self, since: float, until: float) -> tuple[Pose, ...]:
        """Those at the two ends, and at each change of leg between."""
        corners = (leg.end for leg in self.legs if since < leg.since + leg.span < until)
        return (self.pose_at(since), *corners, self.pose_at(until))

    def pose_at(self, progress: float) -> Pose:
        for leg in self.legs:
            if progress < leg.since + leg.span:
                return rounded_pose(*leg.exact(leg.share(progress)))
        return self.end

    def driven(self, progress: float) -> float:
        return round(math.fsum(leg.length * leg.share(progress) for leg in self.legs), 3)

    def until(self, progress: float) -> "Course":
        for index, leg in enumerate(self.legs):
            if progress < leg.since + leg.span:
                before = Course(self.start, self.legs[:index])
                share, end = leg.share(progress), self.pose_at(progress)
                return before if end == leg.start else before._then(end, leg.turn * share, leg.length * share)
        return self

    def cut(self, inches: float) -> "Course":
        """As far as the moment when `inches` have been driven. A course that is no longer is kept whole."""
        if inches >= self.length:
            return self
        for leg in self.legs:
            if inches <= leg.length + 1e-9:
                return self.until(leg.since + inches)
            inches -= leg.length
        return self

    def leaves(self, size: Point) -> float | None:
        """The progress at which the centre first crosses the table's edge: 0 if it starts beyond it."""
        if not (0 <= self.start.x <= size[0] and 0 <= self.start.y <= size[1]):
            return 0.0
        for leg in self.legs:
            shares = [
                ((0 if b < 0 else limit) - a) / (b - a)
                for a, b, limit in ((leg.start.x, leg.end.x, size[0]), (leg.start.y, leg.end.y, size[1]))
                if not 0 <= b <= limit
            ]
            if shares:
                return leg.since + leg.span * min(shares)
        return None

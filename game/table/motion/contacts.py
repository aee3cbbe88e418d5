"""What a hull touches along a course.

pymunk gives the gap to a convex part and its normal, and so a line that divides the two. The hull is advanced to where
it would reach that line, and measured again. It cannot touch the part sooner, so nothing is stepped over.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.core.space import Point
from game.table.motion.course import Course, Leg
from game.table.motion.hull import Face, Hull
from game.table.motion.pose import Pose, rounded_point
from game.table.motion.shapes import Disc, Gap, Part, Probe, Thing, disc_of, parts_of

TOUCH = 0.002  # a narrower gap is a touch, since rounding a pose could close it
SLACK = 0.0005  # how much deeper still counts as sliding along
OVERLAP = 0.001  # anything shallower is only rounding
CLEARANCE = 0.008  # the least gap to stop at
MOST_BACKED = 0.25  # inches given up to gain that gap, on a glancing touch


class Contact(NamedTuple):
    thing: str  # its id
    progress: float  # the last at which the hull is clear of it
    pose: Pose
    point: Point  # on the thing
    normal: Point  # a unit vector, out of the hull and into the thing
    face: Face
    pivoting: bool


def sweep(hull: Hull, course: Course, things: Iterable[Thing]) -> list[Contact]:
    """The first touch of each thing, as if nothing stopped the hull, in order of progress and then id.

    What the hull touches or overlaps at the start counts only if the hull goes deeper into it.
    """
    probe = Probe(hull.outline)
    waiting = [(thing, disc_of(thing)) for thing in things]
    contacts = []
    for leg in course.legs:
        passage = _Passage(hull, probe, leg)
        missed = []
        for thing, disc in waiting:
            if passage.nears(disc) and (stop := passage.stop_for(thing)):
                share, gap = stop
                progress = leg.since + math.floor(leg.span * share * 1e6 + 1e-3) / 1e6
                pose = course.pose_at(progress)
                normal = (round(gap.normal[0], 6) + 0.0, round(gap.normal[1], 6) + 0.0)
                face = _face(hull, pose, gap)
                contacts.append(
                    Contact(thing.id, progress, pose, rounded_point(*gap.point), normal, face, bool(leg.turn))
                )
            else:
                missed.append((thing, disc))
        waiting = missed
    return sorted(contacts, key=lambda contact: (contact.progress, contact.thing))


def overlapping(hull: Hull, pose: Pose, things: Iterable[Thing]) -> list[str]:
    """The ids, sorted, of what the hull overlaps. To touch is not to overlap."""
    probe = Probe(hull.outline)
    reach = reach_of(hull)
    found = []
    for thing in things:
        x, y, radius = disc_of(thing)
        near = math.hypot(x - pose.x, y - pose.y) < reach + radius
        if near and any(probe.gap(pose, part).width < -OVERLAP for part in parts_of(thing)):
            found.append(thing.id)
    return sorted(found)


def reach_of(hull: Hull) -> float:
    return max(math.hypot(x, y) for x, y in hull.outline)


def _face(hull: Hull, pose: Pose, gap: Gap) -> Face:
    (px, py), (nx, ny) = gap.point, gap.normal
    on_hull = (px - nx * gap.width, py - ny * gap.width)
    x, y = pose.to_local(on_hull)
    if abs(abs(x) / hull.length - abs(y) / hull.width) > 0.002:
        return hull.face_toward(pose, on_hull)
    # A corner on a diagonal belongs to two faces: take the one that meets the thing more squarely.
    ahead, aside = Pose(0.0, 0.0, pose.facing).to_local(gap.normal)
    if abs(aside) > abs(ahead) + 1e-6:
        return "side"
    return "front" if x >= 0 else "rear"


class _Passage:
    """A hull on one leg. A share runs from 0 at the leg's start to 1 at its end."""

    def __init__(self, hull: Hull, probe: Probe, leg: Leg) -> None:
        self.probe, self.leg = probe, leg
        self.dx, self.dy = leg.end.x - leg.start.x, leg.end.y - leg.start.y
        self.reach = reach_of(hull)
        self.travel = leg.length or self.reach * math.radians(abs(leg.turn))  # of its fastest point
        self.corners = [(math.hypot(x, y), math.atan2(y, x)) for x, y in hull.outline]
        angle = math.radians(leg.start.facing)
        self.cos, self.sin = math.cos(angle), math.sin(angle)
        ahead, aside = leg.start.to_local((leg.end.x, leg.end.y))
        xs, ys = zip(*hull.outline, strict=True)
        self.along: Point = (min(xs) + min(ahead, 0), max(xs) + max(ahead, 0))
        self.across: Point = (min(ys) + min(aside, 0), max(ys) + max(aside, 0))

    def nears(self, disc: Disc) -> bool:
        x, y, radius = disc.x - self.leg.start.x, disc.y - self.leg.start.y, disc.radius + TOUCH
        if self.leg.turn:
            return math.hypot(x, y) <= self.reach + radius
        (rear, front), (left, right) = self.along, self.across
        return (
            left - radius <= y * self.cos - x * self.sin <= right + radius
            and rear - radius <= x * self.cos + y * self.sin <= front + radius
        )

    def stop_for(self, thing: Thing) -> tuple[float, Gap] | None:
        """The share at which to stop short of the thing, and the gap there."""
        near = [(part, self._gap(0.0, part)) for part in parts_of(thing) if self.nears(part.disc)]
        # One limit for all parts, or a hull that slides along a concave thing would catch on the seams.
        limit = min([TOUCH, *(gap.width - SLACK for _, gap in near)])
        stops = []
        for part, gap in near:
            share = self._closes(part, gap, limit)
            if share is None:
                continue
            if limit < TOUCH < gap.width and (sooner := self._closes(part, gap, TOUCH)) is not None:
                share = sooner  # this part was clear, so stop clear of it
            stops.append(self._backed(part, share))
        return min(stops, key=lambda stop: (stop[0], stop[1].width), default=None)

    def _gap(self, share: float, part: Part) -> Gap:
        return self.probe.gap(self.leg.exact(share), part)

    def _closes(self, part: Part, gap: Gap, limit: float) -> float | None:
        """The first share at which the gap, which starts as `gap`, is down to `limit`."""
        share = 0.0
        while gap.width > limit + 1e-6:
            if share >= 1:
                return None
            room = gap.width - limit
            if self.leg.turn:
                # A least step, or a pivot on top of something would crawl.
                least = 0.02 if gap.width < -TOUCH else SLACK
                step = max(self._free_turn(share, gap.normal, room), least / self.travel)
            else:
                closing = self.dx * gap.normal[0] + self.dy * gap.normal[1]
                step = room / closing if closing > 0 else math.inf
            if step > 2 or (share + step > 1 and not self.leg.turn):
                return None
            share = min(1.0, share + step)
            gap = self._gap(share, part)
        return share

    def _free_turn(self, share: float, normal: Point, room: float) -> float:
        """The share that can be pivoted before the hull stands out `room` farther along `normal`."""
        turn = self.leg.turn
        toward = math.atan2(normal[1], normal[0]) - math.radians(self.leg.start.facing + turn * share)
        line = room + max(radius * math.cos(toward - angle) for radius, angle in self.corners)
        way = math.copysign(1.0, turn)
        angles = (
            (way * (toward - angle) - math.acos(line / radius)) % math.tau
            for radius, angle in self.corners
            if radius > abs(line)
        )
        return min(angles, default=math.inf) / math.radians(abs(turn))

    def _backed(self, part: Part, touch: float) -> tuple[float, Gap]:
        back = CLEARANCE
        while True:
            share = max(0.0, touch - back / self.travel)
            gap = self._gap(share, part)
            if gap.width >= CLEARANCE or share == 0 or back >= MOST_BACKED:
                return (share, gap)
            back *= 1.6

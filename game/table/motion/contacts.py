"""What a hull touches along a course.

pymunk gives the gap to a convex part and its normal, and so a line that divides the two. The hull is advanced to where
it would reach that line, and measured again. It cannot touch the part sooner, so nothing is stepped over.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from game.core.space import Outline, Point
from game.table.motion.course import Course, Leg
from game.table.motion.hull import Face, Hull, edges_of
from game.table.motion.pose import Pose, rounded_point
from game.table.motion.shapes import Disc, Gap, Part, Probe, Thing, disc_of, parts_of

TOUCH = 0.002  # a narrower gap is a touch, since rounding a pose could close it
SLACK = 0.0005  # how much deeper still counts as sliding along
OVERLAP = 0.001  # anything shallower is only rounding
CLEARANCE = 0.008  # the least gap to stop at
MOST_BACKED = 0.25  # inches given up to gain that gap, on a glancing touch
_FURTHEST_BACKED = 2 * MOST_BACKED  # the last step back overshoots it
_WIDE_OF = 0.02  # a part that keeps this far from a hull's way needs no measuring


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
    waiting, contacts = list(things), list[Contact]()
    for leg in course.legs:
        passage = _Passage(hull, leg)
        for _, thing in passage.near(waiting):
            if contact := passage.contact(course, thing):
                contacts.append(contact)
                waiting.remove(thing)
    return sorted(contacts, key=_in_order)


def first_contact(hull: Hull, course: Course, things: Sequence[Thing]) -> Contact | None:
    """The first of `sweep`. Nothing beyond it is measured."""
    for leg in course.legs:
        passage, first = _Passage(hull, leg), None
        for soonest, thing in sorted(passage.near(things), key=itemgetter(0)):
            if first and first.progress < leg.since + soonest - _FURTHEST_BACKED:
                break
            if (contact := passage.contact(course, thing)) and not (first and _in_order(first) <= _in_order(contact)):
                first = contact
        if first:
            return first
    return None


def _in_order(contact: Contact) -> tuple[float, str]:
    return (contact.progress, contact.thing)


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
    return _measures(hull.outline).reach


class _Measures(NamedTuple):
    reach: float  # from the centre
    corners: list[Point]  # each as a distance and an angle
    along: Point  # from the rear to the front
    across: Point


@lru_cache(maxsize=128)
def _measures(outline: Outline) -> _Measures:
    corners, (xs, ys) = [(math.hypot(x, y), math.atan2(y, x)) for x, y in outline], zip(*outline, strict=True)
    return _Measures(max(corners)[0], corners, (min(xs), max(xs)), (min(ys), max(ys)))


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

    def __init__(self, hull: Hull, leg: Leg) -> None:
        self.hull, self.leg = hull, leg
        self.dx, self.dy = leg.end.x - leg.start.x, leg.end.y - leg.start.y
        self.reach, self.corners, (rear, front), (left, right) = _measures(hull.outline)
        self.travel = leg.length or self.reach * math.radians(abs(leg.turn))  # of its fastest point
        angle = math.radians(leg.start.facing)
        self.cos, self.sin = math.cos(angle), math.sin(angle)
        ahead, aside = leg.start.to_local((leg.end.x, leg.end.y))
        self.along: Point = (rear + min(ahead, 0), front + max(ahead, 0))
        self.across: Point = (left + min(aside, 0), right + max(aside, 0))

    @cached_property
    def probe(self) -> Probe:
        return Probe(self.hull.outline)

    def near(self, things: Iterable[Thing]) -> list[tuple[float, Thing]]:
        """Those that it may touch, each with inches that it can surely drive first."""
        (x0, y0, _), found = self.leg.start, []
        mid_x, mid_y, span = x0 + self.dx / 2, y0 + self.dy / 2, self.leg.length / 2 + self.reach + _WIDE_OF
        for thing in things:
            x, y, radius = disc = disc_of(thing)
            if math.hypot(x - mid_x, y - mid_y) <= span + radius and self._nears(disc):
                found.append((0.0 if self.leg.turn else math.hypot(x - x0, y - y0) - radius - self.reach, thing))
        return found

    def _nears(self, disc: Disc) -> bool:
        x, y, radius = disc.x - self.leg.start.x, disc.y - self.leg.start.y, disc.radius + TOUCH
        if self.leg.turn:
            return math.hypot(x, y) <= self.reach + radius
        (rear, front), (left, right) = self.along, self.across
        return (
            left - radius <= y * self.cos - x * self.sin <= right + radius
            and rear - radius <= x * self.cos + y * self.sin <= front + radius
        )

    def _is_wide_of(self, part: Part) -> bool:
        """A long part has a wide disc, so its own edges are tried too, and the sides of the lane."""
        if not part.outline:
            return False
        (x0, y0, _), dx, dy, clear = self.leg.start, self.dx, self.dy, self.reach + _WIDE_OF
        for ax, ay, ux, uy, _ in edges_of(part.outline):
            out = (x0 - ax) * uy - (y0 - ay) * ux
            if out > clear and out + dx * uy - dy * ux > clear:
                return True
        if self.leg.turn:
            return False
        asides = [(y - y0) * self.cos - (x - x0) * self.sin for x, y in part.outline]
        return min(asides) > self.across[1] + _WIDE_OF or max(asides) < self.across[0] - _WIDE_OF

    def contact(self, course: Course, thing: Thing) -> Contact | None:
        if (stop := self._stop_for(thing)) is None:
            return None
        (share, gap), leg = stop, self.leg
        progress = leg.since + math.floor(leg.span * share * 1e6 + 1e-3) / 1e6
        pose = course.pose_at(progress)
        normal = (round(gap.normal[0], 6) + 0.0, round(gap.normal[1], 6) + 0.0)
        face = _face(self.hull, pose, gap)
        return Contact(thing.id, progress, pose, rounded_point(*gap.point), normal, face, bool(leg.turn))

    def _stop_for(self, thing: Thing) -> tuple[float, Gap] | None:
        """The share at which to stop short of the thing, and the gap there."""
        parts = [part for part in parts_of(thing) if self._nears(part.disc) and not self._is_wide_of(part)]
        if not parts:
            return None
        near = [(part, self._gap(0.0, part)) for part in parts]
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

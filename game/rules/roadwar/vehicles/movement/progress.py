"""How far a vehicle gets along a line: what stops it, what the ground costs, and what legs can climb."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from game.core.space import SLACK, Pos, ahead, rounded
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.movement import holding
from game.rules.roadwar.vehicles.points import Hold
from game.rules.roadwar.vehicles.state import Rig
from game.table.ground import ground
from game.table.motion import Contact, Course, Pose, Thing, first_contact, overlapping
from game.table.motion.course import Leg
from game.table.predicates import contains_xy, intersects
from game.table.surfaces import Floats, merged
from game.table.terrain import BASE_RADIUS, STOREY, Piece, Table

EDGE = "edge"
_STEP = 0.05  # inches between the places at which the ground is looked at
_SKY = 99.0
_CLIMBABLE = ("building", "ramp")
SOLID = ("wall", "impassable", *_CLIMBABLE)
ROUGH = ("difficult", "very-difficult")


class Run(NamedTuple):
    """A move as it would really go."""

    course: Course
    z: float  # at its end
    cost: float = 0.0
    contact: Contact | None = None  # with what stops it
    rough: float = 0.0  # inches of difficult ground
    climbed: float = 0.0  # inches up and down
    held: Hold | None = None  # by what pulls it up

    @property
    def end(self) -> Pos:
        return (self.course.end.x, self.course.end.y, self.z)


def climb_cost(rig: Rig) -> int:
    """Inches of Movement for an inch up or down; 0 if it cannot climb."""
    return next((gear.upgrade.climb for gear in rig.build.gear if gear.upgrade.climb), rig.build.drive.climb)


@lru_cache(maxsize=8)
def loose(table: Table) -> tuple[Piece, ...]:
    """What a moving hull shoves aside, such as barrels."""
    return tuple(piece for piece in table.pieces if piece.sort == "debris" and not piece.base)


@lru_cache(maxsize=16)
def _scenery(table: Table, climbs: bool, shoves: bool) -> tuple[Thing, ...]:
    edges = (Thing(EDGE, outline) for outline in table.surrounds(9))
    solid = (
        Thing(f"#{number}", piece.outline)
        for number, piece in enumerate(table.pieces)
        if piece.kind in SOLID and (piece.kind not in _CLIMBABLE if climbs else piece.base < STOREY)
        if not (shoves and piece in loose(table))
    )
    return (*edges, *solid)


def in_the_way(battle: RoadBattle, rig: Rig, *, climbs: bool = False, shoves: bool = False) -> list[Thing]:
    hulls = [Thing(other.id, other.shape.at(other.pose)) for other in rigs_present(battle) if other.id != rig.id]
    people = [Thing(f.id, (), f.pos[:2], BASE_RADIUS) for f in battle.on_foot() if climbs or f.pos[2] < 2]
    return [*_scenery(battle.terrain, climbs, shoves), *hulls, *people]


def named(battle: RoadBattle, thing: str) -> str:
    """As it reads within a sentence."""
    if thing.startswith("#"):
        return f"the {battle.terrain.pieces[int(thing[1:])].name.lower()}"
    return "the table's edge" if thing == EDGE else battle.unit(thing).name


def straight(rig: Rig, heading: float, distance: float, *, reverse: bool = False) -> Course:
    return Course.through(rig.pose, [ahead(rig.pos, heading, distance)[:2]], reverse=reverse)


def slide(rig: Rig, heading: float, distance: float) -> Course:
    """Hauled along without turning."""
    if not distance:
        return Course(rig.pose)
    x, y, _ = ahead(rig.pos, heading, distance)
    return Course(rig.pose, (Leg(rig.pose, Pose(x, y, rig.facing), 0.0, distance, 0.0),))


def rest_of(course: Course, progress: float) -> Course:
    here = course.pose_at(progress)
    legs: list[Leg] = []
    for leg in course.legs:
        if (left := 1 - leg.share(progress)) > 0:
            since = legs[-1].since + legs[-1].span if legs else 0.0
            legs.append(Leg(leg.start if legs else here, leg.end, leg.turn * left, leg.length * left, since))
    return Course(here, tuple(legs))


def survey(battle: RoadBattle, rig: Rig, course: Course, allowance: float = math.inf) -> Run:
    """A course with one straight leg at most, as far as a thing in the way, a hold or the allowance lets it go."""
    climb = climb_cost(rig)
    contact = first_contact(rig.shape, course, in_the_way(battle, rig, climbs=bool(climb), shoves=True))
    if contact:
        course = course.until(contact.progress)
    holds, held = points.HOLDS.gather(battle, rig), None
    for hold in holds:
        if (progress := holding.taut_at(hold, rig, course)) is not None:
            course, contact, held = course.until(progress), None, hold
    length = course.length
    if not climb and length <= allowance + SLACK and not _meets_rough_ground(battle.terrain, course):
        return Run(course, round(rig.pos[2], 3), round(length, 2), contact, held=held)
    along = np.linspace(0.0, length, math.ceil(length / _STEP) + 1)
    rough, heights = _ground_along(battle.terrain, rig, course, along)
    climbed = np.cumsum(np.abs(np.diff(heights, prepend=rig.pos[2])))
    costs = along + climb * climbed + (0 if rig.build.drive.ignores_difficult else rough)
    last = len(along) - 1
    held = held if costs[last] <= allowance + SLACK else None
    for stop in range(int(np.searchsorted(costs, allowance + SLACK, side="right")) - 1, -1, -1):
        part, z = course if stop == last else course.cut(float(along[stop])), round(float(heights[stop]), 3)
        if climb and (taut := next((hold for hold in holds if not holding.allows(hold, rig, part.end, z)), None)):
            held = taut
        elif not climb or _has_footing(battle.terrain, rig, part.end, z):
            met = contact if stop == last else None
            return Run(part, z, round(float(costs[stop]), 2), met, float(rough[stop]), float(climbed[stop]), held)
    return Run(Course(rig.pose), rig.pos[2])


def _meets_rough_ground(table: Table, course: Course) -> bool:
    ends = (course.start[:2], course.end[:2])
    return ends[0] != ends[1] and bool(intersects(rough_ground(table), shapely.linestrings(ends)))


def _ground_along(table: Table, rig: Rig, course: Course, along: Floats) -> tuple[Floats, Floats]:
    """The difficult ground that the hull's centre has crossed, and its height, at each distance."""
    heights = np.full(len(along), rig.pos[2])
    if len(along) == 1:
        return (np.zeros(1), heights)
    start, end = course.start, course.end
    xs, ys = np.linspace(start.x, end.x, len(along)), np.linspace(start.y, end.y, len(along))
    if climb_cost(rig):
        heights[1:] = ground(table).floors_below(xs, ys, np.full(len(along), _SKY))[1:]
    inside = contains_xy(rough_ground(table), (xs[1:] + xs[:-1]) / 2, (ys[1:] + ys[:-1]) / 2)
    return (np.concatenate(([0.0], np.cumsum(inside * np.diff(along)))), heights)


@lru_cache(maxsize=8)
def rough_ground(table: Table) -> object:
    return merged(piece for piece in table.pieces if piece.kind in ROUGH)


@lru_cache(maxsize=8)
def _ledges(table: Table) -> tuple[Piece, ...]:
    return tuple(piece for piece in table.pieces if piece.kind in _CLIMBABLE)


def _has_footing(table: Table, rig: Rig, pose: Pose, z: float) -> bool:
    """Legs may stand with the hull jutting out over a drop, but not with part of it inside a ledge."""
    return not overlapping(rig.shape, pose, (Thing("", p.outline) for p in _ledges(table) if p.top > z + 0.05))


def track(rig: Rig, run: Run) -> tuple[Pos, ...]:
    """A point for each of the course's poses."""
    start = run.course.start
    return tuple(rounded(x, y, rig.pos[2] if (x, y) == start[:2] else run.z) for x, y, _ in run.course.poses)

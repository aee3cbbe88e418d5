"""Where a tank goes when its driver fails the test."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely

from game.core.events import Event
from game.core.space import Outline, ahead, inches
from game.core.steps import Steps, die, roll
from game.data import numbers
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.rolling import roll_along, survey
from game.rules.classic.vehicles.tanks.state import Tank
from game.table.motion import Course, Pose

RULE = "tank.out-of-control"
SWERVES = {int(face): turn for face, turn in numbers(RULE)["swerves"].items()}
_WORDS = {-45.0: "swings left", 45.0: "swings right", 0.0: "goes straight on", None: "stays put"}
_PIVOT_STEP = 7.5  # degrees between the poses that outline a pivot
_MARGIN = 0.03  # covers rounding, and arcs drawn as chords


def _dice(tank: Tank) -> int:
    return round(tank.design.speed / 6)


def _course(tank: Tank, swerve: float, distance: float) -> Course:
    return Course.through(tank.pose, [ahead(tank.pos, tank.facing + swerve, distance)[:2]])


def run_wild(battle: ClassicBattle, tank: Tank) -> Steps[None]:
    face = yield from die()
    swerve = SWERVES.get(face)
    basis = "1 stays put, 2-3 left 45°, 4-5 right 45°, 6 straight on"
    yield Event(RULE, f"{tank.name} {_WORDS[swerve]}.", actor=tank.id, roll="Direction", dice=(face,), basis=basis)
    if swerve is None:
        return
    faces = yield from roll(_dice(tank))
    text, basis = f"It runs on for up to {inches(sum(faces))}.", 'A D6 for each 6" of top speed'
    yield Event(RULE, text, actor=tank.id, roll="Distance", dice=faces, basis=basis)
    yield from roll_along(battle, tank, _course(tank, swerve, sum(faces)), RULE, "lurches", crashes=True)


def where_it_could_end(battle: ClassicBattle, tank: Tank) -> tuple[Outline, ...]:
    """All the ground that it could cover out of control."""
    ground = [shapely.Polygon(tank.outline).convex_hull]
    for swerve in (-45.0, 0.0, 45.0):
        course, _ = survey(battle, tank, _course(tank, swerve, 6 * _dice(tank)))
        for before, after in pairwise(_poses_along(course)):
            ground.append(shapely.MultiPoint([*tank.hull.at(before), *tank.hull.at(after)]).convex_hull)
    area = shapely.union_all(ground).buffer(_MARGIN, join_style="mitre")
    return tuple(tuple(part.exterior.coords) for part in shapely.get_parts(area))


def _poses_along(course: Course) -> Iterator[Pose]:
    yield course.start
    for leg in course.legs:
        steps = max(1, math.ceil(abs(leg.turn) / _PIVOT_STEP))
        yield from (leg.exact(step / steps) for step in range(1, steps + 1))

"""Vehicles in lines of sight. They move too often to be terrain, so each hides things as a row of discs."""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.core.space import Pos, bearing, rounded
from game.rules.common.cover import Cover
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import aboard, rigs_present
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Pose
from game.table.sight import POINTS, Body, sightlines

_BODYWORK = 0.5  # how far it rises above the deck


@lru_cache(maxsize=256)
def _discs(name: str, pos: Pos, facing: float, length: float, width: float, height: float) -> tuple[Body, ...]:
    pose, count = Pose(pos[0], pos[1], facing), math.ceil(1.5 * length / width)
    along = ((length - width) * (n / (count - 1) - 0.5) for n in range(count))
    # A body hides only the middle 70% of its width.
    return tuple(Body(name, rounded(*pose.to_table((x, 0.0)), pos[2]), width * 0.7, height) for x in along)


def hulls_except(battle: RoadBattle, *rigs: str) -> Iterator[Body]:
    for rig in rigs_present(battle):
        if rig.id not in rigs:
            hull = rig.build.hull
            yield from _discs(rig.name, rig.pos, rig.facing, hull.length, hull.width, hull.deck + _BODYWORK)


def silhouette(battle: RoadBattle, rig: Rig, eye: Body, *ignoring: str) -> tuple[Body, list[Body]]:
    """As the eye has it, and the other hulls."""
    hull, angle = rig.build.hull, math.radians(bearing(eye.pos, rig.pos) - rig.facing)
    across = abs(hull.length * math.sin(angle)) + abs(hull.width * math.cos(angle))
    body = Body(rig.name, rig.pos, round(across / 2, 2), hull.deck + 2 * _BODYWORK)
    return body, list(hulls_except(battle, rig.id, *ignoring))


def cover_of(battle: RoadBattle, rig: Rig, eye: Body, *ignoring: str) -> Cover:
    """Less than half hidden is no cover to a vehicle."""
    hidden = sightlines(battle.terrain).hidden_points(eye, *silhouette(battle, rig, eye, *ignoring))
    return "unseen" if hidden == POINTS else "full" if 2 * hidden >= POINTS else "open"


@base.BODIES.attach()
def hulls_between(battle: RoadBattle, viewer: Fighter | None, seen: Fighter | None) -> Iterator[Body]:
    return hulls_except(battle, viewer.aboard if viewer else "", seen.aboard if seen else "")


@base.REVEALED.attach()
def given_away_by_its_crew(battle: RoadBattle, target: Target) -> bool:
    rig = battle.rigs.get(target.unit)
    return rig is not None and any(fighter.revealed for fighter in aboard(battle, rig))


@base.COVER.attach()
def cover_of_a_seat(battle: RoadBattle, viewer: Fighter | None, target: Target, cover: Cover) -> Cover:
    fighter = target.fighter
    if cover != "open" or fighter is None or not fighter.seat or (viewer and viewer.aboard == fighter.aboard):
        return cover
    return "open" if points.EXPOSED.holds(battle, fighter) else "partial"

"""The table as a driver sees it: how far a hull can run, and how far it has to go."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.bots.navigation.roads import Goal, Roads, roads
from game.bots.road.stakes import Stakes
from game.core.space import Point
from game.rules.common.piloting import Pilot
from game.rules.roadwar.vehicles.design import footprint
from game.rules.roadwar.vehicles.movement.driving import STEER
from game.rules.roadwar.vehicles.movement.progress import ROUGH, SOLID, in_the_way
from game.rules.roadwar.vehicles.movement.ramming import REACH
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Hull, Thing
from game.table.motion.clearance import Clearance, Hazard
from game.table.motion.ways import Handling
from game.table.surfaces import Floats
from game.table.terrain import STOREY, Table

_ROUGH_TOLL = 2.0  # inches, for a hull's width of difficult ground
_SHAVED = 0.06  # off a hull, so that it can slide along what it has stopped against
_TURNING_ROOM = 1.2
_AHEAD = 1.0  # how far on it looks, to see whether a pose faces the right way


def from_hull(poses: Floats, rig: Rig, xs: Floats | float, ys: Floats | float) -> Floats:
    """How far points are from its hull. Either may be many."""
    angles, hull, dx, dy = np.radians(poses[..., 2]), rig.build.hull, xs - poses[..., 0], ys - poses[..., 1]
    cos, sin = np.cos(angles), np.sin(angles)
    along, across = abs(dx * cos + dy * sin) - hull.length / 2, abs(dy * cos - dx * sin) - hull.width / 2
    apart: Floats = np.hypot(np.maximum(0.0, along), np.maximum(0.0, across))
    return apart


def on_deck(poses: Floats, at: Point) -> tuple[Floats, Floats]:
    """Where a place on the hull would be on the table."""
    cos, sin = np.cos(np.radians(poses[:, 2])), np.sin(np.radians(poses[:, 2]))
    return poses[:, 0] + at[0] * cos - at[1] * sin, poses[:, 1] + at[0] * sin + at[1] * cos


def between_hulls(poses: Floats, rig: Rig, other: Rig) -> Floats:
    """Roughly, from each pose to where the other is now."""
    hull, angles = rig.build.hull, np.radians(poses[:, 2])
    along = np.array([[-1], [0], [1]]) * (hull.length - hull.width) / 2
    xs, ys = poses[:, 0] + along * np.cos(angles), poses[:, 1] + along * np.sin(angles)
    gaps: Floats = from_hull(np.array(other.pose), other, xs, ys).min(axis=0) - hull.width / 2
    return gaps


def turn_to(poses: Floats, xs: Floats | float, ys: Floats | float) -> Floats:
    """Degrees from straight ahead, to the left if below zero."""
    bearings = np.degrees(np.arctan2(ys - poses[..., 1], xs - poses[..., 0]))
    turns: Floats = (bearings - poses[..., 2] + 180) % 360 - 180
    return turns


def clearance(stakes: Stakes, rig: Rig, reach: float, also: Sequence[Hazard] = (), but: str = "") -> Clearance:
    """Of all that is in its way now. Legs keep to their level."""
    things = [each for each in in_the_way(stakes.battle, rig, climbs=rig.pos[2] > 0, shoves=True) if each.id != but]
    hull = footprint(rig.build.hull.length - _SHAVED, rig.build.hull.width - _SHAVED)
    return Clearance(hull, [Hazard(things), *also], rig.pos[:2], reach, tail=True)


def could_ram(room: Clearance, rig: Rig, poses: Floats, points: Floats, radius: float) -> Floats:
    """1 for each pose that has a clear run at something of this radius, at the point in the same row."""
    hull, turns = rig.build.hull, turn_to(poses, *points.T)
    apart = np.maximum(0.1, np.hypot(*(points - poses[:, :2]).T))
    to_go, swept = apart - hull.length / 2 - radius, np.degrees(np.arctan2(hull.width / 2 + radius, apart))
    (rows,) = ((to_go <= rig.movement + REACH) & (abs(turns) <= STEER + swept)).nonzero()
    able = np.zeros(len(poses))
    if len(rows):
        runs = room.runs(poses[rows, 0], poses[rows, 1], poses[rows, 2] + turns[rows].clip(-STEER, STEER))
        able[rows] = runs[:, 0] >= to_go[rows] - REACH
    return able


def scenery(stakes: Stakes) -> Hazard:
    """What will still be in the way next round."""
    return _hazards(*_lie_of_the_land(stakes))[0]


def to_go(stakes: Stakes, rig: Rig, goal: Goal, poses: Floats) -> Floats:
    """In inches, counting the drive that a turn would take the place of."""
    parked = [other for other in stakes.battle.rigs.values() if other.on_table and other is not rig]
    blocking = (other for other in parked if other.wrecked or (goal.edges and not stakes.drift))
    hulls = tuple(Thing("", other.shape.at(other.pose)) for other in blocking)
    way = _roads(*_lie_of_the_land(stakes), hulls, rig.shape, rig.build.drive.ignores_difficult, goal)
    angles, size = np.radians(poses[:, 2]), stakes.battle.table.size
    onward = poses[:, :2] + _AHEAD * np.column_stack([np.cos(angles), np.sin(angles)])
    here, there = way.to_go(np.concatenate([poses[:, :2], onward]).clip(0, size)).reshape(2, -1)
    turning = (1 - ((here - there) / _AHEAD).clip(-1, 1)) * rig.movement / 2
    found: Floats = here + np.minimum(turning, 2 * here)
    return found


def _lie_of_the_land(stakes: Stakes) -> tuple[Table, int]:
    """Only drifting ground changes anything but debris, which a hull shoves aside."""
    return (stakes.battle.terrain, stakes.drift.barrier) if stakes.drift else (stakes.battle.table, -1)


@lru_cache(maxsize=16)
def _hazards(table: Table, barrier: int) -> tuple[Hazard, Hazard]:
    low = [piece for piece in table.pieces if piece.base < STOREY and piece.sort != "debris" and piece.id != barrier]
    solid, rough = (tuple(Thing("", p.outline) for p in low if p.kind in kinds) for kinds in (SOLID, ROUGH))
    return Hazard(solid), Hazard(rough, _ROUGH_TOLL, underfoot=True)


class _Planner(Pilot):
    def __init__(self, hull: Hull, size: Point, hazards: Sequence[Hazard]) -> None:
        super().__init__(hull, (0.0, 0.0, 0.0), 0.0, Handling(0.0), size)
        self._known = hazards

    def find_hazards(self) -> Sequence[Hazard]:
        return self._known


@lru_cache(maxsize=256)
def _roads(table: Table, barrier: int, hulls: tuple[Thing, ...], hull: Hull, tracked: bool, goal: Goal) -> Roads:
    solid, rough = _hazards(table, barrier)
    hazards = [solid, Hazard(hulls), *[rough] * (not tracked)]
    return roads(_Planner(hull, table.size, hazards), goal, room=_TURNING_ROOM)

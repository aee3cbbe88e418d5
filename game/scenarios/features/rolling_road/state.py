"""How far the road has rolled, and what the next roll will do to a unit where it stands."""

from game.core.space import Pos
from game.data import numbers
from game.rules.common.battle import Feature
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.leaving import SAFE_SPEED
from game.rules.roadwar.vehicles.movement.progress import EDGE, in_the_way
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Contact, Course, Pose, sweep
from game.table.terrain import BASE_RADIUS

RULE = "road.chase"
LEFT_BEHIND = "road.left-behind"
HAZARDS = "road.hazards"
CRASH = "road.crash"
BRAKING: float = numbers(CRASH)["braking"]
CRASH_DIE: int = numbers(CRASH)["hits"]
CRASH_STRENGTH: int = numbers(CRASH)["strength"]
AHEAD = 800_000  # the id of the piece that closes the road ahead. Those of new hazards follow it


class RollingRoad(Feature, kw_only=True):
    id = "rolling-road"

    pace: int
    hazards: int  # that are rolled for each round
    line: float  # nobody goes further east
    rolled: int = 0
    boarded: tuple[str, ...] = ()  # the vehicles that an enemy has got aboard


def rig_margin(battle: RoadBattle, rig: Rig, pose: Pose) -> float:
    """How far its tail will be from the back edge after the roll. Below 0 it is left behind."""
    return round(min(x for x, _ in rig.shape.at(pose)) - RollingRoad.of(battle).pace, 3)


def walker_margin(battle: RoadBattle, pos: Pos) -> float:
    return round(pos[0] - BASE_RADIUS - RollingRoad.of(battle).pace, 3)


def crash_ahead(battle: RoadBattle, rig: Rig, pose: Pose, moved: float) -> Contact | None:
    """With the hazard that it cannot brake for, if it ends the round there having gone so far."""
    if moved <= SAFE_SPEED or rig.wrecked:
        return None
    closed = {f"#{number}" for number, piece in enumerate(battle.terrain.pieces) if piece.id == AHEAD}
    things = [thing for thing in in_the_way(battle, rig, shoves=True) if thing.id not in (EDGE, *closed)]
    contacts = sweep(rig.shape, Course.through(pose, [pose.to_table((BRAKING, 0.0))]), things)
    return contacts[0] if contacts and contacts[0].thing.startswith("#") else None

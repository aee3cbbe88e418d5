"""Setting vehicles up, with their crews aboard."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random

import numpy as np
import shapely

from game.core.events import Event
from game.core.orders import Order, Preview
from game.core.questions import Option, Place
from game.core.space import Pos, bearing, flat_distance, rounded
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.crew import rigs_present, seated
from game.rules.roadwar.vehicles.movement.progress import in_the_way, named
from game.rules.roadwar.vehicles.movement.rolling import put_at
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Course, Hull, Pose, Thing, first_contact, overlapping
from game.table.predicates import contains
from game.table.rolling import pace_line
from game.table.terrain import Table, Zone
from game.table.zones import leads_out

RULE = "road.scenario"
_ROAD_AHEAD = 16.0  # the clear run that a default place looks for
_ELBOW_ROOM = 7.0


def _refusal(battle: RoadBattle, rig: Rig, zone: Zone, pose: Pose, things: list[Thing]) -> str:
    if not shapely.Polygon(zone.outline).buffer(0.01).contains(shapely.Polygon(rig.shape.at(pose))):
        return "The whole vehicle must be in the deployment zone."
    blocked = overlapping(rig.shape, pose, things)
    return f"It would be on top of {named(battle, blocked[0])}." if blocked else ""


@lru_cache(maxsize=16)
def _poses(table: Table, hull: Hull, zone: Zone) -> tuple[Pose, ...]:
    """Those on a grid that are in the zone, facing the table's middle squarely, or else along the zone.

    On a road that rolls, all face the way that it leads.
    """
    area = shapely.Polygon(zone.outline).buffer(0.01)
    left, top, right, bottom = map(round, area.bounds)
    xs, ys = np.mgrid[left:right, top:bottom].reshape(2, -1).astype(float)
    inward, poses = round(bearing((area.centroid.x, area.centroid.y), table.middle) / 90) * 90.0, list[Pose]()
    for facing in (0.0,) if pace_line(table) else (inward % 360, (inward + 90) % 360):
        x0, y0, x1, y1 = shapely.Polygon(hull.at(Pose(0.0, 0.0, facing))).bounds
        fits = contains(area, shapely.box(xs + x0, ys + y0, xs + x1, ys + y1))
        poses += (Pose(x, y, facing) for x, y in zip(xs[fits].tolist(), ys[fits].tolist(), strict=True))
    return tuple(poses)


def default_pose(
    battle: RoadBattle, rig: Rig, zone: Zone, allowed: Callable[[Pose], bool] = lambda pose: True
) -> Pose | None:
    """Well forward and apart from the others, with open ground ahead."""
    things, middle = in_the_way(battle, rig), battle.table.middle
    others = [other.pos for other in rigs_present(battle)]

    def drawback(pose: Pose) -> float:
        crowding = sum(max(0.0, _ELBOW_ROOM - flat_distance(pose[:2], other)) for other in others)
        turned_away = flat_distance(pose.to_table((_ELBOW_ROOM, 0.0)), middle)
        return round(turned_away + 3 * crowding, 2)

    fallback = None
    for pose in sorted(filter(allowed, _poses(battle.table, rig.shape, zone)), key=drawback):
        if overlapping(rig.shape, pose, things) or not leads_out(battle.table, zone, [(pose.x, pose.y, 0.0)])[0]:
            continue
        if not first_contact(rig.shape, Course.through(pose, [pose.to_table((_ROAD_AHEAD, 0.0))]), things):
            return pose
        fallback = fallback or pose
    return fallback


@points.LINE_UP.attach()
def line_up(battle: RoadBattle, party: Sequence[str], zone: Zone) -> Steps[None]:
    waiting = [rig for rig in battle.rigs.values() if rig.id in party and not rig.on_table]
    for rig in sorted(waiting, key=lambda each: -each.build.hull.length):
        if (pose := default_pose(battle, rig, zone)) is None:
            yield Event(RULE, f"There is no room for {rig.name}, so its crew go on foot.", tone="warning")
            continue
        yield Event(RULE, "", changes=tuple(put_at(battle, rig, (pose.x, pose.y, 0.0), pose.facing)))
        yield crew_comes_too(battle, rig)


def crew_comes_too(battle: RoadBattle, rig: Rig) -> Event:
    """Of a vehicle that has just been set down."""
    riders = (fighter for fighter in battle.fighters.values() if fighter.aboard == rig.id)
    return Event(RULE, "", changes=tuple(seated(rig, fighter, fighter.seat) for fighter in riders))


def has_room_for(battle: RoadBattle, rig: Rig, party: Sequence[str], zone: Zone) -> bool:
    """Once its party's longer rigs have taken their places."""
    trial = battle.copy()
    for event in line_up(trial, party, zone):
        assert isinstance(event, Event)
        trial.apply(event)
        if trial.rigs[rig.id].on_table:
            return True
    return False


class Deploy(Place):
    action, label, rule, icon, free = "deploy", "Place", RULE, "place", True
    hint = "Press where it starts, and drag to face."

    def __init__(self, battle: RoadBattle, rig: Rig, zone: Zone, unit: str) -> None:
        self.unit, self.area, self._battle, self._rig, self._zone = unit, zone.outline, battle, rig, zone

    def _pose(self, order: Order) -> Pose:
        x, y, _ = rounded(*order.path[0])
        return Pose(x, y, self._rig.facing if order.facing is None else round(order.facing % 360, 1))

    def plan(self, wanted: Pos) -> Order:
        return self.order(path=(rounded(wanted[0], wanted[1], 0.0),))

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1:
            return "Choose one spot."
        return _refusal(self._battle, self._rig, self._zone, self._pose(order), in_the_way(self._battle, self._rig))

    def preview(self, order: Order) -> Preview:
        title = f"Place {self._rig.name}"
        if len(order.path) != 1:
            return Preview(title=title, refusal=self.refusal(order))
        x, y, facing = self._pose(order)
        return Preview(title=title, refusal=self.refusal(order), path=((x, y, 0.0),), mover=self._rig.id, facing=facing)

    def sample(self, rng: Random) -> Order | None:
        left, top, right, bottom = shapely.Polygon(self.area).bounds
        orders = (self.plan((rng.uniform(left, right), rng.uniform(top, bottom), 0.0)) for _ in range(12))
        return self.first_legal(orders)

    def perform(self, order: Order) -> Steps[None]:
        x, y, facing = self._pose(order)
        yield Event(RULE, "", self._rig.id, changes=tuple(put_at(self._battle, self._rig, (x, y, 0.0), facing)))


@points.DEPLOYMENT_OPTIONS.attach()
def placing(battle: RoadBattle, unit: str, zone: Zone) -> Iterator[Option]:
    """Picking one of its crew moves the vehicle too."""
    rig = battle.rigs.get(battle.fighters[unit].aboard if unit in battle.fighters else unit)
    if rig and rig.on_table:
        yield Deploy(battle, rig, zone, unit)

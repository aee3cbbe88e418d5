"""Deploying bikes: on clear ground in the zone, stopped or slow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
import shapely

from game.core.events import Change, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Face, Option
from game.core.space import Pos, ahead, bearing, flat_distance
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import bike_of, crew
from game.rules.classic.vehicles.bikes.state import RULES, SLOW, STOPPED, Bike
from game.rules.common.placing import SetDown
from game.table.ground import ground
from game.table.motion import Pose
from game.table.predicates import contains, dwithin, intersects
from game.table.surfaces import Surface
from game.table.terrain import BASE_RADIUS, HEADROOM, Table, Zone
from game.table.zones import starting_spots

_MARGIN = 0.1  # left clear all round a bike
_LANE = 1.0  # half the width of a way out
_RUNS = (3.0, 5.0, 8.0, 11.0, 14.0, 18.0)
_SPACINGS = (2.8, 0.0)  # between bikes: as wide as the zone allows
_SNAP = (0.0, 0.5, 1.0)


def _is_clear(level: Surface, shape: Any) -> bool:
    blocked = (intersects(each, shape) for each in (level.cover, level.barriers, level.slow_ground))
    return bool(contains(level.support, shape)) and not any(blocked)


def parking_refusal(battle: ClassicBattle, bike: Bike, zone: Zone, pos: Pos, facing: float) -> str:
    hull = shapely.Polygon(bike.hull.at(Pose(pos[0], pos[1], facing))).buffer(_MARGIN, join_style="mitre")
    if not shapely.Polygon(zone.outline).contains(hull):
        return "The whole bike must be in the deployment zone."
    terrain = ground(battle.terrain)
    level = next((level for level in terrain.levels if level.is_at(pos)), None)
    seats = (terrain.footing(bike.seat_pos(seat, pos, facing)) for seat in bike.seats)
    if level is None or not _is_clear(level, hull) or not all(seats):
        return "A bike starts on clear, level ground."
    for other in battle.bikes.values():
        near = other.on_table and other is not bike and abs(other.pos[2] - pos[2]) < HEADROOM
        if near and shapely.dwithin(hull, shapely.Polygon(other.outline), _MARGIN):
            return f"{other.name} is in the way."
    for fighter in battle.present():
        near = fighter.aboard != bike.id and abs(fighter.pos[2] - pos[2]) < HEADROOM
        if near and shapely.dwithin(hull, shapely.Point(fighter.pos[:2]), BASE_RADIUS):
            return f"{fighter.name} is in the way."
    return ""


@lru_cache(maxsize=32)
def _berths(table: Table, zone: Zone) -> list[tuple[Pos, float]]:
    """Spots, each with a facing, best first: low down, central, and with the longest clear run ahead."""
    middle = table.middle
    forward = round(bearing(shapely.Polygon(zone.outline).centroid.coords[0], middle) / 45) * 45.0
    scored = []
    for level in ground(table).levels:
        spots = [s for s in starting_spots(table, zone) if s[2] == level.low and (s[0] + s[1]) % 1 == 0]
        solid = shapely.union_all([level.cover, level.barriers])
        for turn in (0, -45, 45, -90, 90) if spots else ():
            starts, way = np.array(spots)[:, :2], np.array(ahead((0.0, 0.0, 0.0), forward + turn, 1.0)[:2])
            runs, clear = np.zeros(len(spots)), np.ones(len(spots), dtype=bool)
            for run in _RUNS:
                lanes = shapely.linestrings(np.stack([starts[clear], starts[clear] + way * run], axis=1))
                clear[clear] = contains(level.support, lanes) & ~dwithin(solid, lanes, _LANE)
                runs[clear] = run
            scores = np.hypot(*(starts - middle).T) * 0.25 - runs + level.low * 10 + abs(turn) / 15
            scored += [(round(s, 3), spot, (forward + turn) % 360) for s, spot in zip(scores, spots, strict=True)]
    return [(spot, facing) for _, spot, facing in sorted(scored)]


def parked(battle: ClassicBattle, bike: Bike, pos: Pos, facing: float) -> Iterator[Change]:
    yield change(bike, pos=pos, facing=facing, on_table=True)
    for fighter in crew(battle, bike):
        yield change(fighter, pos=bike.seat_pos(fighter.seat, pos, facing), facing=facing, on_table=True)


def _free_berths(battle: ClassicBattle, bike: Bike, zone: Zone) -> Iterator[tuple[Pos, float]]:
    taken = [other.pos for other in battle.bikes.values() if other.on_table]
    return (
        (pos, facing)
        for spacing in _SPACINGS
        for pos, facing in _berths(battle.table, zone)
        if all(flat_distance(pos, other) >= spacing for other in taken)
        if not parking_refusal(battle, bike, zone, pos, facing)
    )


@points.BEFORE_LINE_UP.attach(RULES)
def park_the_bikes(battle: ClassicBattle, party: Sequence[Fighter], zone: Zone) -> Steps[None]:
    ridden = {fighter.aboard for fighter in party}
    for bike in [bike for bike in battle.bikes.values() if bike.id in ridden and not bike.on_table]:
        if berth := next(_free_berths(battle, bike, zone), None):
            yield Event(RULES, "", changes=(*parked(battle, bike, *berth), change(bike, band=SLOW)))
        else:
            walkers = (change(fighter, aboard="", seat="") for fighter in crew(battle, bike))
            text = f"There is no clear ground for {bike.name}: it is left behind."
            yield Event(RULES, text, changes=(*walkers, change(bike, condition="lost")), tone="warning")


class Park(SetDown):
    action, label, rule, free = "deploy", "Place", "bike.raid", True
    hint = "Press on clear ground in the zone, drag to face, release. Everyone aboard goes with the bike."

    def __init__(self, battle: ClassicBattle, bike: Bike, zone: Zone, unit: str) -> None:
        super().__init__(battle.table, bike)
        self.unit, self.area = unit, zone.outline
        self._battle, self._bike, self._zone = battle, bike, zone

    def facing(self, order: Order) -> float:
        return self._bike.facing if order.facing is None else round(order.facing % 360, 1)

    def plan(self, wanted: Pos) -> Order:
        orders = [
            self.order(path=(ahead(wanted, way, far),)) for far in _SNAP for way in range(0, 360, 45 if far else 360)
        ]
        return self.first_legal(orders) or orders[0]

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1:
            return "Choose a spot in the deployment zone."
        return parking_refusal(self._battle, self._bike, self._zone, order.path[0], self.facing(order))

    def sample(self, rng: Random) -> Order | None:
        pos, facing = rng.choice(_berths(self._battle.table, self._zone))
        order = self.order(path=(pos,), facing=facing)
        return self.suggestion() if self.refusal(order) else order

    def suggestion(self) -> Order | None:
        berths = _free_berths(self._battle, self._bike, self._zone)
        orders = (self.order(path=(pos,), facing=facing) for pos, facing in berths)
        return self.first_legal(orders)

    def arrival(self, pos: Pos, facing: float) -> tuple[Change, ...]:
        return tuple(parked(self._battle, self._bike, pos, facing))


class PointBike(Face):
    action, label, rule, icon, free = "turn", "Turn", "bike.raid", "turn", True
    adjusts = True
    hint = "Click the way that the bike is to face."

    def __init__(self, park: Park, bike: Bike) -> None:
        self.unit, self._park, self._bike = park.unit, park, bike

    def _in_place(self, order: Order) -> Order:
        return self._park.order(path=(self._bike.pos,), facing=order.facing)

    def refusal(self, order: Order) -> str:
        return super().refusal(order) or self._park.refusal(self._in_place(order))

    def sample(self, rng: Random) -> Order | None:
        return self.first_legal([self.order(facing=float(rng.randrange(360)))])

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, refusal=self.refusal(order), facing=order.facing, mover=self._bike.id)

    def perform(self, order: Order) -> Steps[None]:
        yield from self._park.perform(self._in_place(order))


class StartingSpeed(Option):
    action, rule, icon, free = "starting-speed", RULES, "bike", True
    hint = "A bike starts stopped or at Slow speed. Click to change."

    def __init__(self, bike: Bike, unit: str) -> None:
        self.unit, self._bike = unit, bike
        self.label = "Starts slow" if bike.moving else "Starts stopped"

    def perform(self, order: Order) -> Steps[None]:
        bike = self._bike
        text = f"{bike.name} will start {'stopped' if bike.moving else 'at Slow speed'}."
        yield Event(RULES, text, actor=bike.id, changes=(change(bike, band=STOPPED if bike.moving else SLOW),))


@points.DEPLOYMENT_UNITS.attach(RULES)
def bikes_to_deploy(battle: ClassicBattle) -> list[str]:
    return [bike.id for bike in battle.bikes.values() if bike.on_table and bike.side == battle.active]


@points.DEPLOYMENT_OPTIONS.attach(RULES)
def deploying_bikes(battle: ClassicBattle, unit: str, zone: Zone) -> list[Option]:
    """Picking anyone aboard is as good as picking the bike."""
    bike = battle.bikes.get(unit) or bike_of(battle, battle.fighters[unit])
    if bike is None:
        return []
    park = Park(battle, bike, zone, unit)
    return [park, PointBike(park, bike), StartingSpeed(bike, unit)]

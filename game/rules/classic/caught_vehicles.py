"""The vehicles under a blast marker or a teardrop. Each that it touches at all takes one hit."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import shapely

from game.core.space import Outline, Pos, ahead, bearing, flat_distance
from game.core.steps import Steps
from game.rules.battle import Unit
from game.rules.classic.sight import body
from game.rules.classic.state import ClassicBattle
from game.rules.classic.targeting import Shot
from game.rules.classic.templates import DEPTH, Caught, Jet, flame_outline
from game.rules.hooks import Point
from game.table.sight import POINTS, Body, sightlines
from game.table.terrain import HEADROOM, Table

_OUTSIDE = 0.08  # a line to a hull ends just short of it, or the hull itself would block it
_SEEN_WIDTH = 1.4  # of the hull, around its nearest point


class Bulk(NamedTuple):
    """The room that a vehicle takes up."""

    outline: Outline
    base: float
    tall: float


class Vehicle:
    """A tank or a bike, as a template meets it."""

    def __init__(self, unit: Unit, outline: Outline, tall: float) -> None:
        self.unit, self.outline, self.tall = unit, outline, tall

    @property
    def bulk(self) -> Bulk:
        return Bulk(self.outline, self.unit.pos[2], self.tall)

    def is_friend_of(self, side: str) -> bool:
        raise NotImplementedError

    def can_be_harmed(self, shot: Shot) -> bool:
        raise NotImplementedError

    def take(self, shot: Shot) -> Steps[None]:
        raise NotImplementedError

    def moved(self, start: Pos, end: Pos) -> None:
        self.outline = tuple((x + end[0] - start[0], y + end[1] - start[1]) for x, y in self.outline)


# Those that a template could hit.
VEHICLES: Point[Callable[[Any], Iterable[Vehicle]]] = Point()


def vehicles(battle: ClassicBattle) -> list[Vehicle]:
    return [vehicle for source in VEHICLES.of(battle) for vehicle in source(battle)]


def _nearest_point(shape: shapely.Geometry, origin: Pos, level: float) -> Pos:
    x, y = shapely.shortest_line(shape, shapely.Point(origin[:2])).coords[0]
    return x, y, level


def _is_exposed(terrain: Table, tall: float, origin: Body, spot: Pos) -> bool:
    if flat_distance(origin.pos, spot) <= _OUTSIDE:
        return True
    face = Body("", ahead(spot, bearing(spot, origin.pos), _OUTSIDE), _SEEN_WIDTH, tall)
    return sightlines(terrain).hidden_points(origin, face) < POINTS


def blast_reaches(terrain: Table, bulk: Bulk, centre: Pos, radius: float, nearest: Pos) -> bool:
    """Given the nearest point of its outline. Terrain shields it as it does a fighter."""
    near = flat_distance(centre, nearest) < radius and -DEPTH <= centre[2] - bulk.base <= bulk.tall + DEPTH
    return near and _is_exposed(terrain, bulk.tall, Body("blast", centre, 0.0, HEADROOM), nearest)


def in_blast(battle: ClassicBattle, vehicle: Vehicle, centre: Pos, radius: float) -> bool:
    nearest = _nearest_point(shapely.Polygon(vehicle.outline), centre, vehicle.unit.pos[2])
    return blast_reaches(battle.terrain, vehicle.bulk, centre, radius, nearest)


def in_jet(
    battle: ClassicBattle, vehicle: Vehicle, source: Pos, nozzle: Body, size: tuple[float, float], aim: Pos
) -> bool:
    covered = shapely.Polygon(vehicle.outline).intersection(shapely.Polygon(flame_outline(source, size, aim)))
    if covered.is_empty:
        return False
    spot = _nearest_point(covered, source, vehicle.unit.pos[2])
    above = Jet.toward(source, aim).locate(spot)[2]
    return -vehicle.tall - DEPTH <= above <= DEPTH and _is_exposed(battle.terrain, vehicle.tall, nozzle, spot)


def vehicles_caught(battle: ClassicBattle, shot: Shot, at: Pos, caught: Iterable[Caught]) -> Iterator[Vehicle]:
    """By a blast centred `at`, or a flame aimed there. One is always caught with any of the fighters aboard it."""
    mode, shooter, target = shot.attack.mode, shot.shooter, shot.target
    if mode.effect or not (mode.blast or mode.flame):
        return
    certain = {each.fighter.aboard for each in caught} | ({target.id} if at == shot.at else set())
    for vehicle in vehicles(battle):
        if vehicle.unit.id == target.aboard and shot.reaction:  # a shot from overwatch is planned before it gets there
            vehicle.moved(target.pos, shot.at)
        if vehicle.unit.id in certain:
            yield vehicle
        elif mode.flame:
            if vehicle.unit.id != shooter.aboard and in_jet(
                battle, vehicle, shooter.pos, body(shooter), mode.flame, at
            ):
                yield vehicle
        elif in_blast(battle, vehicle, at, mode.blast):
            yield vehicle


def hit_vehicles(shot: Shot, caught: Iterable[Vehicle]) -> Steps[None]:
    for vehicle in caught:
        if vehicle.can_be_harmed(shot):
            yield from vehicle.take(shot)

"""The vehicles under a blast marker or a teardrop. Each that it touches at all takes one hit."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import shapely

from game.core.space import Outline, Pos, ahead, bearing, flat_distance
from game.core.steps import Steps
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.sight import body
from game.rules.classic.shooting.templates import DEPTH, Caught, Jet, flame_outline
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Unit
from game.rules.common.points import Point
from game.table.sight import POINTS, Body, sightlines
from game.table.terrain import HEADROOM, Table

_OUTSIDE = 0.08  # a line to a hull ends just short of it, or the hull itself would block it
_SEEN_WIDTH = 1.4  # of the hull, around its nearest point


class Bulk(NamedTuple):
    """The room that a vehicle takes up."""

    outline: Outline
    base: float
    tall: float


class CaughtVehicle:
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
VEHICLES: Point[Callable[[Any], Iterable[CaughtVehicle]]] = Point()


def vehicles(battle: ClassicBattle) -> list[CaughtVehicle]:
    return [vehicle for source in VEHICLES.of(battle) for vehicle in source(battle)]


def _nearest_point(shape: shapely.Geometry, origin: Pos, level: float) -> Pos:
    x, y = shapely.shortest_line(shape, shapely.Point(origin[:2])).coords[0]
    return x, y, level


def _is_exposed(terrain: Table, tall: float, origin: Body, spot: Pos) -> bool:
    if flat_distance(origin.pos, spot) <= _OUTSIDE:
        return True
    face = Body("", ahead(spot, bearing(spot, origin.pos), _OUTSIDE), _SEEN_WIDTH, tall)
    return sightlines(terrain).hidden_points(origin, face) < POINTS


def _nearest_on(outline: Outline, to: Pos) -> tuple[float, float]:
    """The spot itself if it is inside. A hull is convex, and the odds ask this too often to go through shapely."""
    spots, sides = [], set()
    for (ax, ay), (bx, by) in pairwise((*outline, outline[0])):
        dx, dy, px, py = bx - ax, by - ay, to[0] - ax, to[1] - ay
        share = min(1.0, max(0.0, (px * dx + py * dy) / (dx * dx + dy * dy)))
        spots.append((ax + dx * share, ay + dy * share))
        sides.add(dx * py > dy * px)
    return to[:2] if len(sides) == 1 else min(spots, key=lambda spot: flat_distance(spot, to))


def blast_reaches(terrain: Table, bulk: Bulk, centre: Pos, radius: float) -> bool:
    """Terrain shields it as it does a fighter."""
    spot = (*_nearest_on(bulk.outline, centre), bulk.base)
    near = flat_distance(centre, spot) < radius and -DEPTH <= centre[2] - bulk.base <= bulk.tall + DEPTH
    return near and _is_exposed(terrain, bulk.tall, Body("blast", centre, 0.0, HEADROOM), spot)


def in_jet(
    battle: ClassicBattle, vehicle: CaughtVehicle, source: Pos, nozzle: Body, size: tuple[float, float], aim: Pos
) -> bool:
    covered = shapely.Polygon(vehicle.outline).intersection(shapely.Polygon(flame_outline(source, size, aim)))
    if covered.is_empty:
        return False
    spot = _nearest_point(covered, source, vehicle.unit.pos[2])
    above = Jet.toward(source, aim).locate(spot)[2]
    return -vehicle.tall - DEPTH <= above <= DEPTH and _is_exposed(battle.terrain, vehicle.tall, nozzle, spot)


def vehicles_caught(battle: ClassicBattle, shot: Shot, at: Pos, caught: Iterable[Caught]) -> Iterator[CaughtVehicle]:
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
        elif blast_reaches(battle.terrain, vehicle.bulk, at, mode.blast):
            yield vehicle


def hit_vehicles(shot: Shot, caught: Iterable[CaughtVehicle]) -> Steps[None]:
    for vehicle in caught:
        if vehicle.can_be_harmed(shot):
            yield from vehicle.take(shot)

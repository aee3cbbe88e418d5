"""A vehicle as a target, and those under a blast marker or a teardrop. Each that it touches at all takes one hit."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import shapely

from game.core.space import Outline, Pos, ahead, bearing, flat_distance
from game.core.steps import Steps
from game.rules.classic.shooting.shots import Impact, Shot, Target
from game.rules.classic.shooting.sight import body
from game.rules.classic.shooting.templates import DEPTH, Caught, Jet, flame_outline
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import Vehicle
from game.rules.common.points import Point
from game.table.motion.shapes import disc_around
from game.table.sight import POINTS, Body, sightlines
from game.table.terrain import BASE_RADIUS, HEADROOM, Table

_OUTSIDE = 0.08  # a line to a hull ends just short of it, or the hull itself would block it
_SEEN_WIDTH = 1.4  # of the hull, around its nearest point


class Bulk(NamedTuple):
    """The room that a vehicle takes up."""

    outline: Outline
    base: float
    tall: float

    def moved(self, start: Pos, end: Pos) -> "Bulk":
        dx, dy, dz = (there - here for here, there in zip(start, end, strict=True))
        return Bulk(tuple((x + dx, y + dy) for x, y in self.outline), self.base + dz, self.tall)


class VehicleTarget(Target):
    """A tank or a bike. A boat cannot be harmed, so only its crew are targets."""

    unit: Vehicle
    tall: float

    @cached_property
    def bulk(self) -> Bulk:
        return Bulk(self.unit.outline, self.unit.pos[2], self.tall)

    def can_be_harmed(self, impact: Impact) -> bool:
        return not self.proof_against(impact.hit, impact.source)


# Those that a hit could fall on.
VEHICLES: Point[Callable[[ClassicBattle], Iterable[VehicleTarget]]] = Point()


def vehicles(battle: ClassicBattle) -> list[VehicleTarget]:
    return VEHICLES.gather(battle) if battle.vehicles else []


def vehicle_under(battle: ClassicBattle, fighter: Fighter | None) -> VehicleTarget | None:
    if not (fighter and fighter.aboard):
        return None
    return next((each for each in vehicles(battle) if each.id == fighter.aboard), None)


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


def may_touch(outline: Outline, centre: Pos, radius: float) -> bool:
    x, y, size = disc_around(outline)
    return flat_distance((x, y), centre) <= size + radius


def in_jet(terrain: Table, bulk: Bulk, source: Pos, nozzle: Body, size: tuple[float, float], aim: Pos) -> bool:
    if not may_touch(bulk.outline, source, BASE_RADIUS + sum(size)):
        return False
    covered = shapely.Polygon(bulk.outline).intersection(shapely.Polygon(flame_outline(source, size, aim)))
    if covered.is_empty:
        return False
    spot = _nearest_point(covered, source, bulk.base)
    above = Jet.toward(source, aim).locate(spot)[2]
    return -bulk.tall - DEPTH <= above <= DEPTH and _is_exposed(terrain, bulk.tall, nozzle, spot)


def vehicles_caught(battle: ClassicBattle, shot: Shot, at: Pos, caught: Iterable[Caught]) -> Iterator[VehicleTarget]:
    """By a blast centred `at`, or a flame aimed there. One is always caught with any of the fighters aboard it."""
    mode, shooter, fighter = shot.attack.mode, shot.shooter, shot.target.fighter
    if mode.effect or not (mode.blast or mode.flame):
        return
    certain = {each.fighter.aboard for each in caught} | ({shot.target.id} if at == shot.at else set())
    for vehicle in vehicles(battle):
        bulk = vehicle.bulk
        if fighter and vehicle.id == fighter.aboard:  # a shot from overwatch is planned before it gets there
            bulk = bulk.moved(fighter.pos, shot.at)
        if vehicle.id in certain:
            yield vehicle
        elif mode.flame:
            if vehicle.id != shooter.aboard and in_jet(
                battle.terrain, bulk, shooter.pos, body(shooter), mode.flame, at
            ):
                yield vehicle
        elif blast_reaches(battle.terrain, bulk, at, mode.blast):
            yield vehicle


def hit_vehicles(impact: Impact, caught: Iterable[VehicleTarget]) -> Steps[None]:
    for vehicle in caught:
        if vehicle.can_be_harmed(impact):
            yield from vehicle.take(impact)

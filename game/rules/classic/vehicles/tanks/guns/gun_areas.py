"""Where a tank gun's blast or flame lies, and who is under it."""

from typing import NamedTuple

import shapely

from game.core.space import Outline, Pos, ahead, bearing, flat_distance
from game.rules.classic.shooting.caught_vehicles import VehicleTarget, in_jet, may_touch, vehicles
from game.rules.classic.shooting.templates import blast_outline, flame_outline, under_jet
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.guns.gunnery import TEARDROP, Laying, Mount
from game.rules.common.battle import Unit
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS, HEADROOM


class Area(NamedTuple):
    outline: Outline
    at: Pos  # a blast's centre, or a flame's far end
    fighters: list[Fighter]  # all that it touches
    vehicles: list[VehicleTarget]

    @property
    def under(self) -> list[Unit]:
        return [*self.fighters, *(each.unit for each in self.vehicles)]


def blast_at(battle: ClassicBattle, mount: Mount, centre: Pos) -> Area:
    """It hits everyone that it touches, behind a wall or on top of a tank too."""
    radius = mount.gun.blast / 2
    outline = blast_outline(centre, radius)
    touched = (f for f in battle.present() if flat_distance(centre, f.pos) < radius + BASE_RADIUS)
    fighters = [f for f in touched if f.aboard in battle.tanks or abs(f.pos[2] - centre[2]) <= radius]
    near = (each for each in vehicles(battle) if may_touch(each.bulk.outline, centre, radius))
    level = (each for each in near if -radius <= centre[2] - each.unit.pos[2] <= each.tall + radius)
    hulls = [each for each in level if shapely.Polygon(each.bulk.outline).distance(shapely.Point(centre[:2])) < radius]
    return Area(outline, centre, fighters, hulls)


def flame_from(battle: ClassicBattle, mount: Mount, tip: Pos, heading: float, height: float) -> Area:
    """The teardrop with its point at `tip`."""
    source = ahead((tip[0], tip[1], height), heading + 180, BASE_RADIUS)
    aim = ahead(source, heading, TEARDROP[0])
    outline = flame_outline(source, TEARDROP, aim)
    eye = (tip[0], tip[1], height)
    nozzle = Body("flame", eye, 0.0, HEADROOM)
    fighters = [each.fighter for each in under_jet(battle, source, nozzle, TEARDROP, aim)]
    others = (each for each in vehicles(battle) if each.unit is not mount.tank)
    hulls = [each for each in others if in_jet(battle.terrain, each.bulk, source, nozzle, TEARDROP, aim)]
    return Area(outline, ahead(eye, heading, TEARDROP[0]), fighters, hulls)


def area_on_target(battle: ClassicBattle, laying: Laying) -> Area:
    """A torrent's point goes out as far as will put its wide end on the target."""
    mount = laying.mount
    if mount.gun.blast:
        return blast_at(battle, mount, laying.at)
    heading = bearing(laying.source, laying.at)
    thrown = min(mount.gun.range, max(0.0, laying.distance - TEARDROP[0] + TEARDROP[1] / 2))
    return flame_from(battle, mount, ahead(laying.source, heading, thrown), heading, laying.at[2])


def friends_under(area: Area, side: str) -> list[str]:
    return [
        *(each.name for each in area.fighters if each.side == side),
        *(each.name for each in area.vehicles if each.side == side),
    ]
